"""Opens the sockets that the server listens on, and keeps them accepting."""

import asyncio
import errno
import socket
import sys
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

# The address that this computer's browser always uses, as its cookie belongs to one host name.
HOME = "127.0.0.1"
ANYWHERE = "0.0.0.0"

_BACKLOG = 2048
_ACCEPT_RETRY_SECONDS = 0.01


class ListenError(Exception):
    """The address cannot be listened on."""


@contextmanager
def listeners(host: str, ports: Sequence[int]) -> Iterator[list[socket.socket]]:
    """Listens at the host, on the first of the ports that is free.

    The last socket answers at HOME. It is a second one if the host's own does not.
    """
    with ExitStack() as stack:
        sockets = [stack.enter_context(_listen_on_first_free(host, ports))]
        bound, port = sockets[0].getsockname()[:2]
        if bound not in (HOME, ANYWHERE):
            # Any port will do, as a cookie is sent to them all.
            sockets.append(stack.enter_context(_listen_on_first_free(HOME, [port, 0])))
        yield sockets


def _listen_on_first_free(host: str, ports: Sequence[int]) -> socket.socket:
    for port in ports:
        try:
            return _listen(host, port)
        except OSError as error:
            reason = error.strerror or str(error)
            # Windows refuses access to the ports that it has reserved.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
        except (TypeError, UnicodeError):
            reason = "that is not a host name"
            break
    raise ListenError(f"cannot listen on {host}, port {port}: {reason}")


def _listen(host: str, port: int) -> socket.socket:
    if sys.platform != "linux" and host in (HOME, ANYWHERE):
        # Other systems let two programs have one port, if each takes one of these addresses.
        _bind(ANYWHERE if host == HOME else HOME, port).close()
    with ExitStack() as on_failure:
        listener = on_failure.enter_context(_bind(host, port))
        # Connections inherit it. Without it, an answer's body waits 40 ms behind its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        listener.listen(_BACKLOG)
        on_failure.pop_all()
    return listener


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with ExitStack() as on_failure:
        bound = on_failure.enter_context(socket.socket(family))
        if sys.platform == "win32":
            # Without it, another program can take the port while this one has it.
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            # Without it, a restart finds the port busy with the last run's closed connections.
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if family == socket.AF_INET6:
            bound.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        bound.bind((host, port))
        on_failure.pop_all()
    return bound


async def accept_past_failures(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """Returns the next connection, passing over any that is lost while it is being accepted."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(_ACCEPT_RETRY_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(accept_past_failures(super().accept, listener))

    def windows_event_loop() -> asyncio.AbstractEventLoop:
        """Returns a loop that outlives a failed accept. asyncio's own closes the listener for good:
        https://github.com/python/cpython/issues/93821"""
        return asyncio.ProactorEventLoop(_Proactor())
