"""Looking at a table, moving, undoing and exporting."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic_core import to_json

from black_angel.content.face_views import show_pack
from black_angel.content.shapes import Gallery
from black_angel.server.routes.caller import Caller
from black_angel.server.routes.dependencies import Service, Token
from black_angel.table.commands import Play, Undo
from black_angel.table.responses import Responses
from black_angel.table.schemas import MoveUpdate, PlayMove, TableState, UndoMove

router = APIRouter(prefix="/api/tables/{table_id}")

JSON = "application/json"


def _answer(state: TableState) -> Response:
    """Returns the state as JSON. FastAPI would validate it, which takes longer than the move."""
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
    return _answer(Responses(table, entries).state(role))


@router.post("/moves", response_model=TableState | MoveUpdate)
async def play_move(request: PlayMove, caller: Caller) -> Response:
    responses = (await caller.perform(Play(request.version, request.move))).responses
    assert responses is not None
    if request.patches:
        return Response(responses.update_text(caller.role), media_type=JSON)
    return _answer(responses.state(caller.role))


@router.post("/undo", response_model=TableState)
async def undo_move(request: UndoMove, caller: Caller) -> Response:
    store = caller.services.store
    undone = await caller.perform(
        lambda connection, table: Undo(request.version, store.state_before(connection, table))
    )
    return _answer(Responses(undone.change.tables[0], []).state(caller.role))


@router.get("/pack")
def get_pack(table_id: str, services: Service) -> Gallery:
    return show_pack(services.store.open(table_id).state.pack)


@router.get("/export")
def export_table(caller: Caller) -> Response:
    history, role = caller.history()
    attached = {"Content-Disposition": 'attachment; filename="black-angel-game.json"'}
    return Response(history.export(role), headers=attached, media_type=JSON)
