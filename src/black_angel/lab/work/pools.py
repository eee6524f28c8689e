"""Where work is done. This module has the processes of one computer, and `cluster` has Ray."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Protocol

_THREAD_SETTINGS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class WorkError(RuntimeError):
    """The workers cannot be reached, or cannot do the work."""


class WorkerLost(Exception):
    """The process that had a task has died, so the task may be given to another."""


class Pool(Protocol):
    size: int

    def submit(self, work: Callable[[Any], Any], task: Any) -> Any:
        """Starts a task, and gives a ticket for it."""

    def result(self, ticket: Any) -> Any:
        """Waits. Raises what the work raised, or WorkerLost."""

    def close(self) -> None: ...


def one_thread_each() -> None:
    """NumPy's threads only slow our small sums. This must run before NumPy is imported."""
    for name in _THREAD_SETTINGS:
        os.environ.setdefault(name, "1")


def _start_worker() -> None:
    # The parent alone answers Ctrl+C and prints results, and a worker must not outlive it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)


class Processes:
    def __init__(self, size: int) -> None:
        one_thread_each()
        self.size = size
        self._executor = self._start()

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self.size, multiprocessing.get_context("spawn"), _start_worker)

    def submit(self, work: Callable[[Any], Any], task: Any) -> Future[Any]:
        try:
            return self._executor.submit(work, task)
        except BrokenProcessPool:
            # One death ends the whole executor.
            self.close()
            self._executor = self._start()
            return self._executor.submit(work, task)

    def result(self, ticket: Future[Any]) -> Any:
        try:
            return ticket.result()
        except BrokenProcessPool:
            raise WorkerLost from None

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)
