"""Puzzles. `tried` are the first answers that are stored."""

from typing import Any

from black_angel.present.forms import MESSAGES
from black_angel.table import puzzles
from black_angel.table.attempts import Clicks
from black_angel.table.progress import PuzzleTried


def pose(id: str, tried: list[Any]) -> object:
    return puzzles.pose(id, _entries(tried))


def pose_next(tried: list[Any], after: str | None) -> object:
    return puzzles.pose_next(_entries(tried), after)


def play(id: str, clicks: Any) -> object:
    return puzzles.attempt_at(id, Clicks(clicks=clicks).clicks).shown(MESSAGES)


def mark(id: str, clicks: Any) -> object:
    """Returns the `marking` of an answer, and the `entry` to store if it is the first."""
    marking, entry = puzzles.mark(id, puzzles.Answer(clicks=clicks))
    return {"marking": marking, "entry": entry}


def solver(tried: list[Any]) -> object:
    return puzzles.solver_of(_entries(tried))


def _entries(tried: list[Any]) -> list[PuzzleTried]:
    return [PuzzleTried.model_validate(entry) for entry in tried]
