"""The parts of a running server."""

import secrets
from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from sqlalchemy import Connection

from black_angel.content.messages import Message, msg
from black_angel.server.alerts.sender import Sender
from black_angel.server.committer import Committer
from black_angel.server.limits import Quota, Rate
from black_angel.server.settings import Settings
from black_angel.server.sockets.rooms import Rooms
from black_angel.server.storage import keys
from black_angel.server.storage.puzzles import count_answers
from black_angel.server.storage.store import Store
from black_angel.server.timekeeper import Timekeeper
from black_angel.server.workers.bot_turns import BotTurns
from black_angel.server.workers.reviews import Reviews
from black_angel.server.workers.worker_pool import WorkerPool
from black_angel.table.errors import Refusal
from black_angel.table.table import Table

R = TypeVar("R")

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
        committer = Committer(store, self.rooms, self._wake_bots, announcing=bool(settings.channel))
        self.commit = committer.commit
        self.timekeeper = Timekeeper(store, committer)
        self.alerts = Sender(store.database, settings, self.rooms)
        self.bots = BotTurns(store, self.workers, settings.own_bots, self.rooms, committer)
        self.new_tables = Rate(limits.tables_per_hour, 3600, "tables")
        self.pack_checks = Rate(limits.tables_per_hour, 3600, "packs")
        self.pack_edits = Rate(limits.pack_writes_per_hour, 3600, "pack-writes")
        self.pack_writes = Rate(limits.pack_writes_per_hour, 3600, "pack-writes")
        self.new_players = Rate(limits.players_per_hour, 3600, "players")
        self.trial_alerts = Rate(limits.trial_alerts_per_hour, 3600, "alerts")
        self.messages = Rate(limits.messages_per_minute, 60, "chat")
        self.retries = Rate(limits.retries_per_minute, 60, "retries")
        self.pars = Rate(limits.pars_per_minute, 60, "requests")
        self.puzzle_moves = Rate(limits.puzzle_moves_per_minute, 60, "puzzle-moves")
        self.trial_steps = Rate(limits.pack_trials_per_minute, 60, "requests")
        self.answers = Rate(limits.answers_per_hour, 3600, "answers")
        self.stored_answers = Quota(limits.answers, lambda: self.read(count_answers))
        self._passphrases = Rate(limits.passphrases_per_minute, 60, "passphrases")
        self._heavy = CapacityLimiter(1)

    async def read(self, work: Callable[[Connection], R]) -> R:
        """Returns what `work` reads from the database, in a thread."""
        return await to_thread.run_sync(self.reader(work))

    def reader(self, work: Callable[[Connection], R]) -> Callable[[], R]:
        """Returns a function that calls `work` with a connection."""

        def with_connection() -> R:
            with self.store.database.reading() as connection:
                return work(connection)

        return with_connection

    async def write(self, work: Callable[[Connection], R]) -> R:
        """Runs a transaction in a thread, and publishes nothing."""

        def transact() -> R:
            with self.store.database.writing() as connection:
                return work(connection)

        return await to_thread.run_sync(transact)

    async def commit_directly(self, work: Callable[[Connection], set[str]]) -> None:
        """Runs a transaction that is about a player, and publishes the tables that it names."""

        def announced(connection: Connection) -> set[str]:
            changed = work(connection)
            for table_id in changed:
                self.store.database.announce(connection, table_id)
            return changed

        for table_id in await self.write(announced):
            self.rooms.changed(table_id)

    async def run_heavy(self, work: Callable[[], R]) -> R:
        """Reads a file or replays a game, one at a time, so that moves keep their share."""
        if self._heavy.statistics().tasks_waiting >= self.settings.limits.files_waiting:
            raise Refusal(429, msg("refusal-many-files-waiting"))
        return await to_thread.run_sync(work, limiter=self._heavy)

    def _wake_bots(self, table: Table) -> None:
        if table.bot_to_move:
            self.bots.wake(table.id, _DRAWING_SECONDS if table.id in self.rooms else 0)

    def check_passphrase(
        self, offered: str | None, address: str, asking: Message | None = None
    ) -> None:
        """Refuses all but the passphrase. `asking` says what needs it, if not a new table."""
        wanted = self.settings.passphrase
        if wanted is None:
            return
        if not offered:
            raise Refusal(401, asking or msg("refusal-needs-passphrase"))
        self._passphrases.check(address)
        if not secrets.compare_digest(keys.digest(offered), keys.digest(wanted)):
            self._passphrases.count(address)
            raise Refusal(401, msg("refusal-wrong-passphrase"))
