"""Who is connected to a table, through this process and through any others."""

import time
from collections.abc import Callable
from typing import NamedTuple

from black_angel.server.schemas import PresenceUpdate
from black_angel.server.sockets.watcher import Watcher

# Each process repeats its count so often. One that misses three is taken to have died.
REPEAT_SECONDS = 10


class Count(NamedTuple):
    """Who is connected, and which of those seats have the table in sight."""

    seats: list[int]
    spectators: int
    looking: list[int]


NOBODY = Count([], 0, [])


class Onlookers:
    """The seats that are looking at each table, as each process last said."""

    def __init__(self) -> None:
        self._heard: dict[str, dict[str, tuple[list[int], float]]] = {}

    def hear(self, table_id: str, process: str, count: Count) -> None:
        heard = self._heard.setdefault(table_id, {})
        heard[process] = (count.looking, time.monotonic())
        if not count.looking:
            del heard[process]
        if not heard:
            del self._heard[table_id]

    def at(self, table_id: str) -> set[int]:
        return {seat for seats, _ in self._heard.get(table_id, {}).values() for seat in seats}

    def forget_the_dead(self) -> None:
        alive = time.monotonic() - 3 * REPEAT_SECONDS
        for table_id, heard in list(self._heard.items()):
            for process, (_, when) in list(heard.items()):
                if when < alive:
                    self.hear(table_id, process, NOBODY)


class Presence:
    """Counts who is at one table. `share` passes this process's count to the others."""

    def __init__(self, share: Callable[[Count], None]) -> None:
        self._share = share
        self._here = NOBODY
        self._elsewhere: dict[str, tuple[Count, float]] = {}
        self._watchers: set[Watcher] = set()
        self._told: PresenceUpdate | None = None

    def count(self, watchers: set[Watcher], newcomer: Watcher | None = None) -> None:
        self._watchers = watchers
        seats = sorted({seat for watcher in watchers for seat in watcher.seats})
        looking = {seat for watcher in watchers if watcher.looking for seat in watcher.seats}
        here = Count(seats, sum(not watcher.seats for watcher in watchers), sorted(looking))
        if here != self._here:
            self._here = here
            self._share(here)
        self._tell(newcomer)

    def hear(self, process: str, count: Count) -> None:
        if process not in self._elsewhere and count != NOBODY:
            # It has only just opened this table, and knows nothing of us.
            self._share(self._here)
        self._elsewhere[process] = (count, time.monotonic())
        if count == NOBODY:
            del self._elsewhere[process]
        self._tell(None)

    def repeat(self) -> None:
        alive = time.monotonic() - 3 * REPEAT_SECONDS
        self._elsewhere = {key: heard for key, heard in self._elsewhere.items() if heard[1] > alive}
        self._share(self._here)
        self._tell(None)

    def _tell(self, newcomer: Watcher | None) -> None:
        counts = [self._here, *(count for count, _ in self._elsewhere.values())]
        update = PresenceUpdate(
            kind="presence",
            seats=sorted({seat for count in counts for seat in count.seats}),
            spectators=sum(count.spectators for count in counts),
        )
        for watcher in self._watchers:
            if update != self._told or watcher is newcomer:
                watcher.send(update)
        self._told = update
