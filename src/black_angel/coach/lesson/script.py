"""The lesson's steps, and the game that they are played in."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import BaseModel

from black_angel.coach.lesson.opening import opening
from black_angel.content.shapes import Word
from black_angel.engine.moves import Move
from black_angel.engine.shapes import Ending
from black_angel.game import Game, game_at

_PICTURED = re.compile(r"\{(.+?)\|(.+?)\}")


class LessonTask(BaseModel):
    move: str
    ask: str


class LessonStep(BaseModel):
    """It begins once `played` moves are made. With no `tasks`, it is only read."""

    chapter: str
    played: int
    words: list[Word]
    spots: list[str] = []
    tasks: list[LessonTask] = []


class LessonEnding(BaseModel):
    """What the guide comes back to say, when the end is triggered."""

    title: str
    words: list[Word]
    spots: list[str]


def _written() -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "lesson.toml").read_text("utf-8"))


@cache
def endings() -> dict[Ending, LessonEnding]:
    return {
        name: LessonEnding.model_validate(ending | {"words": _words(ending["text"])})
        for name, ending in _written()["endings"].items()
    }


@cache
def steps() -> tuple[LessonStep, ...]:
    found: list[LessonStep] = []
    played = 0
    for chapter in _written()["chapters"]:
        for step in chapter["steps"]:
            step |= {"chapter": chapter["title"], "played": played, "words": _words(step["text"])}
            found.append(LessonStep.model_validate(step))
            played += len(found[-1].tasks)
    return tuple(found)


def _words(text: str) -> list[dict[str, str]]:
    first, *rest = _PICTURED.split(text)
    words = [{"text": first}]
    for name, icon, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        words += [{"text": name, "icon": icon}, {"text": after}]
    return words


def script() -> list[str]:
    """The learner's moves. Hal's follow from them."""
    return [task.move for step in steps() for task in step.tasks]


def guided_game(moves: int = 0) -> Game:
    """The game after so many of the script's moves."""
    game = game_at(opening())
    for move in script()[:moves]:
        game.play(move)
    return game


def followed(history: Sequence[Move]) -> int:
    """How many of a game's moves kept to the script, before any that did not."""
    agreeing = [str(move) == wanted for move, wanted in zip(history, script(), strict=False)]
    return [*agreeing, False].index(False)
