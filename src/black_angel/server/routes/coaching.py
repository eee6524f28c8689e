"""The routes for hints, the lesson and reviews."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from black_angel.coach.hints import Hint, hint
from black_angel.content.messages import msg
from black_angel.server.routes.caller import Caller, TableCaller
from black_angel.server.routes.dependencies import Service, Wording
from black_angel.server.storage import progress
from black_angel.server.storage.reviews import ReviewKey
from black_angel.server.wording import EitherPosition, json_answer
from black_angel.server.workers.worker_pool import Priority
from black_angel.table.errors import Refusal
from black_angel.table.hints import mark_for_hint, sample_for_hint
from black_angel.table.lesson import Lesson, lesson_of
from black_angel.table.positions import position_at
from black_angel.table.review import Review, reviewed_seat
from black_angel.table.roles import seat_in
from black_angel.table.schemas import AskHint

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/hint")
async def give_hint(request: AskHint, services: Service, caller: Caller) -> Hint:
    table, role = await caller.open()
    sample = sample_for_hint(table, role, request.version)
    services.workers.check_room(Priority.PLAYER)
    try:
        found = await services.workers.run(Priority.PLAYER, hint, sample, request.following)
    except TimeoutError:
        raise Refusal(503, msg("refusal-slow-hint")) from None
    if mark := mark_for_hint(table, role):
        await services.write(lambda connection: progress.add_for_seat(connection, mark))
    return found


@router.get("/lesson")
def get_lesson(caller: Caller) -> Lesson:
    return lesson_of(*caller.history())


@router.get("/review")
async def get_review(services: Service, caller: Caller) -> Review:
    """Returns the review so far, and sets it going."""
    return await services.reviews.look(await _review_key(caller))


@router.post("/review")
async def update_review(services: Service, caller: Caller) -> Review:
    """Replaces an outdated review with a new one, and sets that going."""
    return await services.reviews.look(await _review_key(caller), replace_outdated=True)


async def _review_key(caller: TableCaller) -> ReviewKey:
    return ReviewKey(caller.table_id, reviewed_seat(*await caller.open()))


@router.get("/review/positions/{index}", response_model=EitherPosition)
async def get_position(
    index: Annotated[int, Path(ge=0)],
    services: Service,
    caller: Caller,
    form: Wording,
    better: Annotated[int | None, Query(ge=0)] = None,
) -> Response:
    """Returns the position after `index` moves, and then after so many of the `better` line."""

    def position() -> Response:
        history, role = caller.history()
        key = ReviewKey(caller.table_id, seat_in(role))
        review = None if better is None else services.reviews.stored.read(key)
        return json_answer(position_at(history, role, index, better, review, form))

    return await services.run_heavy(position)
