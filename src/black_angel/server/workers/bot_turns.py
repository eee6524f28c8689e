"""Plays the bots' turns in the background.

Whichever process changes a table plays the bots that are then due. A move is stored only for the
version that it was chosen at, so it is played once even if two processes choose one.
"""

import asyncio
import logging
from collections.abc import Container
from dataclasses import replace
from functools import partial

from anyio import CapacityLimiter, to_thread

from black_angel.bots.plugins import is_plugin
from black_angel.bots.roster import NAMES, read_entry
from black_angel.server.committer import Committer
from black_angel.server.storage.store import Store
from black_angel.server.workers.bot_worker import BotFault, import_own_bot, think
from black_angel.server.workers.jobs import Jobs
from black_angel.server.workers.worker_pool import Priority, WorkerPool
from black_angel.table.apply import apply
from black_angel.table.bots import Replacement, any_move, check_moves, sample_for_bot, simpler_than
from black_angel.table.changes import Change
from black_angel.table.commands import Play
from black_angel.table.errors import Refusal
from black_angel.table.roles import BOT
from black_angel.table.table import Table

log = logging.getLogger(__name__)

SWEEP_SECONDS = 2
# A bot that has been due for so long was left by a process that died, or by a write that failed.
IDLE_SECONDS = 4


class BotTurns:
    """Plays every bot that is due. `watched` has the ids of the tables at which a page is open."""

    def __init__(
        self,
        store: Store,
        workers: WorkerPool,
        own_bots: dict[str, str],
        watched: Container[str],
        committer: Committer,
    ) -> None:
        self.store = store
        self.workers = workers
        self.own_bots = own_bots
        self.watched = watched
        self.committer = committer
        # Unwatched tables store one move at a time, so a person's write waits behind one at most.
        self._unwatched_writer = CapacityLimiter(1)
        self._jobs = Jobs(self._serve)
        # The seconds to wait before each table that was woken is played.
        self._woken: dict[str, float] = {}
        self._damaged: set[str] = set()

    def wake(self, table_id: str, after: float = 0) -> None:
        self._woken[table_id] = after
        self.workers.unwatched.call_out(table_id)
        self._jobs.start(table_id)

    def priority_of(self, table: Table) -> Priority:
        """Returns the priority of the bots' turns at a table."""
        # A person needs no socket to be waiting: they may be playing through a script.
        if any(occupant.bot is None for occupant in table.occupants):
            return Priority.PLAYER
        return Priority.VIEWER if table.id in self.watched else Priority.UNWATCHED

    async def run(self) -> None:
        """Takes up the turns that were left, until it is cancelled."""
        idle = 0
        try:
            while True:
                try:
                    due = await to_thread.run_sync(self.store.awaiting_bots, idle)
                except Refusal:
                    due = []
                for table_id in due:
                    if table_id not in self._jobs and table_id not in self._damaged:
                        self.wake(table_id)
                self._call_out_watched()
                idle = IDLE_SECONDS
                await asyncio.sleep(SWEEP_SECONDS)
        finally:
            await self._jobs.cancel()

    async def _serve(self, table_id: str) -> None:
        try:
            while table_id in self._woken:
                await asyncio.sleep(self._woken.pop(table_id))
                try:
                    await self._play_on(table_id)
                except Refusal as refusal:
                    if refusal.status >= 500:
                        log.error("A bot cannot move: %s", refusal)
                    if refusal.status == 500:
                        self._damaged.add(table_id)
        except Exception:
            log.exception("A bot cannot move")
            self._damaged.add(table_id)

    async def _play_on(self, table_id: str) -> None:
        table = await to_thread.run_sync(self.store.open, table_id)
        while table.bot_to_move:
            priority = self.priority_of(table)
            if priority is not Priority.UNWATCHED:
                table = await self._play(table, priority)
                continue
            async with self.workers.unwatched.turn(table_id) as admitted:
                # The table may have changed, or been deleted, while it waited.
                table = await to_thread.run_sync(self.store.open, table_id)
                if admitted and table.bot_to_move and self.priority_of(table) is priority:
                    table = await self._play(table, priority)
            self._call_out_watched()

    def _call_out_watched(self) -> None:
        """Takes the tables that somebody has opened out of the queue of unwatched ones."""
        for table_id in self.workers.unwatched.waiting():
            if table_id in self.watched:
                self.workers.unwatched.call_out(table_id)

    async def _play(self, table: Table, priority: Priority) -> Table:
        """Stores the moves of the bot that is due, and returns the table after them."""
        moves, replacement = await self._decide(table, priority)
        threads = self._unwatched_writer if priority is Priority.UNWATCHED else None
        before = table
        for move in moves:
            moved = await self.committer.commit(partial(self._move, table, move), threads=threads)
            (table,) = moved.change.tables
        if replacement is not None:
            await self.committer.commit(partial(replacement.announced, before))
        return table

    def _move(self, table: Table, move: str) -> Change:
        """Returns the change for a move that was chosen at this version of the table."""
        current, _ = self.store.recall(table.id, None, table.version) or self.store.open_as(
            table.id, None
        )
        return apply(current, BOT, Play(table.version, move))

    async def _decide(
        self, table: Table, priority: Priority
    ) -> tuple[list[str], Replacement | None]:
        """Returns the moves of the bot that is due, or those of the one that had to replace it.

        A bot that fails or overruns is replaced by a simpler one, down to a random move.
        """
        bot = table.bot_to_move
        replacement = None
        while bot is not None:
            try:
                return await self._think(bot, table, priority), replacement
            except Refusal:
                # The server is stopping, which is no fault of the bot's.
                raise
            except TimeoutError:
                log.warning("The bot %s took over %d s, and is replaced", bot, self.workers.seconds)
                overran = True
            except Exception as error:
                cause = error if isinstance(error, BotFault) else repr(error)
                log.warning("The bot %s failed, and is replaced: %s", bot, cause)
                overran = False
            simpler = simpler_than(bot, self.own_bots)
            first_fault = replacement or Replacement(bot, overran, by="")
            replacement = replace(first_fault, by=simpler or "random")
            bot = simpler
        return [any_move(table)], replacement

    async def _think(self, bot: str, table: Table, priority: Priority) -> list[str]:
        """Returns a bot's moves from a worker, once they are known to be legal."""
        entry = self._entry(bot)
        prepare = partial(import_own_bot, entry) if is_plugin(read_entry(entry).name) else None
        moves = await self.workers.run(
            priority, think, entry, sample_for_bot(table), prepare=prepare
        )
        check_moves(table, moves)
        return moves

    def _entry(self, bot: str) -> str:
        """Returns what to load for a bot: only what the host named, whatever a table says."""
        if bot not in NAMES and bot not in self.own_bots:
            raise LookupError("the server was not started with it")
        return self.own_bots.get(bot, bot)
