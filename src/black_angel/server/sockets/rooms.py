"""The rooms that this process has open, and the limits on their sockets."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager, suppress
from functools import partial

from anyio import to_thread

from black_angel.content.messages import msg
from black_angel.server.limits import Limits
from black_angel.server.schemas import Hello
from black_angel.server.sockets.presence import REPEAT_SECONDS, Count, Onlookers, Presence
from black_angel.server.sockets.relay import Relay
from black_angel.server.sockets.room import Room
from black_angel.server.sockets.watcher import Watcher
from black_angel.server.storage.store import Store
from black_angel.table.errors import Refusal
from black_angel.table.responses import Responses

# Spectators leave these free, so that they can never keep a player out.
_KEPT_FOR_PLAYERS = 0.25
_LOOK_SECONDS = 3


class Rooms:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store = store
        self.limits = limits
        self._rooms: dict[str, Room] = {}
        self._at_table: Counter[str] = Counter()
        self._from_address: Counter[str] = Counter()
        self._onlookers = Onlookers()
        self._relay = Relay(store.database, self._hear) if store.database.shared else None

    async def run(self) -> None:
        """Keeps in touch with the other processes, until it is cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._look_for_changes())
            if self._relay is not None:
                tasks.create_task(self._relay.run())
                tasks.create_task(self._repeat_presence())

    async def _repeat_presence(self) -> None:
        while True:
            await asyncio.sleep(REPEAT_SECONDS)
            for room in self._rooms.values():
                room.presence.repeat()
            self._onlookers.forget_the_dead()

    async def _look_for_changes(self) -> None:
        """Finds changes that nobody announced, as when a second process was started on SQLite."""
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            reached = {table_id: room.mark for table_id, room in self._rooms.items()}
            with suppress(Refusal):
                marks = await to_thread.run_sync(self.store.marks, list(reached)) if reached else {}
                for table_id, mark in reached.items():
                    if marks.get(table_id) != mark:
                        self.changed(table_id)

    def __contains__(self, table_id: object) -> bool:
        return table_id in self._rooms

    def looking(self, table_id: str) -> set[int]:
        """Returns the seats that have the table in sight, through any process."""
        return self._onlookers.at(table_id)

    def set_looking(self, table_id: str, watcher: Watcher, looking: bool) -> None:
        watcher.looking = looking
        room = self._rooms[table_id]
        room.presence.count(room.watchers)

    def moved(self, responses: Responses) -> None:
        if room := self._rooms.get(responses.table.id):
            room.moved(responses)

    def changed(self, table_id: str) -> None:
        if room := self._rooms.get(table_id):
            room.catch_up()

    def _hear(self, table_id: str | None, process: str, count: Count | None) -> None:
        """Takes in a note from another process. With no table, anything may have been missed."""
        if table_id is None:
            for room in self._rooms.values():
                room.catch_up()
        elif count is None:
            self.changed(table_id)
        else:
            self._onlookers.hear(table_id, process, count)
            if table_id in self._rooms:
                self._rooms[table_id].presence.hear(process, count)

    def _share(self, table_id: str, count: Count) -> None:
        self._onlookers.hear(table_id, self.store.database.process, count)
        if self._relay is not None:
            self._relay.share(table_id, count)

    def socket_from(self, address: str) -> AbstractContextManager[None]:
        most = self.limits.sockets_per_address
        return _counted(self._from_address, address, most, "address")

    @asynccontextmanager
    async def watching(self, table_id: str, hello: Hello) -> AsyncIterator[Watcher]:
        most = self.limits.sockets_per_table
        if hello.token is None and not hello.present:
            most -= int(most * _KEPT_FOR_PLAYERS)
        watcher = Watcher(hello)
        try:
            with _counted(self._at_table, table_id, most, "table"):
                if table_id not in self._rooms:
                    presence = Presence(partial(self._share, table_id))
                    self._rooms[table_id] = Room(self.store, table_id, presence)
                room = self._rooms[table_id]
                try:
                    await room.join(watcher, hello)
                    yield watcher
                finally:
                    room.leave(watcher)
        finally:
            if table_id not in self._at_table:
                self._rooms.pop(table_id, None)


@contextmanager
def _counted(counts: Counter[str], key: str, most: int, what: str) -> Iterator[None]:
    if counts[key] >= most:
        raise Refusal(429, msg("refusal-many-sockets", of=what, most=str(most)))
    counts[key] += 1
    try:
        yield
    finally:
        counts[key] -= 1
        if not counts[key]:
            del counts[key]
