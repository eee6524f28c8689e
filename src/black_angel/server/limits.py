"""The limits that a host can set, and the counting of rates against them."""

import math
import os
import time
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field, fields

from black_angel.content.messages import msg
from black_angel.table.errors import Refusal
from black_angel.table.policy import NAME_LENGTH


@dataclass(frozen=True)
class Limits:
    """The server's limits. docs/hosting.md says what each one bounds."""

    body_bytes: int = 2_000_000
    files_waiting: int = 100
    name_length: int = NAME_LENGTH
    chat_length: int = 500
    chat_kept: int = 500
    connections: int = 10_000
    sockets_per_address: int = 2_500
    sockets_per_table: int = 200
    tables: int = 100_000
    tables_per_hour: int = 2_000
    requests_per_minute: int = 20_000
    messages_per_minute: int = 60
    passphrases_per_minute: int = 10
    players: int = 100_000
    players_per_hour: int = 2_500
    devices_per_player: int = 20
    settings_bytes: int = 4_000
    packs: int = 10_000
    packs_per_player: int = 50
    pack_bytes: int = 100_000
    pack_writes_per_hour: int = 3_000
    trial_alerts_per_hour: int = 20
    alerts_at_once: int = 100
    clubs: int = 1_000
    clubs_per_player: int = 20
    club_members: int = 200
    club_tables: int = 200
    club_games: int = 10_000
    retries_per_minute: int = 30
    pars_per_minute: int = 30
    puzzle_moves_per_minute: int = 1_200
    pack_trials_per_minute: int = 150
    answers_per_hour: int = 600
    answers: int = 1_000_000
    # One more than the cores, as one is kept free for players.
    bot_workers: int = field(default_factory=lambda: min(os.cpu_count() or 1, 8) + 1)
    bot_seconds: int = 20
    bot_queue: int = 200

    @staticmethod
    def parse(settings: list[str]) -> "Limits":
        """Returns the limits that `name=number` settings give, or raises ValueError."""
        names = [limit.name for limit in fields(Limits)]
        values = {}
        for setting in settings:
            name, _, number = setting.partition("=")
            name = name.strip().replace("-", "_")
            if name not in names:
                raise ValueError(f"there is no limit {name!r}; the limits are {', '.join(names)}")
            if not number.strip().isdecimal() or not 1 <= int(number) <= 10**9:
                raise ValueError(f"the limit {name} needs a whole number from 1, as in {name}=100")
            values[name] = int(number)
        return Limits(**values)

    def check_chat(self, text: str) -> str:
        if len(text) > self.chat_length:
            raise Refusal(422, msg("refusal-long-chat", most=str(self.chat_length)))
        return text


class Rate:
    """Allows each asker `most` in a period, at once or spread out. It lives on the event loop.

    `what` selects the wording of the message `refusal-rate`.
    """

    def __init__(self, most: int, seconds: int, what: str) -> None:
        self._most = most
        self._seconds = seconds
        self._what = what
        # When each asker's allowance will be whole again.
        self._restored: dict[Hashable, float] = {}
        self._tidied = time.monotonic()

    def check(self, asker: Hashable) -> None:
        now = time.monotonic()
        wait = self._restored.get(asker, now) + self._seconds / self._most - self._seconds - now
        if wait > 1e-6:
            seconds = math.ceil(wait)
            message = msg("refusal-rate", of=self._what, most=str(self._most), seconds=str(seconds))
            raise Refusal(429, message, {"Retry-After": str(seconds)})

    def count(self, asker: Hashable) -> None:
        self.check(asker)
        now = time.monotonic()
        self._restored[asker] = (
            max(self._restored.get(asker, now), now) + self._seconds / self._most
        )
        if now > self._tidied + self._seconds:
            self._restored = {key: when for key, when in self._restored.items() if when > now}
            self._tidied = now


class Quota:
    """Allows `most` stored things, where to `count` them is slow. It lives on the event loop.

    It counts them again once it has given out a hundredth of the room that was left.
    """

    def __init__(self, most: int, count: Callable[[], Awaitable[int]]) -> None:
        self._most = most
        self._count = count
        self._share = 0

    async def take(self) -> bool:
        """Returns whether there is room for one more, which is then taken to be stored."""
        if self._share <= 0:
            self._share = math.ceil((self._most - await self._count()) / 100)
        self._share -= 1
        return self._share >= 0
