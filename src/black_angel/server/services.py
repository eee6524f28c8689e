"""The parts of a running server."""

import secrets
from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_thread

from black_angel.server.background.bot_turns import BotTurns
from black_angel.server.background.reviews import Reviews
from black_angel.server.background.worker_pool import WorkerPool
from black_angel.server.limits import Rate
from black_angel.server.refusals import Refusal, Stale
from black_angel.server.settings import Settings
from black_angel.server.sockets.rooms import Rooms
from black_angel.server.storage import keys
from black_angel.server.storage.store import Store
from black_angel.server.table import Table
from black_angel.server.telling.answers import Telling

R = TypeVar("R")

_MOST_TRIES = 20
# A page shows its player's move for longer than this. Meanwhile bots would only slow its drawing.
_DRAWING_SECONDS = 0.25


class Services:
    def __init__(self, store: Store, settings: Settings) -> None:
        limits = settings.limits
        self.store = store
        self.settings = settings
        self.rooms = Rooms(store, limits)
        self.workers = WorkerPool(limits)
        self.reviews = Reviews(store, self.workers)
        self.bots = BotTurns(
            store,
            self.workers,
            settings.own_bots,
            self.rooms,
            lambda m: self.rooms.moved(Telling.of(m)),
        )
        self.new_tables = Rate(limits.tables_per_hour, 3600, "new tables an hour")
        self.pack_checks = Rate(limits.tables_per_hour, 3600, "checks of a pack an hour")
        self.messages = Rate(limits.messages_per_minute, 60, "messages a minute")
        self._passphrases = Rate(limits.passphrases_per_minute, 60, "wrong passphrases a minute")
        self._heavy = CapacityLimiter(1)

    async def run_heavy(self, work: Callable[[], R]) -> R:
        """Reads a file or replays a game, one at a time, so that moves keep their share."""
        if self._heavy.statistics().tasks_waiting >= self.settings.limits.files_waiting:
            raise Refusal(429, "too many files and replays are waiting; try again in a moment")
        return await to_thread.run_sync(work, limiter=self._heavy)

    def changed(self, table: Table) -> None:
        self.rooms.changed(table.id)
        self.wake_bots(table)

    def wake_bots(self, table: Table) -> None:
        if table.bot_to_move:
            self.bots.wake(table.id, _DRAWING_SECONDS if table.id in self.rooms else 0)

    def check_passphrase(self, offered: str | None, address: str) -> None:
        wanted = self.settings.passphrase
        if wanted is None:
            return
        if not offered:
            raise Refusal(401, "making a table on this server needs its passphrase")
        self._passphrases.check(address)
        if not secrets.compare_digest(keys.digest(offered), keys.digest(wanted)):
            self._passphrases.count(address)
            raise Refusal(401, "that is not this server's passphrase")


async def until_taken(change: Callable[[], R]) -> R:
    """For a change that names no version: if another comes between, it is worked out again."""
    for _ in range(_MOST_TRIES):
        try:
            return await to_thread.run_sync(change)
        except Stale:
            continue
    raise Refusal(503, "the table is changing too fast; try again")
