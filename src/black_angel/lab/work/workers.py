"""Spreads work over processes or a cluster. Results come in order, whoever works them out."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Self, TypeVar

from black_angel.lab.work.pools import Pool, Processes, WorkerLost, WorkError

T = TypeVar("T")
R = TypeVar("R")

# Python's limit on Windows.
_MOST_JOBS = 61
_QUEUED_PER_JOB = 8
ATTEMPTS = 5


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """The processes that do the work. With one job, it is done in this process.

    `ray` is the address of a cluster, which is sent the files of the entries in `bots`.
    """

    def __init__(
        self, jobs: int | None = None, ray: str | None = None, bots: Sequence[str] = ()
    ) -> None:
        if jobs is not None and ray is not None:
            raise ValueError("give --jobs or --ray, not both: a cluster's cores are all used")
        self._jobs = min(jobs or all_cores(), _MOST_JOBS)
        self._ray = ray
        self._bots = bots
        self._pool: Pool | None = None

    def __enter__(self) -> Self:
        if self._ray is not None:
            from black_angel.lab.work.cluster import Cluster

            self._pool = Cluster(self._ray, self._bots)
        elif self._jobs > 1:
            self._pool = Processes(self._jobs)
        return self

    def __exit__(self, *_error: object) -> None:
        if self._pool is not None:
            self._pool.close()

    def map(self, work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
        """Yields the result of `work` for each task, in order.

        Only a few tasks are queued at a time, so memory does not grow with their number. A task
        whose worker dies is done again, so it must give the same result each time.
        """
        pool = self._pool
        if pool is None:
            yield from map(work, tasks)
            return
        queued: deque[tuple[T, Any]] = deque()
        for task in tasks:
            queued.append((task, pool.submit(work, task)))
            if len(queued) >= pool.size * _QUEUED_PER_JOB:
                yield _finished(pool, work, *queued.popleft())
        while queued:
            yield _finished(pool, work, *queued.popleft())


def _finished(pool: Pool, work: Callable[[T], R], task: T, ticket: Any) -> R:
    for attempt in range(ATTEMPTS):
        try:
            result: R = pool.result(pool.submit(work, task) if attempt else ticket)
        except WorkerLost:
            continue
        return result
    raise WorkError(
        f"{ATTEMPTS} workers in a row died on the same games: "
        "a bot may be crashing its process, or memory may have run out"
    )
