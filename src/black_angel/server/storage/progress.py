"""Each player's progress."""

from collections.abc import Collection
from datetime import UTC
from typing import TypeVar

from pydantic import BaseModel, TypeAdapter
from sqlalchemy import Connection, select

from black_angel.server.storage.database import upsert
from black_angel.server.storage.keys import players_in
from black_angel.server.storage.schema import progress
from black_angel.table.changes import AddProgress
from black_angel.table.progress import ProgressEntry

E = TypeVar("E", bound=BaseModel)

_ENTRY: TypeAdapter[ProgressEntry] = TypeAdapter(ProgressEntry)


class NotNew(Exception):
    """An entry had to be new, and the player has one with its kind and key."""


def add(connection: Connection, player: str, entry: ProgressEntry, new: bool = False) -> None:
    """Adds the entry, unless the player has an earlier one with its kind and key.

    If it must be `new`, any such entry raises NotNew.
    """
    time = entry.time.astimezone(UTC).replace(tzinfo=None)
    fields = {"time": time, "entry": entry.model_dump_json()}
    adding = upsert(connection, progress).values(
        player=player, kind=entry.kind, key=entry.key, **fields
    )
    if new:
        if connection.scalar(adding.on_conflict_do_nothing().returning(progress.c.key)) is None:
            raise NotNew
        return
    connection.execute(
        adding.on_conflict_do_update(
            index_elements=progress.primary_key, set_=fields, where=progress.c.time > time
        )
    )


def add_for_seat(connection: Connection, write: AddProgress) -> None:
    for player in players_in(connection, write.table_id, write.seat):
        add(connection, player, write.entry, write.must_be_new)


def entries_of(connection: Connection, player: str) -> list[ProgressEntry]:
    """Returns all of the player's progress, oldest first."""
    rows = select(progress.c.entry).filter_by(player=player).order_by(progress.c.time)
    return [_ENTRY.validate_json(text) for text in connection.scalars(rows)]


def of_kind(connection: Connection, kind: type[E], player: str) -> list[E]:
    """Returns the player's entries of one kind, oldest first."""
    rows = select(progress.c.entry).filter_by(player=player, kind=_name_of(kind))
    texts = connection.scalars(rows.order_by(progress.c.time))
    return [kind.model_validate_json(text) for text in texts]


def _name_of(kind: type[BaseModel]) -> str:
    return str(kind.model_fields["kind"].default)


def find(
    connection: Connection, kind: type[E], players: Collection[str], keys: Collection[str]
) -> dict[tuple[str, str], E]:
    """Returns the players' entries of one kind with any of these keys, by player and key."""
    rows = select(progress).where(
        progress.c.player.in_(players),
        progress.c.kind == _name_of(kind),
        progress.c.key.in_(keys),
    )
    found = connection.execute(rows)
    return {(row.player, row.key): kind.model_validate_json(row.entry) for row in found}


def copy_progress(connection: Connection, source: str, target: str) -> None:
    """Joins the progress of the player `source` to that of `target`."""
    for entry in entries_of(connection, source):
        add(connection, target, entry)
