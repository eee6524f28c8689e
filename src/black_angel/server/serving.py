"""Listens on a port and runs the application."""

import asyncio
import errno
import gc
import ipaddress
import mimetypes
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from urllib.parse import urlsplit

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from black_angel.server.app import make_app
from black_angel.server.network import addresses_for_others, url_of
from black_angel.server.settings import LOCAL_NAMES, Settings
from black_angel.server.storage.database import open_database
from black_angel.server.storage.store import Store

DEFAULT_PORT = 8642
SPARE_PORTS = 20

# Longer than a player usually thinks, so that a move seldom needs a new connection.
_KEEP_ALIVE_SECONDS = 30
_LONGEST_SOCKET_MESSAGE = 4096
_OTHER_FILES = 500


class ListenError(Exception):
    """The address cannot be listened on."""


class _Socket(WebSocketsSansIOProtocol):
    """It compresses at the quickest level. At the usual one, that is a third of a move's cost."""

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
        # A full collection stops every table, so it is made rare, and skips the libraries' objects.
        gc.freeze()
        gc.set_threshold(10_000)
        if self.started:
            self.on_ready()


def serve(
    host: str,
    port: int | None,
    database_address: str | None,
    settings: Settings,
    on_ready: Callable[[str, list[str]], None],
) -> None:
    """Runs until interrupted. Once it answers, `on_ready` is given its address on this computer,
    and those at which other devices may reach it, the likeliest first."""
    # Windows takes these from its registry, which other programs are known to get wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    _allow_open_files(settings.limits.connections + _OTHER_FILES)
    with closing(open_database(database_address)) as database, _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        own = url_of("localhost" if ipaddress.ip_address(bound).is_unspecified else host, port)
        others = [settings.address] if settings.address else addresses_for_others(host, bound, port)
        names = None
        if ipaddress.ip_address(bound).is_loopback:
            names = (*LOCAL_NAMES, host, bound, *(urlsplit(url).hostname or "" for url in others))
        settings = replace(settings, names=names, address=others[0] if others else None)
        state = ServerState()
        config = uvicorn.Config(
            make_app(Store(database), settings, state.connections),
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=2,
            ws=_Socket,
            ws_max_size=_LONGEST_SOCKET_MESSAGE,
        )
        server = _Server(config, lambda: on_ready(own, others))
        server.server_state = state
        server.run([listener])


def _allow_open_files(wanted: int) -> None:
    """A process often starts with room for 1,024 files, and each connection is one."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _listen(host: str, port: int | None) -> socket.socket:
    """With no port given, a busy default gives way to the next free one."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + SPARE_PORTS), 0] if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except OSError as error:
            # Windows refuses access to the ports that it has reserved.
            if candidate == ports[-1] or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                reason = str(error.strerror or error).partition(" (while attempting")[0]
                raise ListenError(f"cannot listen on {host}, port {candidate}: {reason}") from None
        else:
            break
    # Connections inherit it. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
