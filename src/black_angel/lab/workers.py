"""Spreads work over processes. Results come in order, so they never depend on how many."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Self, TypeVar

T = TypeVar("T")
R = TypeVar("R")

# Python's limit on Windows.
_MOST_JOBS = 61
_QUEUED_PER_JOB = 8
_THREAD_SETTINGS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def one_thread_each() -> None:
    """NumPy's threads only slow our small sums. This must run before NumPy is imported."""
    for name in _THREAD_SETTINGS:
        os.environ.setdefault(name, "1")


def _start_worker() -> None:
    # The parent alone answers Ctrl+C, and a worker must not outlive it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)


class Workers:
    """With one job, the work is done in this process."""

    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = min(jobs or all_cores(), _MOST_JOBS)
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        if self.jobs > 1:
            one_thread_each()
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self.jobs, context, _start_worker)
        return self

    def __exit__(self, *_error: object) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
        """Only a few tasks are queued at a time, so memory does not grow with their number."""
        if self._pool is None:
            yield from map(work, tasks)
            return
        queued: deque[Future[R]] = deque()
        for task in tasks:
            queued.append(self._pool.submit(work, task))
            if len(queued) >= self.jobs * _QUEUED_PER_JOB:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
