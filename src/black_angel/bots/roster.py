"""The bots by name."""

import json
from collections.abc import Callable
from functools import cache
from importlib import resources
from typing import SupportsIndex

from black_angel.bots.bot import Bot, RandomBot
from black_angel.bots.easy import EasyBot
from black_angel.bots.planner import Breadth
from black_angel.bots.planning_bot import PlanningBot
from black_angel.bots.weights import Weights
from black_angel.engine.arguments import key_from, shown

NORMAL_BREADTH = Breadth(openings=3, width=1)


@cache
def normal_values() -> dict[str, float]:
    text = resources.files("black_angel.bots").joinpath("data/normal.json").read_text("utf-8")
    return {name: float(value) for name, value in json.loads(text).items()}


def _normal(key: bytes) -> Bot:
    return PlanningBot(key, Weights(normal_values()), NORMAL_BREADTH)


_MAKERS: dict[str, Callable[[bytes], Bot]] = {
    "random": RandomBot,
    "easy": lambda key: EasyBot(key, normal_values()),
    "normal": _normal,
}


def make_bot(name: str, seed: SupportsIndex | str | None = None) -> Bot:
    """With a seed, a bot makes the same choices in the same games."""
    if name not in _MAKERS:
        raise ValueError(f"there is no bot {shown(name)}; the bots are {', '.join(_MAKERS)}")
    return _MAKERS[name](key_from(seed))


def bot_from_entry(entry: str, seed: str) -> Bot:
    return make_bot(entry, seed)
