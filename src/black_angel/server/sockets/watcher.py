"""One socket at a table, and the messages that wait to be sent on it."""

import asyncio
from collections import deque

from black_angel.content.messages import msg
from black_angel.server.schemas import Hello, Update
from black_angel.server.storage.keys import digest
from black_angel.table.errors import Refusal
from black_angel.table.responses import Responses
from black_angel.table.schemas import json_text

# A socket that falls this far behind is closed. When it comes back, one message catches it up.
_MOST_WAITING = 200


class Watcher:
    """One socket. Its role and seats are known once its room has checked its tokens."""

    def __init__(self, hello: Hello) -> None:
        self.token = None if hello.token is None else digest(hello.token)
        self.present = [digest(token) for token in hello.present]
        self.form = hello.form
        self.looking = hello.looking
        self.role: int | None = None
        self.seats: set[int] = set()
        self.hears_chat = False
        self._waiting: deque[str] = deque()
        self._end: Refusal | None = None
        self._ready = asyncio.Event()

    def send(self, update: Update) -> None:
        self.send_text(json_text(update))

    def send_table(self, responses: Responses) -> None:
        self.send_text(responses.in_form(self.form).update_text(self.role))

    def send_text(self, text: str) -> None:
        if len(self._waiting) >= _MOST_WAITING:
            self._waiting.clear()
            self.end(Refusal(408, msg("refusal-slow-socket")))
        if self._end is None:
            self._waiting.append(text)
            self._ready.set()

    def end(self, refusal: Refusal) -> None:
        self._end = self._end or refusal
        self._ready.set()

    async def next_text(self) -> str:
        """Returns the next message to send. After the last, it raises the reason for closing."""
        while not self._waiting:
            if self._end is not None:
                raise self._end
            self._ready.clear()
            await self._ready.wait()
        return self._waiting.popleft()
