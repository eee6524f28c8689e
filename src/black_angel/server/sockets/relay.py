"""Passes changes and presence between the processes that share a PostgreSQL database."""

import asyncio
import json
import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from anyio import to_thread

from black_angel.server.sockets.presence import Count
from black_angel.server.storage.database import CHANNEL, Database
from black_angel.table.errors import Refusal

log = logging.getLogger(__name__)

Hearer = Callable[[str | None, str, Count | None], None]

_RETRY_SECONDS = 1
_CHECK_SECONDS = 5


class Relay:
    """Sends this process's notes to the others, and listens for theirs.

    `hear` is given a table, a process, and its count, or None if it changed the table. Whenever
    listening begins it is given no table, as notes may have been missed.
    """

    def __init__(self, database: Database, hear: Hearer) -> None:
        self.database = database
        self._hear = hear
        self._unsent: dict[str, Count] = {}
        self._waiting = asyncio.Event()
        self._stopped = threading.Event()

    def share(self, table_id: str, count: Count) -> None:
        self._unsent[table_id] = count
        self._waiting.set()

    async def run(self) -> None:
        # A thread, as psycopg's async connections do not work with Windows's event loop.
        threading.Thread(
            target=self._listen, args=[asyncio.get_running_loop()], daemon=True
        ).start()
        try:
            while True:
                await self._waiting.wait()
                self._waiting.clear()
                counts, self._unsent = self._unsent, {}
                # Counts are repeated, so those that are lost need no retry.
                with suppress(Refusal):
                    await to_thread.run_sync(self._send, counts)
        finally:
            self._stopped.set()

    def _send(self, counts: dict[str, Count]) -> None:
        with self.database.writing() as connection:
            for table_id, count in counts.items():
                self.database.announce(connection, table_id, count=count)

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        # Imported here, as it is an extra.
        import psycopg

        engine = self.database.engine
        _, options = engine.dialect.create_connect_args(engine.url)
        lost = False
        while not self._stopped.is_set():
            try:
                with psycopg.connect(autocommit=True, **options) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    loop.call_soon_threadsafe(self._hear, None, "", None)
                    lost = False
                    while not self._stopped.is_set():
                        for note in connection.notifies(timeout=_CHECK_SECONDS):
                            loop.call_soon_threadsafe(self._pass_on, note.payload)
                        # A connection that has died in silence is found only by using it.
                        connection.execute("SELECT 1")
            except psycopg.Error as error:
                if not lost:
                    log.warning("The database was lost: %s", str(error).partition("\n")[0])
                lost = True
                self._stopped.wait(_RETRY_SECONDS)
            except RuntimeError:
                # The event loop has closed.
                return

    def _pass_on(self, payload: str) -> None:
        note = json.loads(payload)
        if note["process"] != self.database.process:
            count = Count(*note["count"]) if "count" in note else None
            self._hear(note["table"], note["process"], count)
