"""Work in the background, at most one piece for each key."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)


class Jobs(Generic[K]):
    def __init__(self, work: Callable[[K], Awaitable[None]]) -> None:
        self._work = work
        self._tasks: dict[K, asyncio.Task[None]] = {}

    def __contains__(self, key: K) -> bool:
        return key in self._tasks

    def start(self, key: K) -> None:
        """Starts the job, unless it is already running."""
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._run(key))

    async def cancel(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, key: K) -> None:
        try:
            await self._work(key)
        finally:
            del self._tasks[key]
