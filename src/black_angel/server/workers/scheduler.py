"""Decides which of the waiting jobs may use a worker next."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from enum import IntEnum

# After so many jobs have gone ahead of the oldest, it has its turn, so that every job ends.
MOST_OVERTAKES = 20


class Priority(IntEnum):
    """Who is waiting for a job. The most urgent comes first."""

    # A hint, or a bot's turn at a table where a person plays.
    PLAYER = 0
    # A review, or a game among bots that somebody is watching.
    VIEWER = 1
    UNWATCHED = 2


@dataclass(eq=False)
class _Job:
    priority: Priority
    started: asyncio.Event = field(default_factory=asyncio.Event)


class Scheduler:
    """Lets `size` jobs run at once: the most urgent first, and equals in the order that they came.

    A running job cannot be interrupted, so each priority leaves a place free for each one above it.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._waiting: list[_Job] = []
        self._running: Counter[Priority] = Counter()
        self._overtakes = 0

    def places_for(self, priority: Priority) -> int:
        """Returns how many jobs of this priority and those below it may run at once."""
        return max(1, self._size - priority)

    def jobs_in_hand(self, priority: Priority) -> int:
        """Returns how many jobs of this priority and those above it are running or waiting."""
        running = sum(count for other, count in self._running.items() if other <= priority)
        return running + sum(job.priority <= priority for job in self._waiting)

    @asynccontextmanager
    async def place(self, priority: Priority) -> AsyncIterator[None]:
        """Waits for the job's turn, and holds its place until the block ends."""
        job = _Job(priority)
        self._waiting.append(job)
        try:
            self._start_jobs()
            await job.started.wait()
            yield
        finally:
            if job.started.is_set():
                self._running[priority] -= 1
            else:
                self._waiting.remove(job)
            self._start_jobs()

    def _start_jobs(self) -> None:
        while job := self._next_job():
            self._waiting.remove(job)
            self._running[job.priority] += 1
            job.started.set()

    def _next_job(self) -> _Job | None:
        allowed = [priority for priority in Priority if self._has_place(priority)]
        candidates = [job for job in self._waiting if job.priority in allowed]
        if not candidates:
            return None
        oldest = candidates[0]
        most_urgent = min(candidates, key=lambda job: job.priority)
        if most_urgent is oldest or self._overtakes >= MOST_OVERTAKES:
            self._overtakes = 0
            return oldest
        self._overtakes += 1
        return most_urgent

    def _has_place(self, priority: Priority) -> bool:
        """Returns whether a new job would keep within its own places, and those of all above it."""
        return all(
            self._running_from(level) < self.places_for(level)
            for level in Priority
            if level <= priority
        )

    def _running_from(self, level: Priority) -> int:
        return sum(count for priority, count in self._running.items() if priority >= level)
