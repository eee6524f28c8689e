"""Loads a user's own bot. Only a command line names one: loading runs its module."""

import importlib
import inspect
import os
import sys
import traceback
from pathlib import Path
from typing import Any

from black_angel.bots.bot import Bot
from black_angel.engine.arguments import key_from, shown

# NumPy's legacy seeding, the strictest that a bot is likely to call, takes 32 bits.
_SEED_BYTES = 4


def is_plugin(name: str) -> bool:
    return ":" in name


def seed_number(seed: str | None) -> int:
    """Returns the seed as a number for a user's bot. It reveals nothing of the seed's text."""
    return int.from_bytes(key_from(seed)[:_SEED_BYTES])


def load_plugin(name: str, seed: str | None, budget: int | None, weights: str | None) -> Bot:
    """Makes `module:Class`, with a `seed` if its constructor has one. Raises ValueError."""
    maker = find_class(name)
    given: dict[str, Any] = {"budget": budget, "weights": weights}
    arguments = {key: value for key, value in given.items() if value is not None}
    try:
        if "seed" in inspect.signature(maker).parameters:
            arguments["seed"] = seed_number(seed)
        bot: Bot = maker(**arguments)
    except (Exception, SystemExit) as error:
        raise ValueError(f"cannot make the bot {name}: {error_line(error)}") from error
    if not callable(getattr(bot, "choose", None)):
        raise ValueError(f"the bot {name} needs a method choose(self, game)")
    return bot


def find_class(name: str) -> Any:
    """Imports the module of `module:Class`, and returns the class."""
    module_name, _, class_name = name.partition(":")
    parts = [*module_name.split("."), class_name]
    if module_name.endswith(".py") or not all(part.isidentifier() for part in parts):
        raise ValueError(
            f"cannot read the bot {shown(name)}; the class MyBot in mine/my_module.py is "
            "written mine.my_module:MyBot"
        )
    # An installed command, unlike `python -m`, does not look in the current directory.
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(
            f"{error.name}."
        ):
            raise ValueError(
                f"there is no module {module_name} in {os.getcwd()}, or installed"
            ) from None
        raise ValueError(f"cannot import {module_name}: {error_line(error)}") from error
    maker = getattr(module, class_name, None)
    if not callable(maker):
        where = getattr(module, "__file__", None) or module_name
        raise ValueError(f"there is no class {class_name} in {where}")
    return maker


def error_line(error: BaseException) -> str:
    """Returns an error in one line, with its last place in the code outside this package."""
    text = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    ours = (str(Path(__file__).parents[1]) + os.sep, "<frozen", importlib.__file__)
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        # Compiled code names its files from the package down.
        if not frame.filename.startswith((*ours, f"black_angel{os.sep}")):
            return f"{text} ({Path(frame.filename).name}, line {frame.lineno})"
    return text
