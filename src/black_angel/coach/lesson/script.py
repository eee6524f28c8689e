"""The lesson's steps, and the game that they are played in."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import BaseModel

from black_angel.coach.lesson.opening import opening
from black_angel.content.loading import standard_pack
from black_angel.content.messages import Message, msg
from black_angel.content.nouns import mission_name
from black_angel.engine.moves import Move
from black_angel.engine.shapes import Ending
from black_angel.game import Game, game_at


class LessonTask(BaseModel):
    move: str
    ask: Message


class LessonStep(BaseModel):
    """It begins once `played` moves are made. With no `tasks`, it is only read."""

    chapter: Message
    played: int
    text: Message
    spots: list[str] = []
    tasks: list[LessonTask] = []


class LessonEnding(BaseModel):
    """What the guide comes back to say, when the end is triggered."""

    title: Message
    text: Message
    spots: list[str]


def _written() -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "lesson.toml").read_text("utf-8"))


@cache
def endings() -> dict[Ending, LessonEnding]:
    return {
        name: LessonEnding(
            title=msg(ending["title"]), text=msg(ending["text"]), spots=ending["spots"]
        )
        for name, ending in _written()["endings"].items()
    }


@cache
def steps() -> tuple[LessonStep, ...]:
    found: list[LessonStep] = []
    played = 0
    for chapter in _written()["chapters"]:
        for step in chapter["steps"]:
            tasks = [
                LessonTask(move=task["move"], ask=_message(task, "ask"))
                for task in step.get("tasks", [])
            ]
            found.append(
                LessonStep(
                    chapter=msg(chapter["title"]),
                    played=played,
                    text=_message(step, "text"),
                    spots=step.get("spots", []),
                    tasks=tasks,
                )
            )
            played += len(tasks)
    return tuple(found)


def _message(entry: dict[str, Any], key: str) -> Message:
    """Returns the message whose id an entry has under this key, with the Mission that it names."""
    if "mission" not in entry:
        return msg(entry[key])
    pack = standard_pack()
    (card,) = (card for card in pack.all_missions if card.id == entry["mission"])
    return msg(entry[key], mission=mission_name(pack, card))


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
