"""The worker processes in which bots think, so that no request ever waits for one."""

import asyncio
from collections.abc import Callable
from enum import IntEnum
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_process

from black_angel.server.limits import Limits
from black_angel.server.refusals import Refusal

R = TypeVar("R")
Arguments = TypeVarTuple("Arguments")


class Priority(IntEnum):
    """Who is waiting for a job."""

    # A hint, or a bot's turn at a table where a person plays.
    PLAYER = 0
    # A review, or a game among bots that somebody is watching.
    VIEWER = 1
    UNWATCHED = 2


class WorkerPool:
    """Work is done in the order in which it came, so no table can keep another waiting long."""

    def __init__(self, limits: Limits) -> None:
        self.seconds = limits.bot_seconds
        self._most_waiting = limits.bot_queue
        self._waiting = 0
        # Apart from anyio's limiter, as waiting for a worker must not count against the time.
        self._free = asyncio.Semaphore(limits.bot_workers)
        self._limiter = anyio.CapacityLimiter(limits.bot_workers)

    def check_room(self, priority: Priority) -> None:
        """Raises a 429 if no new work of this priority can be taken on."""
        if self._waiting >= self._most_waiting:
            raise Refusal(
                429,
                f"the bots have their limit of {self._most_waiting} jobs; try again in a moment",
                {"Retry-After": "5"},
            )

    async def run(
        self, priority: Priority, work: Callable[[*Arguments], R], *arguments: *Arguments
    ) -> R:
        """Returns `work(*arguments)` from a worker. Raises TimeoutError if it overruns."""
        self._waiting += 1
        try:
            async with self._free:
                with anyio.fail_after(self.seconds):
                    return await to_process.run_sync(
                        work, *arguments, cancellable=True, limiter=self._limiter
                    )
        finally:
            self._waiting -= 1
