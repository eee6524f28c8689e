"""Sees to the clocks that run out, and warns of those that are about to.

Every process does so. What it stores is for one version of a table, so it happens once.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from anyio import CapacityLimiter, to_thread
from sqlalchemy import exists, select

from black_angel.server.committer import Committer
from black_angel.server.storage.schema import tables
from black_angel.server.storage.store import Store
from black_angel.table.alerts import warning
from black_angel.table.changes import Change, MarkWarned
from black_angel.table.errors import Refusal
from black_angel.table.timing import run_out

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.5
_BEAT_SECONDS = 1


class Timekeeper:
    def __init__(self, store: Store, committer: Committer) -> None:
        self._store = store
        self._committer = committer
        # A thread of its own, since a late beat would stop every clock.
        self._thread = CapacityLimiter(1)
        self._damaged: set[str] = set()

    async def start(self) -> None:
        """Sets the server time going. Await it before anything is served."""
        await to_thread.run_sync(self._store.time.beat)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_time())
            tasks.create_task(self._watch())

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            with suppress(Refusal):
                await to_thread.run_sync(self._beat, limiter=self._thread)

    def _beat(self) -> None:
        with self._store.database.reading(together=False) as connection:
            is_needed = connection.scalar(select(exists().where(tables.c.due.is_not(None))))
        # An idle server writes nothing.
        if is_needed:
            self._store.time.beat()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            with suppress(Refusal):
                for table_id in await to_thread.run_sync(self._due):
                    await self._see_to(table_id)

    def _due(self) -> set[str]:
        now = self._store.time.now()
        due = select(tables.c.id).where((tables.c.due <= now) | (tables.c.warning <= now))
        with self._store.database.reading(together=False) as connection:
            return set(connection.scalars(due)) - self._damaged

    async def _see_to(self, table_id: str) -> None:
        try:
            await self._committer.commit(partial(self._decide, table_id))
        except Refusal as refusal:
            if refusal.status == 500:
                self._damaged.add(table_id)
        except Exception:
            log.exception("A clock cannot run out")
            self._damaged.add(table_id)

    def _decide(self, table_id: str) -> Change:
        with self._store.database.reading() as connection:
            table, _ = self._store.read(connection, table_id)
            warn_at = connection.scalar(select(tables.c.warning).filter_by(id=table_id))
        change = run_out(table)
        if change.writes or warn_at is None or warn_at > self._store.time.now():
            return change
        return Change(MarkWarned(table_id, table.version), *warning(table))
