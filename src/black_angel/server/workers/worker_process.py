"""One worker process: the server's handle on it, and the loop that it runs."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stderr, redirect_stdout, suppress
from multiprocessing.connection import Connection, wait
from typing import TypeVar, cast

from anyio import BrokenWorkerProcess

from black_angel.processes import ChildProcess

R = TypeVar("R")

# How long after a call's time limit a worker gives up on being killed, and ends itself.
_GRACE_SECONDS = 5


class WorkerProcess:
    """Starts at once, calls `warm_up`, and then makes one call at a time."""

    def __init__(self, warm_up: Callable[[], object]) -> None:
        self._connection, childs_end = multiprocessing.Pipe()
        with childs_end:
            self._process = ChildProcess(target=_serve, args=(childs_end, warm_up))
            self._process.start()
        # Not every event loop can wait on a pipe, so a thread does.
        self._thread = ThreadPoolExecutor(1, "worker")
        self._ready = self._thread.submit(self._receive)
        self._killed = False

    @property
    def is_alive(self) -> bool:
        return not self._killed and self._process.is_alive()

    async def wait_until_ready(self, seconds: float) -> None:
        """Waits for the warm-up. Raises TimeoutError or BrokenWorkerProcess, as `call` does."""
        await self._within(seconds, asyncio.wrap_future(self._ready))

    async def call(self, work: Callable[[], R], seconds: float) -> R:
        """Returns what `work` returns in the process, or raises what it raises.

        Raises TimeoutError after `seconds`, and BrokenWorkerProcess if the process dies.
        """
        reply = asyncio.wrap_future(self._thread.submit(self._ask, work, seconds))
        result, error = await self._within(seconds, reply)
        if error is not None:
            raise error
        return cast(R, result)

    def kill(self) -> None:
        if not self._killed:
            self._killed = True
            self._process.kill()
            # The thread may still be reading from the pipe, so it is the one to close it.
            self._thread.submit(self._process.join)
            self._thread.submit(self._connection.close)
            self._thread.shutdown(wait=False)

    async def _within(self, seconds: float, reply: asyncio.Future[R]) -> R:
        """Waits for a reply. If the wait ends in any other way, the process is killed."""
        try:
            async with asyncio.timeout(seconds):
                return await reply
        except BaseException:
            self.kill()
            raise

    def _ask(self, work: Callable[[], object], seconds: float) -> tuple[object, Exception | None]:
        # If the process has died, `_receive` says so.
        with suppress(OSError):
            self._connection.send((work, seconds))
        return self._receive()

    def _receive(self) -> tuple[object, Exception | None]:
        with suppress(EOFError, OSError):
            if self._connection in wait([self._connection, self._process.sentinel]):
                result, error = self._connection.recv()
                return result, error
        raise BrokenWorkerProcess("the worker process died")


def _serve(connection: Connection, warm_up: Callable[[], object]) -> None:
    """Answers the server's calls, each with its result and its error, until the server has gone."""
    # A closing terminal or a service manager signals every process. The server stops its workers.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)
    warm_up()
    with (
        open(os.devnull, "w", encoding="utf-8") as nowhere,
        redirect_stdout(nowhere),
        redirect_stderr(nowhere),
        suppress(EOFError, OSError),
    ):
        connection.send((None, None))
        while True:
            work, seconds = connection.recv()
            # This timer needs no lock, so it ends even a bot that keeps all other threads waiting.
            limit = min(seconds + _GRACE_SECONDS, threading.TIMEOUT_MAX / 2)
            faulthandler.dump_traceback_later(limit, file=nowhere, exit=True)
            reply = _outcome(work)
            faulthandler.cancel_dump_traceback_later()
            connection.send(reply)


def _outcome(work: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return work(), None
    except Exception as error:
        # A traceback is not pickled, but a note is.
        error.add_note(f"In the worker process:\n{traceback.format_exc()}")
        return None, error
