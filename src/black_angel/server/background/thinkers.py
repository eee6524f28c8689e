"""The worker processes in which bots think, so that no request ever waits for one."""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_process

from black_angel.server.limits import Limits
from black_angel.server.refusals import Refusal

R = TypeVar("R")
Arguments = TypeVarTuple("Arguments")


class Thinkers:
    """Work is done in the order in which it came, so no table can keep another waiting long."""

    def __init__(self, limits: Limits) -> None:
        self.seconds = limits.bot_seconds
        self._most_waiting = limits.bot_queue
        self._waiting = 0
        # Apart from anyio's limiter, as waiting for a worker must not count against the time.
        self._free = asyncio.Semaphore(limits.bot_workers)
        self._limiter = anyio.CapacityLimiter(limits.bot_workers)

    def check_room(self) -> None:
        if self._waiting >= self._most_waiting:
            raise Refusal(
                429,
                f"the bots have their limit of {self._most_waiting} jobs; try again in a moment",
                {"Retry-After": "5"},
            )

    async def run(self, work: Callable[[*Arguments], R], *arguments: *Arguments) -> R:
        """For work that can be refused."""
        self.check_room()
        return await self.run_in_turn(work, *arguments)

    async def run_in_turn(self, work: Callable[[*Arguments], R], *arguments: *Arguments) -> R:
        """If it overruns, its worker is killed and TimeoutError is raised."""
        self._waiting += 1
        try:
            async with self._free:
                with anyio.fail_after(self.seconds):
                    return await to_process.run_sync(
                        work, *arguments, cancellable=True, limiter=self._limiter
                    )
        finally:
            self._waiting -= 1
