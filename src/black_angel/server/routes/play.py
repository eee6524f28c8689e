"""Looking at a table, moving, undoing and exporting."""

from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Query, Response
from pydantic_core import to_json

from black_angel.content.face_views import show_pack
from black_angel.content.shapes import Gallery
from black_angel.server.actions import playing
from black_angel.server.bodies import MoveUpdate, Play, TableState, Undo
from black_angel.server.refusals import Refusal
from black_angel.server.routes.given import Service, Token
from black_angel.server.telling.answers import Telling

router = APIRouter(prefix="/api/tables/{table_id}")

JSON = "application/json"


def _answer(state: TableState) -> Response:
    """FastAPI would check it against its schema first, which takes longer than the move."""
    return Response(to_json(state), media_type=JSON)


@router.get("", response_model=TableState)
def get_table(
    table_id: str,
    services: Service,
    token: Token,
    since: Annotated[int | None, Query(ge=0, lt=2**31)] = None,
) -> Response:
    store = services.store
    with store.database.reading() as connection:
        table, role = store.read(connection, table_id, token)
        entries = store.log(connection, table, since)
    return _answer(Telling(table, entries).state(role))


@router.post("/moves", response_model=TableState | MoveUpdate)
async def play_move(table_id: str, request: Play, services: Service, token: Token) -> Response:
    moved, role = await to_thread.run_sync(
        playing.play, services.store, table_id, token, request.version, request.move
    )
    telling = Telling.of(moved)
    services.wake_bots(moved.table)
    services.rooms.moved(telling)
    if request.patches:
        return Response(telling.message(role), media_type=JSON)
    return _answer(telling.state(role))


@router.post("/undo", response_model=TableState)
async def undo_move(table_id: str, request: Undo, services: Service, token: Token) -> Response:
    table, role = await to_thread.run_sync(
        playing.undo, services.store, table_id, token, request.version
    )
    services.changed(table)
    return _answer(Telling(table, []).state(role))


@router.get("/pack")
def get_pack(table_id: str, services: Service) -> Gallery:
    return show_pack(services.store.open(table_id).state.pack)


@router.get("/export")
def export_table(table_id: str, services: Service, token: Token) -> Response:
    store = services.store
    with store.database.reading() as connection:
        table, role = store.read(connection, table_id, token)
        if table.is_over and not table.can_export(role):
            raise Refusal(403, "only a player or the host may export a game")
        if not table.can_export(role):
            raise Refusal(403, "this game holds other people's secrets; export it once it is over")
        text = store.exported(connection, table)
    attached = {"Content-Disposition": 'attachment; filename="black-angel-game.json"'}
    return Response(text, headers=attached, media_type=JSON)
