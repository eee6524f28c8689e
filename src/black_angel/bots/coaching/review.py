"""Judges the turns of a finished game, each on what its player could see as it began."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from typing_extensions import TypedDict

from black_angel.bots.coaching.chances import chances
from black_angel.bots.coaching.foresight import foreseen, moves_of
from black_angel.bots.coaching.hints import adviser, best_moves
from black_angel.bots.coaching.plans import tell_plan
from black_angel.bots.coaching.reasons import why_better
from black_angel.bots.expert import ExpertBot
from black_angel.bots.judging.judge import Judge
from black_angel.bots.lines import Line
from black_angel.bots.valuing_bot import needs_network
from black_angel.content.shapes import Word
from black_angel.engine.chance import Chance, key_of
from black_angel.engine.game import Game, beginning, position
from black_angel.engine.moves import SEQUENCE_B, Move
from black_angel.engine.rules.turns import Turn
from black_angel.engine.state import State

# Both lines are tried on so many fresh deals of the secrets, the same for each.
_DEALS = 6
# In VP. A smaller cost is within the error of the estimate.
_NEGLIGIBLE = 0.5


class Verdict(TypedDict):
    """`cost` is the VP of expected lead that `played` gave up to `better`, whose moves are `line`.

    It is 0 for a turn as good as `expert`'s, and then `better`, `why` and `line` are empty.
    """

    cost: float
    played: list[list[Word]]
    better: list[list[Word]]
    why: list[Word]
    line: list[str]


class PlayedTurn:
    """A turn that began after `index` moves. `sample` is all that its player knew then."""

    def __init__(self, index: int, sample: Game) -> None:
        self.index = index
        self.sample = sample
        self.moves: list[Move] = []


def replay(game: Game) -> Iterator[Game]:
    """The game before its first move, and after each. One game is yielded, and played on."""
    going = beginning(game)
    yield going
    for move in game.history():
        going.play(move)
        yield going


def stops_of(game: Game) -> Iterator[tuple[int, Game]]:
    """The start, the first decision of each turn, and the end, each after so many moves."""
    number = -1
    for index, now in enumerate(replay(game)):
        state = position(now)
        if state.turn != number or isinstance(state.step, Turn):
            number = state.turn
            yield index, now.copy()


def chances_over(game: Game) -> list[list[float]]:
    """Each player's chance of winning at each stop."""
    return [[round(chance, 3) for chance in chances(now)] for _, now in stops_of(game)]


def turns_of(game: Game, seat: int) -> list[PlayedTurn]:
    """Those in which the seat had a choice of how to begin."""
    turns: list[PlayedTurn] = []
    number = -1
    for index, (now, move) in enumerate(zip(replay(game), game.history(), strict=False)):
        state = position(now)
        if now.current_seat != seat:
            continue
        if isinstance(state.step, Turn):
            number = state.turn
            turns.append(PlayedTurn(index, now.sample(seat, index)))
        if state.turn == number:
            turns[-1].moves.append(move)
    return turns


def judge_turn(game: Game, moves: Sequence[Move]) -> Verdict:
    """Compares the moves of a turn with those that a hint would have given, as `game` began it."""
    root = position(game)
    expert = adviser()
    best = best_moves(expert, root)
    played = moves_of(foreseen(root, moves))
    cost = 0.0 if played == best else _cost(expert, root, played, best)
    seen = expert.sample(root)
    verdict: Verdict = {
        "cost": 0.0,
        "played": tell_plan(seen, played),
        "better": [],
        "why": [],
        "line": [],
    }
    if cost >= _NEGLIGIBLE:
        verdict["cost"] = round(cost, 1)
        verdict["better"] = tell_plan(seen, best)
        verdict["why"] = why_better(seen, best, played)
        verdict["line"] = [move.notation for move in best]
    return verdict


def _cost(expert: ExpertBot, root: State, played: list[Move], best: list[Move]) -> float:
    """The deals are not those on which `best` was chosen, so their luck does not flatter it."""
    deals = [expert.sample(root) for _ in range(_DEALS)]
    return fmean(_worth(expert, deal, best) - _worth(expert, deal, played) for deal in deals)


def _worth(expert: ExpertBot, deal: State, moves: list[Move]) -> float:
    """The mean of the turn's value as it ends, and of the outlook once the others have answered.

    A last turn is simply played out to the final scores.
    """
    seat = deal.active
    line = foreseen(deal, moves)
    # Its own guesses are then the same for both lines, so equal turns come out equal.
    expert.stand_in.chance = Chance(key_of(deal.chance.key.hex()))
    expert.stand_in.forget()
    while not line.is_finished():
        line = line.then(expert.stand_in.decide(line.state))
    outlook = expert.outlook(line.state.copy(), seat)
    return (outlook + _value(expert, deal, line)) / 2 if needs_network(deal) else outlook


def _value(expert: ExpertBot, deal: State, line: Line) -> float:
    if moves_of(line)[0] is SEQUENCE_B:
        # The planner values it over a fair spread of rolls, and not by the one in this deal.
        turns = expert.stand_in.ranked(deal)
        return next(turn.value for turn in turns if moves_of(turn)[0] is SEQUENCE_B)
    line.value = Judge(expert.prices(deal), deal, deal.active).value(line.state)
    expert.value([line], deal.active)
    return line.value
