"""The route that tells a guided table its lesson."""

from fastapi import APIRouter
from pydantic import BaseModel

from black_angel.coach.lesson.script import LessonEnding, LessonStep, endings, followed, steps
from black_angel.engine.shapes import Ending
from black_angel.server.refusals import Refusal
from black_angel.server.routes.given import Service, Token
from black_angel.server.table import seat_in

router = APIRouter(prefix="/api/tables")


class Lesson(BaseModel):
    """Of the `played` moves at this table, the first `followed` were the lesson's."""

    steps: list[LessonStep]
    endings: dict[Ending, LessonEnding]
    played: int
    followed: int


@router.get("/{table_id}/lesson")
def get_lesson(table_id: str, services: Service, token: Token) -> Lesson:
    store = services.store
    table, role = store.open_as(table_id, token)
    if table.source != "guided":
        raise Refusal(404, "this table has no lesson")
    if seat_in(role) is None:
        raise Refusal(403, "only the learner may see the lesson")
    history = store.game_of(table_id).history()
    return Lesson(
        steps=list(steps()), endings=endings(), played=len(history), followed=followed(history)
    )
