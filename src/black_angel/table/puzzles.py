"""Posing a puzzle to a solver, and judging their answer. `tried` are their first answers so far."""

from collections.abc import Sequence

from pydantic import Field
from typing_extensions import TypedDict

from black_angel.coach.puzzles.library import Puzzle, all_puzzles, puzzle, score_of
from black_angel.coach.puzzles.serving import Try, next_puzzle, solver_rating
from black_angel.content.messages import msg
from black_angel.engine.moves import END_TURN
from black_angel.game import game_at, position
from black_angel.present.seen import Seen, seen_in_public
from black_angel.table.attempts import MOST_CLICKS, Attempt, Click, attempt, table_for
from black_angel.table.errors import Refusal
from black_angel.table.progress import PuzzleTried
from black_angel.table.schemas import Request
from black_angel.table.seats import DEFAULT_BOT, HUMAN, new_occupant


class Answer(Request):
    """The clicks of a whole turn, or null to give up."""

    clicks: list[Click] | None = Field(max_length=MOST_CLICKS)


class Solver(TypedDict):
    """A rating, and how many puzzles were `tried`, and `solved` at the first answer."""

    rating: int
    solved: int
    tried: int


class PosedPuzzle(TypedDict):
    """A puzzle, whose `goal` is its best final score. If it was `tried`, no answer now counts."""

    id: str
    grade: int
    goal: int
    seen: Seen
    tried: bool
    solver: Solver


class Marking(TypedDict):
    """What an answer came to. It has no `score` if it used no die, or was no answer at all."""

    solved: bool
    score: int | None
    greedy: int
    solution: list[str]


class MarkedAnswer(Marking):
    """A marking, and the solver as they stand after it. It is `stored` unless the host is full."""

    solver: Solver
    stored: bool


def pose(puzzle_id: str, tried: Sequence[PuzzleTried]) -> PosedPuzzle:
    posed = _find(puzzle_id)
    state = position(posed.game())
    return PosedPuzzle(
        id=posed.id,
        grade=posed.grade,
        goal=posed.best,
        seen=seen_in_public(state.pack, state.seats, state, []),
        tried=any(entry.key == posed.id for entry in tried),
        solver=solver_of(tried),
    )


def pose_next(tried: Sequence[PuzzleTried], after: str | None) -> PosedPuzzle:
    """Returns the puzzle that suits the solver. Once they have solved all, it goes round again."""
    if suited := next_puzzle(_tries(tried), after):
        return pose(suited.id, tried)
    ids = [each.id for each in all_puzzles()]
    return pose(ids[(ids.index(after) + 1) % len(ids) if after in ids else 0], tried)


def solver_of(tried: Sequence[PuzzleTried]) -> Solver:
    solved = sum(entry.solved for entry in tried)
    return Solver(rating=solver_rating(_tries(tried)), solved=solved, tried=len(tried))


def attempt_at(puzzle_id: str, clicks: Sequence[Click]) -> Attempt:
    posed = _find(puzzle_id)
    sample = position(posed.game().sample(posed.seat, "puzzle"))
    kinds = [HUMAN if seat == posed.seat else DEFAULT_BOT for seat in range(sample.seats)]
    occupants = [new_occupant(seat, kind) for seat, kind in enumerate(kinds)]
    return attempt(table_for("", occupants, sample, 0), clicks)


def mark(puzzle_id: str, answer: Answer) -> tuple[Marking, PuzzleTried]:
    """Returns what the answer came to, and the entry to store if it is the first."""
    posed = _find(puzzle_id)
    score = None
    if answer.clicks is not None:
        played = attempt_at(puzzle_id, answer.clicks)
        if played.whole_turn()[-1] is END_TURN:
            score = score_of(posed, game_at(played.table.state))
    solved = score is not None and score >= posed.best
    marking = Marking(solved=solved, score=score, greedy=posed.greedy, solution=[*posed.solution])
    return marking, PuzzleTried(key=posed.id, solved=solved)


def _find(puzzle_id: str) -> Puzzle:
    try:
        return puzzle(puzzle_id)
    except KeyError:
        raise Refusal(404, msg("refusal-no-puzzle")) from None


def _tries(tried: Sequence[PuzzleTried]) -> list[Try]:
    return [(entry.key, entry.solved) for entry in tried]
