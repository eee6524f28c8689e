"""The puzzles that ship with the game, and the score of an answer."""

import json
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache
from importlib import resources
from operator import attrgetter

from black_angel.coach.puzzles.positions import read_position
from black_angel.engine.rules.hand import Discard, Keep
from black_angel.engine.rules.scoring import score_if_ended
from black_angel.engine.rules.sequence_a import EndTurn
from black_angel.engine.rules.turns import NextTurn
from black_angel.game import Game, game_at, position

# Each has a line for each puzzle, in the same order.
PUZZLES_FILE = "puzzles.jsonl"
POSITIONS_FILE = "positions.jsonl"
# The ratings at which grades 2 to 5 begin.
GRADE_STARTS = (800, 1050, 1300, 1500)


@dataclass(frozen=True)
class Puzzle:
    """A last turn of `seat`. `best` and `greedy` are final scores, end scoring included.

    `solution` is one of the shortest ways to `best`, up to the seat's last choice before
    `end-turn`. `ideas` says what it is made of, and so gives it away.
    """

    id: str
    rating: int
    seat: int
    best: int
    greedy: int
    solution: tuple[str, ...]
    ideas: tuple[str, ...]

    @property
    def grade(self) -> int:
        """From 1, the easiest, to 5."""
        return grade_of(self.rating)

    def game(self) -> Game:
        """Returns a new game at the start of the turn, with no history."""
        return game_at(read_position(_positions()[self.id]))


def grade_of(rating: int) -> int:
    return 1 + bisect_right(GRADE_STARTS, rating)


def puzzle(id: str) -> Puzzle:
    """Returns the puzzle with this id, or raises KeyError."""
    return _puzzles()[id]


def all_puzzles() -> list[Puzzle]:
    """Returns every puzzle, the easiest first."""
    return sorted(_puzzles().values(), key=attrgetter("rating"))


def score_of(puzzle: Puzzle, game: Game) -> int | None:
    """Returns the final score of an answer, or None while the turn is not over."""
    return final_score(game, puzzle.seat)


def final_score(game: Game, seat: int) -> int | None:
    """Returns the seat's final score once its last turn has no choice left that could change it.

    An owner's use, `end-turn` and the draw cannot, so they need not be played.
    """
    state = position(game)
    only_the_draw = all(isinstance(step, Keep | Discard | NextTurn) for step in state.pending())
    if only_the_draw or state.step.seat != seat or isinstance(state.step, EndTurn):
        return score_if_ended(state, state.players[seat])
    return None


def _lines(name: str) -> list[str]:
    data = resources.files("black_angel.coach.puzzles").joinpath(f"data/{name}")
    return data.read_text("utf-8").splitlines()


@cache
def _puzzles() -> dict[str, Puzzle]:
    return {
        record["id"]: Puzzle(
            record["id"],
            record["rating"],
            record["seat"],
            record["best"],
            record["greedy"],
            tuple(record["solution"]),
            tuple(record["ideas"]),
        )
        for record in map(json.loads, _lines(PUZZLES_FILE))
    }


@cache
def _positions() -> dict[str, str]:
    """Returns the positions unparsed, since few of them are ever opened."""
    return dict(zip(_puzzles(), _lines(POSITIONS_FILE), strict=True))
