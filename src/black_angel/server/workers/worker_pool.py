"""The worker processes in which bots think, so that no request ever waits for one."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar, TypeVarTuple

from anyio import BrokenWorkerProcess

from black_angel.content.messages import msg
from black_angel.server.errors import stopping
from black_angel.server.limits import Limits
from black_angel.server.workers.bot_worker import warm_up
from black_angel.server.workers.scheduler import Priority, Scheduler
from black_angel.server.workers.unwatched import UnwatchedQueue
from black_angel.server.workers.worker_process import WorkerProcess
from black_angel.table.errors import Refusal

__all__ = ["Priority", "WorkerPool"]

R = TypeVar("R")
Arguments = TypeVarTuple("Arguments")

_START_SECONDS = 120
_IDLE_SECONDS = 300


class WorkerPool:
    """Runs jobs in the order of their priority, in workers that it starts as they are needed."""

    def __init__(self, limits: Limits) -> None:
        self.seconds = limits.bot_seconds
        self._most_jobs = limits.bot_queue
        self._size = limits.bot_workers
        self._scheduler = Scheduler(self._size)
        self.unwatched = UnwatchedQueue(self._scheduler.places_for(Priority.UNWATCHED))
        self._busy: set[WorkerProcess] = set()
        # The one that was used last is at the end.
        self._idle: list[WorkerProcess] = []
        # The most that were busy at once, since idle ones were last stopped.
        self._most_busy = 0
        self._closed = False

    def check_room(self, priority: Priority) -> None:
        """Raises a 429 if no new work of this priority can be taken. Lower work does not count."""
        jobs = self._scheduler.jobs_in_hand(priority)
        if priority is Priority.UNWATCHED:
            jobs += len(self.unwatched.waiting())
        if jobs >= self._most_jobs:
            raise Refusal(
                429, msg("refusal-many-jobs", most=str(self._most_jobs)), {"Retry-After": "5"}
            )

    async def run(
        self,
        priority: Priority,
        work: Callable[[*Arguments], R],
        *arguments: *Arguments,
        prepare: Callable[[], object] | None = None,
    ) -> R:
        """Returns `work(*arguments)` from a worker, or kills the worker and raises TimeoutError.

        Only `work` is timed: not the wait for a worker, its start, or its call of `prepare`.
        """
        async with self._scheduler.place(priority):
            worker = self._take_worker()
            try:
                if priority is not Priority.PLAYER:
                    self._start_spare()
                await _make_ready(worker, prepare)
                return await worker.call(partial(work, *arguments), self.seconds)
            except BrokenWorkerProcess:
                self._check_open()
                raise
            finally:
                self._busy.remove(worker)
                if worker.is_alive:
                    self._idle.append(worker)

    async def maintain(self) -> None:
        """Stops the workers that are not needed, and all of them when it is cancelled."""
        try:
            while True:
                self._most_busy = len(self._busy)
                await asyncio.sleep(_IDLE_SECONDS)
                # One more is kept than was needed, so that a player need not wait for a start.
                while len(self._busy) + len(self._idle) > self._most_busy + 1:
                    self._idle.pop(0).kill()
        finally:
            # No job that is still waiting may start a process which nothing would stop.
            self._closed = True
            for worker in (*self._busy, *self._idle):
                worker.kill()

    def _check_open(self) -> None:
        if self._closed:
            raise stopping()

    def _take_worker(self) -> WorkerProcess:
        self._check_open()
        while self._idle and not self._idle[-1].is_alive:
            self._idle.pop().kill()
        worker = self._idle.pop() if self._idle else WorkerProcess(warm_up)
        self._busy.add(worker)
        self._most_busy = max(self._most_busy, len(self._busy))
        return worker

    def _start_spare(self) -> None:
        """Makes sure that a player's job would find a worker waiting, if the limit allows one."""
        if not self._idle and len(self._busy) < self._size:
            self._idle.append(WorkerProcess(warm_up))


async def _make_ready(worker: WorkerProcess, prepare: Callable[[], object] | None) -> None:
    try:
        await worker.wait_until_ready(_START_SECONDS)
        if prepare is not None:
            await worker.call(prepare, _START_SECONDS)
    except TimeoutError:
        raise BrokenWorkerProcess(f"the worker took over {_START_SECONDS} s to start") from None
