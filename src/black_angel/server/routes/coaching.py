"""The routes for hints and reviews."""

from dataclasses import replace
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Path, Query
from pydantic import Field
from typing_extensions import TypedDict

from black_angel.coach.hints import Hint, hint
from black_angel.engine.arguments import legal_move
from black_angel.engine.recording import play_recorded
from black_angel.game import beginning, game_at, position
from black_angel.present.offers import offers
from black_angel.present.scenes import whole_scene
from black_angel.present.shapes import Offer
from black_angel.server.background.worker_pool import Priority
from black_angel.server.bodies import Request, Short, TableState, Version
from black_angel.server.refusals import Refusal, Stale, replaying
from black_angel.server.routes.given import Service, Token
from black_angel.server.services import Services
from black_angel.server.storage.findings import Review
from black_angel.server.table import Entry, Table, seat_in
from black_angel.server.telling.answers import Telling

router = APIRouter(prefix="/api/tables/{table_id}")


class AskHint(Request):
    """After playing a hinted move, send that hint's `then` as `following` to keep to its plan."""

    version: Version
    following: list[Short] = Field(default_factory=list, max_length=200)


class Position(TypedDict):
    """A moment of a finished game, and the viewer's move from it if the next was theirs.

    The table offers no moves. Its log has the last move, or all those of a better line.
    """

    table: TableState
    next: Offer | None


@router.post("/hint")
async def give_hint(table_id: str, request: AskHint, services: Service, token: Token) -> Hint:
    table, role = await to_thread.run_sync(services.store.open_as, table_id, token)
    seat = seat_in(role)
    if seat is None:
        raise Refusal(403, "only a seat may ask for a hint")
    if not table.hints_for(seat):
        raise Refusal(403, "this table was made without hints")
    if request.version != table.version:
        raise Stale
    if not table.decides(seat):
        raise Refusal(403, "you have no decision to make now")
    services.workers.check_room(Priority.PLAYER)
    try:
        return await services.workers.run(
            Priority.PLAYER, hint, game_at(table.state).sample(seat), request.following
        )
    except TimeoutError:
        raise Refusal(503, "the hint took too long to find; try again") from None


@router.get("/review")
async def get_review(table_id: str, services: Service, token: Token) -> Review:
    _, seat = await to_thread.run_sync(_finished, services, table_id, token)
    return await services.reviews.look(table_id, seat)


@router.get("/review/positions/{index}")
async def get_position(
    table_id: str,
    index: Annotated[int, Path(ge=0)],
    services: Service,
    token: Token,
    better: Annotated[int | None, Query(ge=0)] = None,
) -> Position:
    """The position after `index` moves, and then after so many of the `better` line from there."""
    return await services.run_heavy(lambda: _position(services, table_id, token, index, better))


def _position(
    services: Services, table_id: str, token: str | None, index: int, better: int | None
) -> Position:
    table, seat = _finished(services, table_id, token)
    if index > table.played:
        raise Refusal(404, f"the game ended after {table.played} moves")
    game = services.store.game_of(table_id)
    moves = [move.notation for move in game.history()]
    if better is not None:
        moves[index:] = services.reviews.better_line(table_id, seat, index)
    played = index + (better or 0)
    if played > len(moves):
        raise Refusal(404, f"the better line has only {len(moves) - index} moves")

    state = position(beginning(game))
    with replaying():
        events = [play_recorded(state, legal_move(state, move)) for move in moves[:played]]
    told = range(index + 1 if better else max(played, 1), played + 1)
    entries = [Entry(n, table.version, False, events[n - 1]) for n in told]
    shown = Telling(replace(table, state=state, played=played), entries).state(seat)
    shown["moves"], shown["reasons"], shown["hints"] = [], {}, False
    shown["scenes"] = [whole_scene(last, seat) for last in events[-1:]]
    own = offers(state) if played < len(moves) and state.step.seat == seat else []
    return {"table": shown, "next": next((o for o in own if o["move"] == moves[played]), None)}


def _finished(services: Services, table_id: str, token: str | None) -> tuple[Table, int | None]:
    table, role = services.store.open_as(table_id, token)
    if not table.is_over:
        raise Refusal(409, "a game can be reviewed only once it is over")
    return table, seat_in(role)
