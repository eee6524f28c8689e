"""Rates a solver by their first answers, and picks the puzzle that suits them next."""

import math
from collections.abc import Iterable

from black_angel.coach.puzzles.library import Puzzle, all_puzzles

# A puzzle's id, and whether the first answer to it was right.
Try = tuple[str, bool]

SOLVED_SHARE = 0.7
# Low enough that the first puzzles are the easiest.
FIRST_RATING = 750
# A puzzle that is rated so far below a solver is solved with the chance that is aimed at.
_MARGIN = 400 * math.log10(SOLVED_SHARE / (1 - SOLVED_SHARE))
# Elo's K. It starts high, so that a strong player is soon past the easy puzzles.
_FIRST_STEP = 320
_LEAST_STEP = 60
_TRIES_TO_HALVE = 12


def chance_of_solving(solver: float, rating: int) -> float:
    return 1 / (1 + math.pow(10, (rating - solver) / 400))


def solver_rating(tries: Iterable[Try]) -> int:
    """Returns the solver's rating, on the puzzles' scale. Unknown ids and repeats are ignored."""
    return _rating(_first_answers(tries))


def next_puzzle(tries: Iterable[Try], after: str | None = None) -> Puzzle | None:
    """Returns the untried puzzle whose chance of being solved is nearest to `SOLVED_SHARE`.

    When all are tried it offers the failed ones, the easiest first. A second answer is not among
    the `tries`, so `after` names the one just played, to go on to the next. Returns None if every
    puzzle was solved.
    """
    answers = _first_answers(tries)
    puzzles = all_puzzles()
    untried = [puzzle for puzzle in puzzles if puzzle not in answers]
    if untried:
        wanted = _rating(answers) - _MARGIN
        return min(untried, key=lambda puzzle: abs(puzzle.rating - wanted))
    failed = [puzzle for puzzle in puzzles if not answers[puzzle]]
    ids = [puzzle.id for puzzle in failed]
    place = ids.index(after) + 1 if after is not None and after in ids else 0
    return failed[place % len(failed)] if failed else None


def _first_answers(tries: Iterable[Try]) -> dict[Puzzle, bool]:
    by_id = {puzzle.id: puzzle for puzzle in all_puzzles()}
    answers: dict[Puzzle, bool] = {}
    for id, solved in tries:
        if id in by_id:
            answers.setdefault(by_id[id], solved)
    return answers


def _rating(answers: dict[Puzzle, bool]) -> int:
    rating = float(FIRST_RATING)
    for count, (puzzle, solved) in enumerate(answers.items()):
        step = max(_LEAST_STEP, _FIRST_STEP / (1 + count / _TRIES_TO_HALVE))
        rating += step * (solved - chance_of_solving(rating, puzzle.rating))
    return round(rating)
