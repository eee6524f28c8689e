"""Judges the turns of a finished game, each on what its player could see in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from typing_extensions import TypedDict

from black_angel.coach.advice import Advice, advice
from black_angel.coach.costs import cost_of
from black_angel.coach.hints import adviser, best_moves, followed_hints
from black_angel.coach.lookahead import foreseen, moves_of
from black_angel.coach.mistakes import MistakeKind, kinds_of
from black_angel.coach.plans import tell_turn
from black_angel.coach.reasons import why_better
from black_angel.content.faces import Tile
from black_angel.engine.moves import Move
from black_angel.engine.rules.turns import Turn
from black_angel.engine.state import State
from black_angel.game import Game, beginning, game_at, position

# In VP. A smaller cost is within the error of the estimate.
_NEGLIGIBLE = 0.5


class Verdict(TypedDict):
    """`cost` is the VP of expected lead that `played` gave up to `better`, whose moves are `line`.

    It is 0 for a turn as good as the hint, and then `better`, `why`, `line` and `kinds` are empty.
    """

    cost: float
    played: Advice
    better: Advice
    why: Advice
    line: list[str]
    kinds: list[MistakeKind]


@dataclass(frozen=True)
class PlayedTurn:
    """A turn that began after `index` moves.

    `sample` is all that its player knew then, and turns up the same advanced tiles as the turn did.
    """

    index: int
    sample: Game
    moves: list[Move]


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


def turns_of(game: Game, seat: int) -> list[PlayedTurn]:
    """Returns the turns in which the seat had a choice of how to begin."""
    turns: list[tuple[int, Game, list[Move]]] = []
    number = -1
    for index, (now, move) in enumerate(zip(replay(game), game.history(), strict=False)):
        state = position(now)
        if now.current_seat != seat:
            continue
        if isinstance(state.step, Turn):
            number = state.turn
            moves: list[Move] = []
            turns.append((index, now.copy(), moves))
        if state.turn == number:
            moves.append(move)
    return [PlayedTurn(index, _as_seen(start, moves), moves) for index, start, moves in turns]


def _as_seen(start: Game, moves: Sequence[Move]) -> Game:
    sample = position(start.sample(start.current_seat, "review"))
    return game_at(_stacked(sample, _turned_up(position(start), moves)))


def _turned_up(root: State, moves: Sequence[Move]) -> tuple[Tile, ...]:
    """Returns the top of the advanced stack, as far down as the moves reveal it."""
    bought = sum(move.kind == "buy-advanced" for move in moves)
    return root.advanced_stack[-bought:] if bought else ()


def _stacked(sample: State, top: tuple[Tile, ...]) -> State:
    """Moves these tiles to the top of the sample's advanced stack, and returns the sample."""
    sample.advanced_stack = (*(tile for tile in sample.advanced_stack if tile not in top), *top)
    return sample


def judge_turn(game: Game, moves: Sequence[Move]) -> Verdict:
    """Compares the moves of a turn with those that a hint would have given, as `game` began it.

    Of the game's secrets it uses only the advanced tiles that the moves turn up, so that the whole
    turn is judged, with any purchase of those tiles.
    """
    root = position(game)
    master = adviser()
    best = best_moves(master, root)
    turned_up = _turned_up(root, moves)
    played = moves_of(foreseen(root, moves, turned_up))
    # Its deals are not those on which `best` was chosen, so their luck does not flatter it.
    seen = _stacked(master.sample(root), turned_up)
    cost = 0.0 if followed_hints(seen, played, best) else cost_of(seen, best, played)
    was_worse = cost >= _NEGLIGIBLE
    return {
        "cost": round(cost, 1) if was_worse else 0.0,
        "played": advice(root.pack, tell_turn(seen, played)),
        "better": advice(root.pack, tell_turn(seen, best) if was_worse else []),
        "why": advice(root.pack, why_better(seen, best, played) if was_worse else []),
        "line": [move.notation for move in best] if was_worse else [],
        "kinds": kinds_of(seen, played, best) if was_worse else [],
    }
