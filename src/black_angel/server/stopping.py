"""Turns every orderly request to stop into one that lets the database be closed first."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Self

from black_angel.server.storage.database import Database, open_database

# Ctrl+C, `kill`, a closed terminal, and Windows's Ctrl+Break.
_SIGNALS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    if hasattr(signal, name)
]
# Windows's events for a closed console, a log-off and a shutdown.
CONSOLE_ENDINGS = (2, 5, 6)


class OrderlyStop:
    """A block in which a request to stop, such as Ctrl+C, calls `on_request`.

    By default that interrupts the block. The request has its usual effect, such as ending the
    process, once the block has ended.
    """

    def __init__(self) -> None:
        self.on_request: Callable[[], None] = self._interrupt
        self._first_signal: int | None = None
        self._ended = threading.Event()

    def __enter__(self) -> Self:
        # A signal that is ignored, as under `nohup`, stays so.
        heeded = [number for number in _SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
        self._usual_handlers = {number: signal.signal(number, self._on_signal) for number in heeded}
        if sys.platform == "win32":
            import ctypes

            self._console_handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(
                self.on_console_event
            )
            ctypes.windll.kernel32.SetConsoleCtrlHandler(self._console_handler, True)
        return self

    def __exit__(self, *exception: object) -> None:
        self._ended.set()
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.kernel32.SetConsoleCtrlHandler(self._console_handler, False)
        for number, handler in self._usual_handlers.items():
            signal.signal(number, handler)
        if self._first_signal is not None:
            signal.raise_signal(self._first_signal)

    @contextmanager
    def database(self, address: str | None, create: bool = True) -> Iterator[Database]:
        """Opens the database, and closes it in a way that no request to stop can interrupt."""
        database = open_database(address, create)
        try:
            yield database
        finally:
            self.on_request = _carry_on
            database.close()

    def on_console_event(self, event: int) -> bool:
        """Stops in order when a Windows console closes, and returns once that is done.

        Windows calls this in a thread of its own, and ends the process as soon as it returns.
        """
        if event not in CONSOLE_ENDINGS:
            return False
        signal.raise_signal(signal.SIGTERM)
        self._ended.wait()
        return True

    def _on_signal(self, number: int, _frame: FrameType | None) -> None:
        self._first_signal = self._first_signal or number
        self.on_request()

    def _interrupt(self) -> None:
        # Only once, or a second Ctrl+C would cut short the tidying up after the first.
        self.on_request = _carry_on
        raise KeyboardInterrupt


def _carry_on() -> None:
    """Answers a request to stop that comes while the process is stopping already."""
