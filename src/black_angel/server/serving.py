"""Runs the application until it is asked to stop."""

import asyncio
import ipaddress
import logging
import mimetypes
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from black_angel.server import listening
from black_angel.server.app import make_app
from black_angel.server.network import addresses_for_others, url_of
from black_angel.server.routes.welcome import WELCOME, welcome_router
from black_angel.server.settings import LOCAL_NAMES, Settings
from black_angel.server.stopping import OrderlyStop
from black_angel.server.storage.store import Store

DEFAULT_PORT = 8642
SPARE_PORTS = 20

# Longer than a proxy keeps an idle connection (Caddy: two minutes). Otherwise it may send a move
# down one that is just being closed, and answer 502.
_KEEP_ALIVE_SECONDS = 130
_LONGEST_SOCKET_MESSAGE = 4096
_OTHER_FILES = 500


@dataclass(frozen=True)
class Addresses:
    """Where a running server is.

    `own` is for this computer. `welcome` leads there too, and brings along the games that the
    browser holds under the computer's other names. `others` are for other devices, likeliest first.
    """

    own: str
    welcome: str
    others: list[str]


class _Socket(WebSocketsSansIOProtocol):
    """A WebSocket that compresses at the quickest level.

    At the usual level, compressing is a third of a move's cost.
    """

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        for extension in self.conn.available_extensions or ():
            if isinstance(extension, ServerPerMessageDeflateFactory):
                extension.compress_settings = {**(extension.compress_settings or {}), "level": 1}
        super().connection_made(transport)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self.on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        logging.getLogger("uvicorn.error").addFilter(_is_no_cancellation)
        await super().shutdown(sockets)
        # In a hurry uvicorn skips this, which would leave the bots' workers running.
        if not self.lifespan.shutdown_event.is_set():
            await self.lifespan.shutdown()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves signals to OrderlyStop. uvicorn would end the process with the database open."""
        yield

    def ask_to_stop(self) -> None:
        """Starts the shutdown. Called a second time, it stops waiting for unfinished requests."""
        self.force_exit = self.should_exit
        self.should_exit = True

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        if sys.platform == "win32":
            with asyncio.Runner(loop_factory=listening.windows_event_loop) as runner:
                runner.run(self.serve(sockets))
        else:
            super().run(sockets)


def _is_no_cancellation(record: logging.LogRecord) -> bool:
    """Returns False for uvicorn's traceback of a request that a stop cut short."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


def serve(
    host: str,
    port: int | None,
    database_address: str | None,
    settings: Settings,
    on_ready: Callable[[Addresses], None],
) -> None:
    """Runs until it is asked to stop, and calls `on_ready` once it answers.

    With no port given, a busy default gives way to the next free one.
    """
    # Windows takes these from its registry, which other programs are known to get wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("application/manifest+json", ".webmanifest")
    # A thread that holds the database's one write lock must get the interpreter back soon.
    sys.setswitchinterval(0.001)
    _allow_open_files(settings.limits.connections + _OTHER_FILES)
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + SPARE_PORTS), 0] if port is None else [port]
    with (
        OrderlyStop() as stop,
        stop.database(database_address) as database,
        listening.listeners(host, ports) as sockets,
    ):
        bound, port = sockets[0].getsockname()[:2]
        origins = _own_origins(host, sockets)
        others = [settings.address] if settings.address else addresses_for_others(host, bound, port)
        names = None
        if ipaddress.ip_address(bound).is_loopback:
            names = (*LOCAL_NAMES, host, bound, *(urlsplit(url).hostname or "" for url in others))
        address = others[0] if others else None
        settings = replace(settings, names=names, address=address, own_address=origins[-1])
        state = ServerState()
        app = make_app(Store(database, settings.limits), settings, state.connections)
        app.include_router(welcome_router(origins))
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=2,
            ws=_Socket,
            ws_max_size=_LONGEST_SOCKET_MESSAGE,
        )
        addresses = Addresses(own=origins[-1], welcome=origins[0] + WELCOME, others=others)
        server = _Server(config, lambda: on_ready(addresses))
        server.server_state = state
        stop.on_request = server.ask_to_stop
        server.run(sockets)


def _own_origins(host: str, sockets: list[socket.socket]) -> list[str]:
    """Returns the origins at which this computer's browser may have played, the usual one last."""
    bound, port = sockets[0].getsockname()[:2]
    home_port = sockets[-1].getsockname()[1]
    origins = [url_of("localhost", home_port), url_of(listening.HOME, home_port)]
    if not (
        ipaddress.ip_address(bound).is_unspecified or host.lower() in ("localhost", listening.HOME)
    ):
        origins.insert(0, url_of(host, port))
    return origins


def _allow_open_files(wanted: int) -> None:
    """Raises the limit on open files, which is often 1,024. Each connection counts as one."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
