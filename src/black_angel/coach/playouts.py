"""Plays the last turns of a game out, on fresh deals of what a viewer cannot see."""

from black_angel.bots.evaluation.horizon import advances_left, turns_left
from black_angel.bots.master.judge import Judge
from black_angel.bots.master.planner import plan
from black_angel.bots.master.playing import is_roll, roll, to_next_turn
from black_angel.bots.master.scopes import NARROW, WIDE, WIDEST, Scope
from black_angel.coach.lookahead import moves_of, played_out, until_a_new_tile
from black_angel.engine.chance import key_of
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.scoring import scores, winners
from black_angel.engine.rules.technology import Discover
from black_angel.engine.rules.turns import Turn
from black_angel.engine.sampling import sample_of
from black_angel.engine.state import State

# By seats, the positions that may be valued for one stop of the chart. Up to 5, 3, 5 and 7 stops
# are played out, so a chart costs much the same at any table.
_BUDGETS = {1: 12_000, 2: 16_000, 3: 14_000, 4: 11_000}
# The positions by which the last deal may overrun. A pack may have far longer turns than ours.
_OVERRUN = 10_000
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


def playouts(judge: Judge, state: State, viewer: int | None) -> list[list[float]]:
    """Returns the shares of the win in each of as many deals as the budget allows.

    If the first deals settle who wins, it returns as many wins as that takes.
    """
    until = judge.positions + _BUDGETS[state.seats]
    start = _after_own_turn(judge, sample_of(state, viewer, key_of("playouts")), viewer)
    results: list[list[float]] = []
    wins_in_a_row = 0
    while len(results) < _MOST_DEALS and judge.positions < until:
        deal = sample_of(start, viewer, key_of(f"playout {len(results)}"))
        if isinstance(deal.step, Discover):
            deal = _after_turn(judge, deal, WIDE)
        while to_next_turn(deal, judge):
            if judge.positions > until + _OVERRUN:
                return results
            deal = _after_turn(judge, deal, NARROW)
        results.append(shares_of_the_win(deal))
        if results.count(results[0]) == len(results):
            *_, second, first = sorted(scores(deal))
            wins_in_a_row += _WIDE_WIN_DEALS if first - second >= _WIDE_MARGIN else 1
            if wins_in_a_row >= _SETTLING_DEALS:
                return results[:1] * _SETTLING_DEALS
    return results


def _after_turn(judge: Judge, deal: State, scope: Scope) -> State:
    """Plays the rest of the turn, and plans again whenever an advanced tile is turned up."""
    best = plan(deal, judge, scope)[0]
    if is_roll(best):
        return roll(deal, judge).node.state
    moves = moves_of(best.node)
    settled = until_a_new_tile(deal, moves)
    if settled == moves:
        return best.node.state
    return _after_turn(judge, played_out(deal, settled), WIDE)


def _after_own_turn(judge: Judge, sample: State, viewer: int | None) -> State:
    """Plays the viewer's turn, if it is next, as far as it rolls nothing and turns up no tile.

    They would play it alike in every deal, so it is planned once, and as widely as a hint.
    """
    if not isinstance(sample.step, Turn) or sample.active != viewer:
        return sample
    best = plan(sample, judge, WIDEST if is_last_turn(sample) else WIDE)[0]
    if is_roll(best):
        return sample
    moves = moves_of(best.node)
    bought = next((n for n, move in enumerate(moves) if move.kind == "buy-advanced"), None)
    return best.node.state if bought is None else played_out(sample, moves[:bought])
