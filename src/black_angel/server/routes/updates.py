"""The socket on which a table's moves, chat and presence are pushed."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from black_angel.content.messages import verbatim
from black_angel.server.limits import Rate
from black_angel.server.middleware import close_socket
from black_angel.server.routes.dependencies import Address, Service
from black_angel.server.schemas import Hello, Pong, Update
from black_angel.server.sockets.watcher import Watcher
from black_angel.table.errors import Refusal
from black_angel.table.table import check_id

router = APIRouter(prefix="/api/tables/{table_id}/updates")

_HELLO_SECONDS = 20
_PINGS_PER_MINUTE = 120


@router.get("")
async def describe_updates(table_id: str) -> Update:
    """Lists the WebSocket's messages, for which OpenAPI has no other way."""
    raise Refusal(426, verbatim("this route is a WebSocket"), {"Upgrade": "websocket"})


@router.websocket("")
async def watch_table(
    table_id: str, socket: WebSocket, services: Service, address: Address
) -> None:
    await socket.accept()
    # Starlette raises RuntimeError on a socket that the other end has just closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            check_id(table_id)
            with services.rooms.socket_from(address):
                hello = await _hello(socket)
                async with services.rooms.watching(table_id, hello) as watcher:
                    await _push(
                        socket, watcher, partial(services.rooms.set_looking, table_id, watcher)
                    )
        except Refusal as refusal:
            await close_socket(socket, refusal)


async def _hello(socket: WebSocket) -> Hello:
    """Returns the first message. It has the token, which in an address a proxy would log."""
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            return Hello.model_validate_json(await socket.receive_text())
    except TimeoutError:
        raise Refusal(408, verbatim("no first message came")) from None
    except (ValidationError, KeyError):
        raise Refusal(422, verbatim('the first message must be like {"token": null}')) from None


async def _push(socket: WebSocket, watcher: Watcher, set_looking: Callable[[bool], None]) -> None:
    listening = asyncio.create_task(_answer_pings(socket, watcher, set_looking))
    try:
        while True:
            await socket.send_text(await watcher.next_text())
    finally:
        listening.cancel()


async def _answer_pings(
    socket: WebSocket, watcher: Watcher, set_looking: Callable[[bool], None]
) -> None:
    pings = Rate(_PINGS_PER_MINUTE, 60, "pings")
    try:
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            pings.count(None)
            if message.get("text") in ("looking", "away"):
                set_looking(message["text"] == "looking")
            watcher.send(Pong(kind="pong"))
        watcher.end(Refusal(410, verbatim("the other end has closed")))
    except Refusal as refusal:
        watcher.end(refusal)
