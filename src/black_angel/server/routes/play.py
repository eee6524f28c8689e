"""Looking at a table, moving, undoing, redoing and exporting."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from black_angel.content.face_views import show_pack
from black_angel.server.routes.caller import Caller
from black_angel.server.routes.dependencies import Service, Token, Wording
from black_angel.server.wording import (
    JSON,
    EitherGallery,
    EitherMoveUpdate,
    EitherTableState,
    json_answer,
)
from black_angel.table.commands import Play, Redo, Undo
from black_angel.table.responses import Responses
from black_angel.table.schemas import PlayMove, RedoMove, UndoMove

router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("", response_model=EitherTableState)
def get_table(
    table_id: str,
    services: Service,
    token: Token,
    form: Wording,
    since: Annotated[int | None, Query(ge=0, lt=2**31)] = None,
) -> Response:
    store = services.store
    with store.database.reading() as connection:
        table, role = store.read(connection, table_id, token)
        entries = store.log(connection, table, since)
    return json_answer(Responses(table, entries).in_form(form).state(role))


@router.post("/moves", response_model=EitherTableState | EitherMoveUpdate)
async def play_move(request: PlayMove, caller: Caller, form: Wording) -> Response:
    play = Play(request.version, request.move, request.times, request.shortcuts, request.after)
    responses = (await caller.perform(play)).responses
    assert responses is not None
    if request.patches:
        return Response(responses.in_form(form).update_text(caller.role), media_type=JSON)
    return json_answer(responses.in_form(form).state(caller.role))


@router.post("/undo", response_model=EitherTableState)
async def undo_move(request: UndoMove, caller: Caller, form: Wording) -> Response:
    store = caller.services.store
    undone = await caller.perform(
        lambda connection, table: Undo(
            request.version, store.undoable(connection, table), request.restart
        )
    )
    return json_answer(Responses(undone.change.tables[0], []).in_form(form).state(caller.role))


@router.post("/redo", response_model=EitherTableState)
async def redo_move(request: RedoMove, caller: Caller, form: Wording) -> Response:
    responses = (await caller.perform(Redo(request.version))).responses
    assert responses is not None
    return json_answer(responses.in_form(form).state(caller.role))


@router.get("/pack", response_model=EitherGallery)
def get_pack(table_id: str, services: Service, form: Wording) -> Response:
    return json_answer(show_pack(services.store.open(table_id).state.pack, form.say))


@router.get("/export")
def export_table(caller: Caller) -> Response:
    history, role = caller.history()
    attached = {"Content-Disposition": 'attachment; filename="black-angel-game.json"'}
    return Response(history.export(role), headers=attached, media_type=JSON)
