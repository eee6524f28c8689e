"""Plays the bots' turns in the background.

Whichever process changes a table plays the bots that are then due. A move is stored only for the
version that it was chosen at, so it is played once even if two processes choose one.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable

from anyio import to_thread

from black_angel.bots.roster import NAMES
from black_angel.engine.game import Game, game_at
from black_angel.server.actions import playing
from black_angel.server.background.bot_worker import BotFault, think
from black_angel.server.background.jobs import Jobs
from black_angel.server.background.worker_pool import Priority, WorkerPool
from black_angel.server.refusals import Refusal
from black_angel.server.storage.store import Store
from black_angel.server.table import Moved, Table

log = logging.getLogger(__name__)

SWEEP_SECONDS = 2
# A bot that has been due for so long was left by a process that died, or by a write that failed.
IDLE_SECONDS = 4
SIMPLER = {"random": None, "easy": None, "normal": "easy"}


class BotTurns:
    def __init__(
        self,
        store: Store,
        workers: WorkerPool,
        own_bots: dict[str, str],
        on_move: Callable[[Moved], object],
    ) -> None:
        self.store = store
        self.workers = workers
        self.own_bots = own_bots
        self.on_move = on_move
        self._jobs = Jobs(self._serve)
        # With the seconds to wait first.
        self._woken: dict[str, float] = {}
        self._damaged: set[str] = set()

    def wake(self, table_id: str, after: float = 0) -> None:
        self._woken[table_id] = after
        self._jobs.start(table_id)

    def priority_of(self, table: Table) -> Priority:
        """Returns the priority of the bots' turns at a table."""
        return Priority.PLAYER if table.people else Priority.UNWATCHED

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
            for move in await self._decide(table):
                moved = await to_thread.run_sync(playing.make_move, self.store, table, move)
                self.on_move(moved)
                table = moved.table

    async def _decide(self, table: Table) -> list[str]:
        """A bot that fails or overruns is replaced by a simpler one, down to a random move."""
        seat = table.state.step.seat
        game = game_at(table.state)
        bot = table.bot_to_move
        while bot is not None:
            try:
                entry = self._entry(bot)
                moves = await self.workers.run(
                    self.priority_of(table), think, entry, game.sample(seat)
                )
                _check(game.copy(), seat, moves)
            except TimeoutError:
                log.warning("The bot %s took over %d s, and is replaced", bot, self.workers.seconds)
            except Exception as error:
                cause = error if isinstance(error, BotFault) else repr(error)
                log.warning("The bot %s failed, and is replaced: %s", bot, cause)
            else:
                return moves
            bot = SIMPLER.get(bot, "normal")
        return [str(secrets.choice(game.legal_moves()))]

    def _entry(self, bot: str) -> str:
        """Only what the host named is ever loaded, whatever a stored table says."""
        if bot not in NAMES and bot not in self.own_bots:
            raise LookupError("the server was not started with it")
        return self.own_bots.get(bot, bot)


def _check(game: Game, seat: int, moves: list[str]) -> None:
    if not moves:
        raise ValueError("it made no move")
    for move in moves:
        if game.current_seat != seat:
            raise ValueError("it moved for another seat")
        game.play(move)
