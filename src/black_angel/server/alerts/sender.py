"""Empties the outbox in the background, so that no move waits for a push service or a chat."""

import asyncio
import logging
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from anyio import CapacityLimiter, to_thread

from black_angel.content.translator import translator
from black_angel.server.alerts.channel import Channel
from black_angel.server.alerts.keys import new_key, public_key
from black_angel.server.alerts.retries import is_stale
from black_angel.server.settings import Settings
from black_angel.server.sockets.rooms import Rooms
from black_angel.server.storage import outbox
from black_angel.server.storage.database import Database
from black_angel.server.storage.outbox import CHANNEL, WITHDRAWN, Later, Outcome, Parcel
from black_angel.server.storage.subscriptions import languages_in_use, push_key
from black_angel.table.errors import Refusal

if TYPE_CHECKING:
    from black_angel.server.alerts.push import Pusher

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.25
# A socket can seem to look for about this long after its device has gone.
_REMINDER_SECONDS = 60


class Sender:
    """Sends each alert that this process can lease. A kill at worst sends one a second time."""

    def __init__(self, database: Database, settings: Settings, rooms: Rooms) -> None:
        self._database = database
        self._settings = settings
        self._rooms = rooms
        url = settings.channel
        self._channel = Channel(url, settings.channel_language) if url else None
        self._pusher: Pusher | None = None
        self._sending: dict[asyncio.Task[Outcome], Parcel] = {}
        # Threads of their own leave the usual ones to moves.
        self._thread, self._channel_thread = CapacityLimiter(1), CapacityLimiter(1)
        with database.writing() as connection:
            self._key = push_key(connection, new_key)
            self._languages = languages_in_use(connection)
            if not url:
                outbox.drop_lines(connection, keep=0)
        self.public_key = public_key(self._key)

    async def prepare(self, language: str) -> "Pusher":
        """Loads what it takes to push in a language, which would hold up moves if left until then.

        Most servers never need it, so it waits for a subscription.
        """
        await to_thread.run_sync(_load, language, limiter=self._thread)
        from black_angel.server.alerts.push import Pusher

        settings = self._settings
        self._pusher = self._pusher or Pusher(self._key, settings.address, settings.push_services)
        return self._pusher

    async def run(self) -> None:
        try:
            for language in self._languages:
                await self.prepare(language)
            while True:
                await asyncio.sleep(_LOOK_SECONDS)
                with suppress(Refusal):
                    await self._take_turn()
        finally:
            for task in self._sending:
                task.cancel()
            if self._pusher:
                await self._pusher.close()

    async def _take_turn(self) -> None:
        ended = [task for task in self._sending if task.done()]
        outcomes = [(self._sending[task], task.result()) for task in ended]
        busy = [parcel for task, parcel in self._sending.items() if task not in ended]
        room = max(0, self._settings.limits.alerts_at_once - len(busy))
        for_channel = bool(self._channel) and all(parcel.kind != CHANNEL for parcel in busy)
        leased = await to_thread.run_sync(
            self._exchange, outcomes, room, for_channel, limiter=self._thread
        )
        for task in ended:
            del self._sending[task]
        for parcel in leased:
            self._sending[asyncio.create_task(self._send(parcel))] = parcel

    def _exchange(
        self, outcomes: list[tuple[Parcel, Outcome]], room: int, for_channel: bool
    ) -> list[Parcel]:
        """Notes what came of some alerts and leases the next, in one write if any is needed."""
        # Moves wait while this writes, so the reading is done first.
        with self._database.reading(together=False) as connection:
            due = outbox.due(connection, room, for_channel)
        # In PostgreSQL, waiting for one row while holding another could deadlock with a move.
        while self._database.shared and outcomes:
            with self._database.writing() as connection:
                outbox.settle(connection, *outcomes.pop())
        if not (due or outcomes):
            return []
        with self._database.writing() as connection:
            for parcel, outcome in outcomes:
                outbox.settle(connection, parcel, outcome)
            return outbox.lease(connection, due)

    async def _send(self, parcel: Parcel) -> Outcome:
        if parcel.kind == WITHDRAWN or is_stale(parcel):
            return "done"
        looking = self._rooms.looking(parcel.table_id)
        is_seen = bool(looking) if parcel.seat is None else parcel.seat in looking
        if is_seen and parcel.if_looking == "postpone":
            return Later(_REMINDER_SECONDS, failed=False)
        if is_seen and parcel.if_looking == "drop":
            return "done"
        try:
            return await self._deliver(parcel)
        except Exception:
            log.exception("An alert cannot be sent")
            return "done"

    async def _deliver(self, parcel: Parcel) -> Outcome:
        settings, subscription = self._settings, parcel.subscription
        if parcel.kind == CHANNEL and self._channel:
            post, address = self._channel.post, settings.address or settings.own_address
            return await to_thread.run_sync(
                post, parcel, address, limiter=self._channel_thread, abandon_on_cancel=True
            )
        if subscription is None:
            return "done"
        pusher = self._pusher or await self.prepare(subscription.language)
        from black_angel.server.alerts.push import encrypted

        body = await to_thread.run_sync(encrypted, parcel, subscription, limiter=self._thread)
        return await pusher.send(parcel, subscription, body)


def _load(language: str) -> None:
    import_module(f"{__package__}.push")
    translator(language)
