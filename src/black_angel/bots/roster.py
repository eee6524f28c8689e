"""The bots by name."""

from typing import SupportsIndex

from black_angel.bots.bot import Bot, RandomBot
from black_angel.engine.arguments import key_from


def make_bot(name: str, seed: SupportsIndex | str | None = None) -> Bot:
    return RandomBot(key_from(seed))
