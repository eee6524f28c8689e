"""Where work is done. This module has the processes of one computer, and `cluster` has Ray."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.context import SpawnContext
from typing import Any, Protocol

from black_angel.processes import ChildProcess

_THREAD_SETTINGS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
# How long a task that nobody wants any more may run on, before its process is killed.
_GRACE_SECONDS = 1


class WorkError(RuntimeError):
    """The workers cannot be reached, or cannot do the work."""


class WorkerLost(Exception):
    """The process that had a task has died, so the task may be given to another."""


class Pool(Protocol):
    size: int

    def submit(self, work: Callable[[Any], Any], task: Any) -> Any:
        """Starts a task, and returns a ticket for it."""

    def result(self, ticket: Any) -> Any:
        """Waits for the work's result. Raises what the work raised, or WorkerLost."""

    def close(self) -> None: ...


def one_thread_each() -> None:
    """Limits NumPy to one thread, as more slow our small sums. Call it before importing NumPy."""
    for name in _THREAD_SETTINGS:
        os.environ.setdefault(name, "1")


def _start_worker() -> None:
    # The parent alone prints results.
    os.dup2(2, 1)


class _Context(SpawnContext):
    """Makes an executor's processes, and remembers them so that they can be killed."""

    def __init__(self) -> None:
        self._processes: list[ChildProcess] = []

    def Process(self, **options: Any) -> ChildProcess:  # type: ignore[override]
        self._processes.append(ChildProcess(**options))
        return self._processes[-1]

    def kill_all(self) -> None:
        for process in self._processes:
            if process.is_alive():
                process.kill()


class Processes:
    def __init__(self, size: int) -> None:
        one_thread_each()
        self.size = size
        self._executor = self._start()

    def _start(self) -> ProcessPoolExecutor:
        self._context = _Context()
        return ProcessPoolExecutor(self.size, self._context, _start_worker)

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
        # An executor waits for its running tasks, and a bot that loops would never end its own.
        deadline = threading.Timer(_GRACE_SECONDS, self._context.kill_all)
        deadline.start()
        self._executor.shutdown(cancel_futures=True)
        deadline.cancel()
