"""Plays the last turns of a game out, on fresh deals of what a viewer cannot see."""

from black_angel.bots.evaluation.horizon import advances_left, turns_left
from black_angel.bots.planning_bot import PlanningBot
from black_angel.bots.roster import NORMAL_BREADTH, normal_weights
from black_angel.bots.search.node import take_step
from black_angel.coach.hints import adviser
from black_angel.content.messages import as_message
from black_angel.engine.chance import key_of
from black_angel.engine.moves import Move
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.scoring import scores, winners
from black_angel.engine.state import State
from black_angel.game import Game, position
from black_angel.present.view import view_of

# By seats, the positions that may be judged for one stop of the chart. Up to 5, 3, 5 and 7 stops
# are played out, so a chart costs much the same at any table: some 20 s in pure Python at worst.
_BUDGETS = {1: 42_000, 2: 55_000, 3: 42_000, 4: 30_000}
# The positions by which the last deal may overrun. A pack may have far longer turns than ours.
_OVERRUN = 25_000
_MOST_DEALS = 100
# One player's winning so many deals in a row settles it. A win by a wide margin counts as several.
_SETTLING_DEALS = 24
_WIDE_MARGIN = 12
_WIDE_WIN_DEALS = 6


def turns_to_come(state: State) -> float:
    """Returns the turns that the seats have left, with this one. It is a guess until the end is
    set off."""
    later = sum(turns_left(state, seat) for seat in range(state.seats))
    return max(1.0, later + (state.active < state.seats))


def is_near_the_end(state: State) -> bool:
    """Says whether the end is set off, or is an advance away in a solo game, which has only one
    turn after that."""
    return state.turn_limit > 0 or (state.seats == 1 and advances_left(state) == 1)


def shares_of_the_win(state: State) -> list[float]:
    """Returns each player's share of a finished game, with Hal's last."""
    won = winners(state) or [state.seats]
    return [(seat in won) / len(won) for seat in range(state.turn_takers())]


def playouts(game: Game, viewer: int | None) -> list[list[float]]:
    """Returns the shares of the win in each of as many deals as the budget allows.

    If the first deals settle who wins, it returns as many wins as that takes.
    """
    players, budget = _Players(), _BUDGETS[game.players]
    results: list[list[float]] = []
    wins_in_a_row = 0
    while len(results) < _MOST_DEALS and players.positions < budget:
        state = position(game.sample(viewer, f"playout {len(results)}"))
        players.begin_deal()
        while take_step(state, players.decide):
            if players.positions > budget + _OVERRUN:
                return results
        results.append(shares_of_the_win(state))
        if results.count(results[0]) == len(results):
            *_, second, first = sorted(scores(state))
            wins_in_a_row += _WIDE_WIN_DEALS if first - second >= _WIDE_MARGIN else 1
            if wins_in_a_row >= _SETTLING_DEALS:
                return results[:1] * _SETTLING_DEALS
    return results


class _Players:
    """Decides for every seat: as `normal` does, and in a last turn as `expert` does.

    A seat that sees the same in two deals plays the same in both, so its plan is made once.
    """

    def __init__(self) -> None:
        self._earlier = PlanningBot(key_of("playouts"), normal_weights(), NORMAL_BREADTH)
        self._last = adviser()
        self._plans: dict[str, list[Move]] = {}
        self._planned: list[Move] = []
        self._planned_for = (-1, -1)

    @property
    def positions(self) -> int:
        return self._earlier.positions + self._last.positions

    def begin_deal(self) -> None:
        self._planned = []

    def decide(self, state: State) -> Move:
        seat = state.step.seat
        if (
            not self._planned
            or self._planned_for != (state.turn, seat)
            or self._planned[0] not in state.legal
        ):
            self._planned = self._plan(state).copy()
            self._planned_for = (state.turn, seat)
        return self._planned.pop(0)

    def _plan(self, state: State) -> list[Move]:
        seen = repr(view_of(state, state.step.seat, as_message))
        if seen not in self._plans:
            bot = self._last if is_last_turn(state) else self._earlier
            self._plans[seen] = [step.move for step in bot.best_line(state).steps() if step.move]
        return self._plans[seen]
