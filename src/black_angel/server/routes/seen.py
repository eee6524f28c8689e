"""The route for the cards that have been seen in public."""

from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Path, Query

from black_angel.present.seen import Seen
from black_angel.server.routes.caller import Caller
from black_angel.server.routes.dependencies import Service
from black_angel.server.storage.reviews import ReviewKey
from black_angel.table.roles import seat_in
from black_angel.table.seen import seen_at

router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("/seen/{index}")
async def get_seen(
    index: Annotated[int, Path(ge=0)],
    services: Service,
    caller: Caller,
    better: Annotated[int | None, Query(ge=0)] = None,
) -> Seen:
    """Returns what had been seen after `index` moves, and then so many of the `better` line."""

    def seen() -> Seen:
        history, role = caller.history()
        key = ReviewKey(caller.table_id, seat_in(role))
        review = None if better is None else services.reviews.stored.read(key)
        return seen_at(history, index, better, review)

    # Only a better line has to be replayed.
    return await (to_thread.run_sync(seen) if better is None else services.run_heavy(seen))
