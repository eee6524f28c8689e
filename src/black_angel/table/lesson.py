"""The lesson at a guided table."""

from pydantic import BaseModel

from black_angel.coach.lesson.script import LessonEnding, LessonStep, endings, followed, steps
from black_angel.content.messages import msg
from black_angel.engine.shapes import Ending
from black_angel.table.errors import Refusal
from black_angel.table.history import History
from black_angel.table.roles import Role, seat_in


class Lesson(BaseModel):
    """The lesson's steps. Of the table's `played` moves, the first `followed` were its own."""

    steps: list[LessonStep]
    endings: dict[Ending, LessonEnding]
    played: int
    followed: int


def lesson_of(history: History, role: Role) -> Lesson:
    """Returns the lesson, and how far the learner has kept to it."""
    if history.table.source != "guided":
        raise Refusal(404, msg("refusal-no-lesson"))
    if seat_in(role) is None:
        raise Refusal(403, msg("refusal-lesson-needs-learner"))
    moves = history.game().history()
    return Lesson(
        steps=list(steps()), endings=endings(), played=len(moves), followed=followed(moves)
    )
