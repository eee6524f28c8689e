"""Who is connected to a table, through this process and through any others."""

import time
from collections.abc import Callable
from typing import NamedTuple

from black_angel.server.schemas import PresenceUpdate
from black_angel.server.sockets.watcher import Watcher

# Each process repeats its count so often. One that misses three is taken to have died.
REPEAT_SECONDS = 10


class Count(NamedTuple):
    seats: list[int]
    spectators: int


NOBODY = Count([], 0)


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
        here = Count(seats, sum(not watcher.seats for watcher in watchers))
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
