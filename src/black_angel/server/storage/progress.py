"""Each player's progress."""

from datetime import UTC

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from black_angel.server.storage.database import upsert
from black_angel.server.storage.keys import players_in
from black_angel.server.storage.schema import progress
from black_angel.table.changes import AddProgress
from black_angel.table.progress import ProgressEntry

_ENTRY: TypeAdapter[ProgressEntry] = TypeAdapter(ProgressEntry)


def add(connection: Connection, player: str, entry: ProgressEntry) -> None:
    """Adds the entry, unless the player has an earlier one with its kind and key."""
    time = entry.time.astimezone(UTC).replace(tzinfo=None)
    fields = {"time": time, "entry": entry.model_dump_json()}
    adding = upsert(connection, progress).values(
        player=player, kind=entry.kind, key=entry.key, **fields
    )
    connection.execute(
        adding.on_conflict_do_update(
            index_elements=progress.primary_key, set_=fields, where=progress.c.time > time
        )
    )


def add_for_seat(connection: Connection, write: AddProgress) -> None:
    for player in players_in(connection, write.table_id, write.seat):
        add(connection, player, write.entry)


def entries_of(connection: Connection, player: str) -> list[ProgressEntry]:
    """Returns all of the player's progress, oldest first."""
    rows = select(progress.c.entry).filter_by(player=player).order_by(progress.c.time)
    return [_ENTRY.validate_json(text) for text in connection.scalars(rows)]


def copy_progress(connection: Connection, source: str, target: str) -> None:
    """Joins the progress of the player `source` to that of `target`."""
    for entry in entries_of(connection, source):
        add(connection, target, entry)
