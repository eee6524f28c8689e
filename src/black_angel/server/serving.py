"""Listens on a port and runs the application."""

import errno
import ipaddress
import mimetypes
import os
import socket
from collections.abc import Callable

import uvicorn

from black_angel.server.app import make_app
from black_angel.server.database import open_database
from black_angel.server.guards import LOCAL_NAMES
from black_angel.server.store import Store

DEFAULT_PORT = 8642
SPARE_PORTS = 20


class ListenError(Exception):
    """The address cannot be listened on."""


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self.on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self.on_ready()


def serve(
    host: str, port: int | None, database: str | None, on_ready: Callable[[str], None]
) -> None:
    """Runs until interrupted. `on_ready` is given the address once it answers."""
    # Windows takes these from its registry, which other programs are known to get wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    engine = open_database(database)
    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        names = (*LOCAL_NAMES, host, bound) if address.is_loopback else None
        shown = "localhost" if address.is_unspecified else f"[{host}]" if ":" in host else host
        config = uvicorn.Config(
            make_app(Store(engine), names),
            log_level="warning",
            access_log=False,
            timeout_graceful_shutdown=2,
        )
        try:
            _Server(config, lambda: on_ready(f"http://{shown}:{port}/")).run([listener])
        finally:
            engine.dispose()


def _listen(host: str, port: int | None) -> socket.socket:
    """With no port given, a busy default gives way to the next free one."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + SPARE_PORTS), 0] if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), family=family)
        except OSError as error:
            # Windows refuses access to the ports that it has reserved.
            if candidate == ports[-1] or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                known = error.errno is not None and error.errno in errno.errorcode
                reason = os.strerror(error.errno or 0) if known else "no such address"
                raise ListenError(f"cannot listen on {host}, port {candidate}: {reason}") from None
        else:
            break
    # Connections inherit it. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
