"""The sockets at one table, kept in step with it. A room lives on the event loop."""

import asyncio

from anyio import to_thread

from black_angel.server.errors import unforeseen, wrong_token
from black_angel.server.schemas import ChatMessage, ChatUpdate, Hello
from black_angel.server.sockets.catch_up import Missed, read_missed
from black_angel.server.sockets.presence import Presence
from black_angel.server.sockets.watcher import Watcher
from black_angel.server.storage.store import Store
from black_angel.table.errors import Refusal
from black_angel.table.responses import Responses
from black_angel.table.roles import INVITED
from black_angel.table.table import Table


class Room:
    def __init__(self, store: Store, table_id: str, presence: Presence) -> None:
        self.store = store
        self.table_id = table_id
        self.presence = presence
        self.watchers: set[Watcher] = set()
        self._table: Table | None = None
        self._last_message = 0
        self._reading = asyncio.Lock()
        self._behind = False
        self._catching_up: asyncio.Task[None] | None = None

    async def join(self, watcher: Watcher, hello: Hello) -> None:
        async with self._reading:
            missed = await self._read(hello)
            assert missed.greeting is not None
            if not _admit(watcher, missed.roles):
                raise wrong_token()
            watcher.send_table(missed.greeting)
            watcher.send(_chat_update(missed.messages, watcher))
            self.watchers.add(watcher)
            self.presence.count(self.watchers, newcomer=watcher)

    def leave(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.presence.count(self.watchers)

    def moved(self, responses: Responses) -> None:
        """Passes a move on. The very next one needs no read of the database."""
        last, was = self._table, responses.table.version - len(responses.entries)
        if last and last.version == was and not self._reading.locked():
            self._send(responses)
        else:
            self.catch_up()

    @property
    def mark(self) -> tuple[int, int]:
        """The table's version and the chat's last number, as far as the room has heard."""
        return self._table.version if self._table else 0, self._last_message

    def catch_up(self) -> None:
        self._behind = True
        if self._catching_up is None:
            self._catching_up = asyncio.create_task(self._catch_up())

    async def _catch_up(self) -> None:
        try:
            while self._behind:
                async with self._reading:
                    self._behind = False
                    await self._read(None)
                    self.presence.count(self.watchers)
        except Exception as error:
            # Left open, the sockets would look sound and show nothing more.
            for watcher in self.watchers:
                watcher.end(error if isinstance(error, Refusal) else unforeseen())
            if not isinstance(error, Refusal):
                raise
        finally:
            self._catching_up = None

    async def _read(self, newcomer: Hello | None) -> Missed:
        """Brings the present watchers up to date. One whose link was replaced hears no more."""
        missed = await to_thread.run_sync(
            read_missed, self.store, self.table_id, self._table, self._last_message, newcomer
        )
        for watcher in list(self.watchers):
            if not _admit(watcher, missed.roles):
                self.watchers.discard(watcher)
                watcher.end(wrong_token())
        for responses in missed.steps:
            self._send(responses)
        self._table = missed.table
        messages = [
            message for message in missed.messages if message["number"] > self._last_message
        ]
        if messages:
            self._last_message = messages[-1]["number"]
            for watcher in self.watchers:
                if (update := _chat_update(messages, watcher))["messages"]:
                    watcher.send(update)
        return missed

    def _send(self, responses: Responses) -> None:
        self._table = responses.table
        for watcher in self.watchers:
            watcher.send_table(responses)


def _admit(watcher: Watcher, roles: dict[str, int]) -> bool:
    tokens = watcher.present if watcher.token is None else [watcher.token, *watcher.present]
    if any(token not in roles for token in tokens):
        return False
    watcher.role = None if watcher.token is None else roles[watcher.token]
    held = [roles[token] for token in tokens]
    watcher.seats = {role for role in held if role >= 0}
    watcher.hears_chat = any(role != INVITED for role in held)
    return True


def _chat_update(messages: list[ChatMessage], watcher: Watcher) -> ChatUpdate:
    heard = [message for message in messages if watcher.hears_chat or message["seat"] is None]
    return ChatUpdate(kind="chat", messages=heard)
