"""The routes under /api/tables."""

import asyncio
from dataclasses import dataclass
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Cookie, Depends, Query, Response, WebSocket, WebSocketDisconnect
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from black_angel.content.shapes import Gallery
from black_angel.content.showing import show_pack
from black_angel.server import keys, playing
from black_angel.server.answers import own_table, own_tables, table_state
from black_angel.server.bodies import NewTable, OwnTable, Play, Problem, TableState, Undo
from black_angel.server.bot_turns import BotTurns
from black_angel.server.changes import Changes
from black_angel.server.refusals import no_such_table
from black_angel.server.store import Store
from black_angel.server.table import Table

MAKER_COOKIE = "black_angel_maker"
# The longest that browsers keep a cookie. Each visit to the home page renews it.
COOKIE_SECONDS = 400 * 24 * 60 * 60

router = APIRouter(prefix="/api/tables", responses={"4XX": {"model": Problem}})


@dataclass
class Services:
    store: Store
    changes: Changes
    bots: BotTurns

    def changed(self, table: Table) -> None:
        self.changes.announce(table.id)
        if table.bot_to_move:
            self.bots.wake(table.id)


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _maker(
    response: Response, key: Annotated[str | None, Cookie(alias=MAKER_COOKIE)] = None
) -> str:
    # A cookie, since unlike a page's own storage it outlives a change of port.
    key = keys.maker_key(key)
    response.set_cookie(
        MAKER_COOKIE, key, COOKIE_SECONDS, path=router.prefix, httponly=True, samesite="strict"
    )
    return key


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return None if bearer is None else bearer.credentials


Service = Annotated[Services, Depends(_services)]
Maker = Annotated[str, Depends(_maker)]
Token = Annotated[str | None, Depends(_token)]


@router.post("")
async def make_table(request: NewTable, services: Service, maker: Maker) -> OwnTable:
    table = await to_thread.run_sync(playing.make_table, services.store, request, maker)
    services.changed(table)
    return await to_thread.run_sync(_own_table, table.id, services, maker)


@router.get("")
def list_own_tables(services: Service, maker: Maker) -> list[OwnTable]:
    return own_tables(services.store.made_by(maker), maker)


def _own_table(table_id: str, services: Service, maker: Maker) -> OwnTable:
    for listing in services.store.made_by(maker, table_id):
        return own_table(listing, maker)
    raise no_such_table()


@router.delete("/{table_id}", status_code=204)
async def delete_table(table_id: str, services: Service, maker: Maker) -> None:
    await to_thread.run_sync(services.store.remove, table_id, maker)
    services.changes.announce(table_id)


@router.get("/{table_id}")
def get_table(
    table_id: str,
    services: Service,
    token: Token,
    since: Annotated[int | None, Query(ge=0, lt=2**31)] = None,
) -> TableState:
    table, entries = services.store.open_with_log(table_id, since)
    return table_state(table, table.seat_of(token), entries)


@router.get("/{table_id}/pack")
def get_pack(table_id: str, services: Service) -> Gallery:
    return show_pack(services.store.open(table_id).state.pack)


@router.post("/{table_id}/moves")
async def play_move(table_id: str, request: Play, services: Service, token: Token) -> TableState:
    def play() -> Table:
        table = services.store.open(table_id)
        seat = table.seat_of(token)
        return playing.play(services.store, table, seat, request.version, request.move)

    return await _answer(await to_thread.run_sync(play), services, token)


@router.post("/{table_id}/undo")
async def undo_move(table_id: str, request: Undo, services: Service, token: Token) -> TableState:
    def undo() -> Table:
        table = services.store.open(table_id)
        return playing.undo(services.store, table, table.seat_of(token), request.version)

    return await _answer(await to_thread.run_sync(undo), services, token)


async def _answer(table: Table, services: Services, token: str | None) -> TableState:
    services.changed(table)
    return await to_thread.run_sync(get_table, table.id, services, token, table.version - 1)


@router.websocket("/{table_id}/changes")
async def watch_table(table_id: str, socket: WebSocket, services: Service) -> None:
    await socket.accept()
    sending = asyncio.create_task(_send_versions(table_id, socket, services))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        sending.cancel()


async def _send_versions(table_id: str, socket: WebSocket, services: Services) -> None:
    with services.changes.watching(table_id) as changed:
        try:
            while version := await to_thread.run_sync(services.store.version_of, table_id):
                await socket.send_json({"version": version})
                await changed.wait()
                changed.clear()
            await socket.close(4404, "there is no such table")
        except WebSocketDisconnect:
            pass
