"""Plays the bots' turns in the background, with their thinking in worker processes."""

import asyncio
import logging
import secrets
from collections.abc import Callable

import anyio
from anyio import to_process, to_thread

from black_angel.engine.game import Game, game_at
from black_angel.server import playing
from black_angel.server.changes import Changes
from black_angel.server.refusals import Refusal
from black_angel.server.store import Store
from black_angel.server.table import Table
from black_angel.server.thinking import think

log = logging.getLogger(__name__)

Thinker = Callable[[str, Game], list[str]]

# It includes the start of a worker, on a slow and busy machine.
DEADLINE_SECONDS = 20.0
RETRY_SECONDS = 3.0
SIMPLER = {"expert": "normal", "normal": "easy"}


class BotTurns:
    def __init__(
        self,
        store: Store,
        changes: Changes,
        thinker: Thinker = think,
        deadline: float = DEADLINE_SECONDS,
    ) -> None:
        self.store = store
        self.changes = changes
        self.thinker = thinker
        self.deadline = deadline
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        # Waiting for a free worker must not count against the deadline.
        self._workers = asyncio.Semaphore(
            int(to_process.current_default_process_limiter().total_tokens)
        )

    def wake(self, table_id: str) -> None:
        self._woken.add(table_id)
        if table_id not in self._tasks:
            self._tasks[table_id] = asyncio.create_task(self._serve(table_id))

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _serve(self, table_id: str) -> None:
        try:
            while table_id in self._woken:
                self._woken.discard(table_id)
                try:
                    await self._play_on(table_id)
                except Refusal as refusal:
                    await self._recover(table_id, refusal)
        finally:
            del self._tasks[table_id]

    async def _recover(self, table_id: str, refusal: Refusal) -> None:
        """After an undo or a failed write the bot tries again. A lost table is left."""
        if refusal.status >= 500:
            log.error("A bot cannot move: %s", refusal)
        if refusal.status == 503:
            await asyncio.sleep(RETRY_SECONDS)
        if refusal.status in (409, 503):
            self._woken.add(table_id)

    async def _play_on(self, table_id: str) -> None:
        table = await to_thread.run_sync(self.store.open, table_id)
        while table.bot_to_move:
            seat = table.current_seat
            for move in await self._decide(table):
                table = await to_thread.run_sync(
                    playing.play, self.store, table, seat, table.version, move
                )
                self.changes.announce(table_id)

    async def _decide(self, table: Table) -> list[str]:
        """A bot that fails or overruns is replaced by a simpler one, down to a random move."""
        seat = table.state.step.seat
        game = game_at(table.state)
        kind: str | None = table.sitters[seat].kind
        while kind is not None:
            try:
                async with self._workers:
                    with anyio.fail_after(self.deadline):
                        moves = await to_process.run_sync(
                            self.thinker, kind, game.sample(seat), cancellable=True
                        )
                _check(game.copy(), seat, moves)
            except TimeoutError:
                log.warning("The bot %s took over %g s, and is replaced", kind, self.deadline)
            except Exception as error:
                log.warning("The bot %s failed, and is replaced: %r", kind, error)
            else:
                return moves
            kind = SIMPLER.get(kind)
        return [str(secrets.choice(game.legal_moves()))]


def _check(game: Game, seat: int, moves: list[str]) -> None:
    if not moves:
        raise ValueError("it made no move")
    for move in moves:
        if game.current_seat != seat:
            raise ValueError("it moved for another seat")
        game.play(move)
