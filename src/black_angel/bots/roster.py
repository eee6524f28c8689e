"""The bots by name."""

import json
import os
import re
from functools import cache
from importlib import resources
from typing import NamedTuple, SupportsIndex

from black_angel.bots.bot import Bot, RandomBot
from black_angel.bots.easy import EasyBot, LearnerBot
from black_angel.bots.evaluation.weights import Weights
from black_angel.bots.expert import DEFAULT_BUDGET, ExpertBot
from black_angel.bots.network_bot import NetworkBot
from black_angel.bots.planning_bot import PlanningBot
from black_angel.bots.plugins import is_plugin, load_plugin
from black_angel.bots.search.planner import Breadth
from black_angel.engine.arguments import key_from, shown, whole_number

# From the weakest to the strongest. A style stands by its measured lead over `normal`.
NAMES = (
    "random", "easy", "beginner", "novice", "apprentice", "amateur", "normal", "skilled",
    "rusher", "trader", "hunter", "strong", "builder", "expert", "elite", "master",
)  # fmt: skip
STYLES = ("trader", "builder", "hunter", "rusher")
LEVELS = tuple(name for name in NAMES if name not in STYLES)
NORMAL_BREADTH = Breadth(openings=4, width=2)

# How far each has come from `easy` to `normal`, in percent.
_SKILLS = {"beginner": 11, "novice": 26, "apprentice": 46, "amateur": 69}
# For `skilled`, `expert`'s network picks among so many of `normal`'s best turns.
_SHORTLIST = 3


def strength(name: str) -> int:
    """Returns a bot's rank, from 0. One that is not ours counts as the strongest."""
    return NAMES.index(name) if name in NAMES else len(NAMES)


@cache
def normal_values(file: str = "normal.json") -> dict[str, float]:
    text = resources.files("black_angel.bots").joinpath(f"data/{file}").read_text("utf-8")
    return {name: float(value) for name, value in json.loads(text).items()}


@cache
def normal_weights() -> Weights:
    return Weights(normal_values(), on_lean=Weights(normal_values("normal-lean.json")))


def make_bot(
    name: str,
    seed: SupportsIndex | str | None = None,
    *,
    budget: SupportsIndex | None = None,
    weights: os.PathLike[str] | str | None = None,
) -> Bot:
    """Returns one of our bots. With a seed, it makes the same choices in the same games.

    `expert` and `master` take a `budget`, the positions that they judge in a turn, and `weights`,
    a file from `black-angel train`.
    """
    if name not in NAMES:
        raise ValueError(_no_such_bot(name))
    key = key_from(seed)
    if name == "expert":
        positions = _positions(budget, DEFAULT_BUDGET)
        if weights is None:
            return ExpertBot(key, normal_weights(), None, positions)
        # Imported here, as it needs NumPy.
        from black_angel.bots.evaluation.network import load_network

        return ExpertBot(key, normal_weights(), load_network(weights), positions)
    if name == "master":
        return _master(key, budget, weights)
    if budget is not None or weights is not None:
        raise ValueError(f"only expert and master take a budget or weights, not {name}")
    if name == "elite":
        return _master(key, 0, None)
    if name in STYLES:
        return _styled(key, name)
    if name == "strong":
        return ExpertBot(key, normal_weights(), None, 0)
    if name == "skilled":
        return NetworkBot(key, normal_weights(), NORMAL_BREADTH, _SHORTLIST)
    if name in _SKILLS:
        return LearnerBot(key, normal_weights(), NORMAL_BREADTH, _SKILLS[name])
    if name == "normal":
        return PlanningBot(key, normal_weights(), NORMAL_BREADTH)
    return EasyBot(key, normal_weights()) if name == "easy" else RandomBot(key)


def _positions(budget: SupportsIndex | None, default: int) -> int:
    positions = default if budget is None else whole_number(budget)
    if positions is None or positions < 0:
        raise ValueError(f"budget must be a whole number from 0, not {shown(budget)}")
    return positions


def _master(
    key: bytes, budget: SupportsIndex | None, weights: os.PathLike[str] | str | None
) -> Bot:
    # Imported here, so that the static site starts without them.
    from black_angel.bots.master.bot import MASTERS_BUDGET, MasterBot
    from black_angel.bots.master.forecast import shipped_forecast

    positions = _positions(budget, MASTERS_BUDGET)
    if weights is None:
        return MasterBot(key, shipped_forecast(), positions)
    from black_angel.bots.master.network import load_network

    return MasterBot(key, load_network(weights), positions)


def _styled(key: bytes, name: str) -> Bot:
    from black_angel.bots.master.forecast import shipped_forecast
    from black_angel.bots.master.quick_bot import QuickBot
    from black_angel.bots.master.styles import BIASES

    return QuickBot(key, shipped_forecast(), BIASES[name])


def _no_such_bot(name: object) -> str:
    return f"there is no bot {shown(name)}; the bots are {', '.join(NAMES)}"


class Entry(NamedTuple):
    """A bot as a command line names it: `name`, `name@budget`, `name=weights`, or all three."""

    name: str
    budget: int | None
    weights: str | None


def read_entry(entry: str) -> Entry:
    found = re.fullmatch(r"([^@=]*)(?:@(\d{1,12}))?(?:=(.+))?", entry)
    if found is None:
        raise ValueError(f"cannot read the bot {shown(entry)}; a budget is written expert@100000")
    name, budget, weights = found.groups()
    return Entry(name, None if budget is None else int(budget), weights)


def bot_from_entry(entry: str | Entry, seed: str | None) -> Bot:
    """Returns one of our bots, or a user's `module:Class`.

    Loading a user's bot runs its code, so an entry must never come from a request.
    """
    name, budget, weights = read_entry(entry) if isinstance(entry, str) else entry
    if is_plugin(name):
        return load_plugin(name, seed, budget, weights)
    if name not in NAMES:
        raise ValueError(f"{_no_such_bot(name)}, and your own is written my_module:MyBot")
    return make_bot(name, seed, budget=budget, weights=weights)
