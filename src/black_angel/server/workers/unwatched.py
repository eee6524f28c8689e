"""The queue in which tables that nobody watches take turns."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from anyio import CancelScope


class UnwatchedQueue:
    """Lets only `size` tables play at once.

    A table keeps its place until its moves are stored. With quick bots, storing is most of the
    work, and it competes with people's requests for the server's own process and the database.
    """

    def __init__(self, size: int) -> None:
        self._places = asyncio.Semaphore(size)
        self._waiting: dict[str, CancelScope] = {}

    def waiting(self) -> list[str]:
        """Returns the ids of the tables that are waiting for a turn."""
        return list(self._waiting)

    def call_out(self, table_id: str) -> None:
        """Ends the table's wait without a turn, if it is waiting."""
        if table_id in self._waiting:
            self._waiting[table_id].cancel()

    @asynccontextmanager
    async def turn(self, table_id: str) -> AsyncIterator[bool]:
        """Waits, and gives True for the table's turn, or False if it was called out."""
        admitted = False
        try:
            with CancelScope() as self._waiting[table_id]:
                admitted = await self._places.acquire()
        finally:
            del self._waiting[table_id]
        try:
            yield admitted
        finally:
            if admitted:
                self._places.release()
