"""Checks a backup, and decides how each of its games joins those that are stored."""

from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from black_angel.browser.records import (
    Records,
    ResultRecord,
    ReviewRecord,
    Write,
    history_of,
    state_at,
    table_record,
)
from black_angel.table.errors import Refusal
from black_angel.table.history import History
from black_angel.table.progress import ProgressEntry
from black_angel.table.schemas import json_text
from black_angel.table.table import check_id

T = TypeVar("T")


class BackedUp(Records):
    reviews: list[ReviewRecord]


class Restored(TypedDict):
    """What becomes of a game. With a `copy`, it is to be offered again under that id."""

    outcome: Literal["restored", "present", "damaged", "copy"]
    writes: list[Write]
    copy: str | None


_GAME = TypeAdapter(BackedUp)
_RESULT = TypeAdapter(ResultRecord)
_PROGRESS: TypeAdapter[ProgressEntry] = TypeAdapter(ProgressEntry)


def check_results(results: list[Any]) -> list[ResultRecord]:
    """Returns the results that are not damaged."""
    return _sound(results, _RESULT)


def check_progress(entries: list[Any]) -> list[ProgressEntry]:
    """Returns the entries of progress that are not damaged."""
    return _sound(entries, _PROGRESS)


def _sound(records: list[Any], shape: TypeAdapter[T]) -> list[T]:
    sound = []
    for record in records:
        with suppress(ValidationError):
            sound.append(shape.validate_json(json_text(record), strict=True))
    return sound


def restore(game: Any, table_id: str, present: Records | None) -> Restored:
    """Returns how to store a backup's game under this id, where `present` is stored already.

    Of two stages of one game, the later is kept. If they were played on differently, both are.
    """
    try:
        check_id(table_id)
        backed_up = _GAME.validate_python(game, strict=True)
        history = history_of(backed_up)
        moves = _moves(history)
        for snapshot in filter(None, backed_up["table"]["undo"]):
            state_at(backed_up["setup"], snapshot)
    except (ValidationError, Refusal):
        return Restored(outcome="damaged", writes=[], copy=None)
    was = None
    if present is not None:
        was = present["table"]["version"]
        try:
            kept = _moves(history_of(present))
        except Refusal:
            # What is stored cannot be opened, so the backup takes its place.
            kept = []
        if kept[: len(moves)] == moves:
            return Restored(outcome="present", writes=[], copy=None)
        if moves[: len(kept)] != kept:
            # The id follows from the moves, so a second restore finds the same copy.
            copy = blake2b(" ".join([table_id, *moves]).encode(), digest_size=16).hexdigest()
            return Restored(outcome="copy", writes=[], copy=copy)
    write = _write(backed_up, history, table_id, was)
    return Restored(outcome="restored", writes=[write], copy=None)


def _moves(history: History) -> list[str]:
    """Returns the key of the game's chance, and then its moves."""
    return [history.table.state.chance.key.hex(), *map(str, history.game().history())]


def _write(game: BackedUp, history: History, table_id: str, was: int | None) -> Write:
    table = replace(history.table, id=table_id)
    if table_id != history.table.id and table.options.is_first_try:
        # Only the table that was begun as the first try counts, and not a copy of it.
        table = replace(table, options=table.options.model_copy(update={"practice": True}))
    if was is not None:
        table = replace(table, version=was + table.version)
    return Write(
        was=was,
        table=table_record(table, game["table"]["undo"]),
        setup={**game["setup"], "id": table_id},
        # An open page asks for the entries after its version, and must be given all of these.
        entries=[
            {**entry, "table_id": table_id, "version": table.version if was else entry["version"]}
            for entry in game["entries"]
        ],
        reviews=[{**review, "table_id": table_id} for review in game["reviews"]],
    )
