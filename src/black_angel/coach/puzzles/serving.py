"""Rates a solver by their first answers, and picks the puzzle that suits them next."""

import math
from collections.abc import Iterable

from black_angel.coach.puzzles.library import Puzzle, all_puzzles, puzzle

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
# A puzzle with the same ideas as one of the last few counts as so many points further off.
_RECENT = 4
_SAME_IDEAS = 80


def chance_of_solving(solver: float, rating: int) -> float:
    return 1 / (1 + math.pow(10, (rating - solver) / 400))


def solver_rating(tries: Iterable[Try]) -> int:
    """Returns the solver's rating, on the puzzles' scale. Unknown ids and repeats are ignored."""
    rating = float(FIRST_RATING)
    for count, (id, solved) in enumerate(_first_answers(tries).items()):
        step = max(_LEAST_STEP, _FIRST_STEP / (1 + count / _TRIES_TO_HALVE))
        rating += step * (solved - chance_of_solving(rating, puzzle(id).rating))
    return round(rating)


def next_puzzle(tries: Iterable[Try], after: str | None = None) -> Puzzle | None:
    """Returns an untried puzzle that the solver has about a `SOLVED_SHARE` chance to solve.

    When all are tried it offers the failed ones, the easiest first. A second answer is not among
    the `tries`, so `after` names the one just played, to go on to the next. Returns None if every
    puzzle was solved.
    """
    answers = _first_answers(tries)
    if untried := [each for each in all_puzzles() if each.id not in answers]:
        wanted = solver_rating(answers.items()) - _MARGIN
        recent = [puzzle(id).ideas for id in list(answers)[-_RECENT:]]
        return min(
            untried,
            # A full host stores no answer, and must not serve the same puzzle again at once.
            key=lambda each: (
                each.id == after,
                abs(each.rating - wanted) + _SAME_IDEAS * recent.count(each.ideas),
            ),
        )
    failed = [each.id for each in all_puzzles() if not answers[each.id]]
    place = failed.index(after) + 1 if after is not None and after in failed else 0
    return puzzle(failed[place % len(failed)]) if failed else None


def _first_answers(tries: Iterable[Try]) -> dict[str, bool]:
    known = {each.id for each in all_puzzles()}
    answers: dict[str, bool] = {}
    for id, solved in tries:
        if id in known:
            answers.setdefault(id, solved)
    return answers
