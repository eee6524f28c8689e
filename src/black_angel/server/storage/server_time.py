"""The time by which clocks run: the seconds for which a process has been able to serve."""

import time

from sqlalchemy import select, update

from black_angel.server.storage.database import Database
from black_angel.server.storage.schema import server

# With no beat for so long, the time stands still: the database is away, or no clock runs.
LONGEST_GAP = 3.0


class ServerTime:
    """The server time, which all processes share. It moves on only as they `beat`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # The time at the last beat, and this process's own clock then. Any thread may read it.
        self._last: tuple[float, float] | None = None

    def now(self) -> float:
        if self._last is None:
            with self._database.reading(together=False) as connection:
                stored: float = connection.execute(select(server.c.time)).scalar_one()
            return stored
        then, marked = self._last
        return then + min(time.monotonic() - marked, LONGEST_GAP)

    def beat(self) -> None:
        """Counts the time since the last beat of any process, unless this one has just started."""
        with self._database.writing() as connection:
            was = connection.execute(select(server.c.time, server.c.beat).with_for_update()).one()
            wall, marked = time.time(), time.monotonic()
            # Two machines may disagree a little, and a step back makes up for the step forward.
            gap = min(max(wall - was.beat, -LONGEST_GAP), LONGEST_GAP)
            now = was.time + (gap if self._last else 0)
            connection.execute(update(server).values(time=now, beat=wall))
        self._last = now, marked
