"""Converts a table to the columns of its row, and back."""

from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, select

from black_angel.content.loading import pack_from_source
from black_angel.engine.saves.format import Options, Snapshot
from black_angel.engine.saves.restore import restore
from black_angel.engine.saves.snapshot import options_of, snapshot_of
from black_angel.engine.state import State
from black_angel.server.storage.cache import TableCache
from black_angel.server.storage.database import now
from black_angel.server.storage.schema import packs
from black_angel.table.errors import damage_reported
from black_angel.table.options import TableOptions
from black_angel.table.schemas import json_text
from black_angel.table.seats import Occupant, with_distinct_names
from black_angel.table.table import Entry, Table

# The columns that `table_from` reads.
OPENED = (
    *("id", "pack", "options", "source", "table_options", "seats", "shared", "rematch"),
    *("snapshot", "version", "played", "undoable", "undo_seat"),
)

_OCCUPANTS = TypeAdapter(tuple[Occupant, ...])


@lru_cache(maxsize=1000)
def occupants_from(text: str) -> tuple[Occupant, ...]:
    # The first release stored names that look alike.
    return with_distinct_names(_OCCUPANTS.validate_json(text))


def options_text(state: State) -> str:
    return options_of(state).model_dump_json()


def snapshot_text(state: State) -> str:
    return json_text(snapshot_of(state))


class Snapshots:
    """The snapshots that one change stores. Each is written once, or taken from the cache."""

    def __init__(self, cache: TableCache) -> None:
        self._cache = cache
        self._texts: dict[State, str] = {}

    def of(self, table: Table) -> str:
        state = table.state
        if state not in self._texts:
            cached = self._cache.get(table.id)
            if cached and cached.table.state is state:
                return cached.snapshot
            self._texts[state] = snapshot_text(state)
        return self._texts[state]


def position_from(snapshot: str, like: State) -> State:
    """Returns the snapshot's position, in the same game as `like`."""
    with damage_reported():
        return restore(like.pack, options_of(like), Snapshot.model_validate_json(snapshot))


def table_from(connection: Connection, row: Row[*tuple[Any, ...]], state: State | None) -> Table:
    """Returns the row's table. `state` is its position, if that is known already."""
    with damage_reported():
        if state is None:
            source = connection.scalar(select(packs.c.source).where(packs.c.digest == row.pack))
            state = restore(
                pack_from_source(source),
                Options.model_validate_json(row.options),
                Snapshot.model_validate_json(row.snapshot),
            )
        occupants = occupants_from(row.seats)
        if len(occupants) != state.seats or not 0 <= row.undo_seat < state.seats:
            raise ValueError("a seat is missing")
        return Table(
            row.id,
            occupants,
            state,
            row.source,
            TableOptions.model_validate_json(row.table_options),
            row.shared,
            row.rematch,
            int(row.version),
            int(row.played),
            int(row.undoable),
            row.undo_seat,
        )


def changing_columns(table: Table, snapshot: str) -> dict[str, object]:
    """Returns the columns that an update may change."""
    return {
        "seats": json_text(table.occupants),
        # It is also set with no change of version, which an older copy must not undo.
        **({"shared": True} if table.shared else {}),
        "rematch": table.rematch,
        "snapshot": snapshot,
        "summary": json_text(table.summary()),
        "awaited": None if table.bot_to_move else table.current_seat,
        "is_over": table.is_over,
        "version": table.version,
        "played": table.played,
        "undoable": table.undoable,
        "undo_seat": table.undo_seat,
        "bot_to_move": table.bot_to_move is not None,
        "updated": now(),
    }


def entry_row(table_id: str, entry: Entry, before: str | None) -> dict[str, object]:
    return {
        "table_id": table_id,
        "number": entry.index,
        "version": entry.version,
        "by_bot": entry.by_bot,
        "events": json_text(entry.events),
        "before": before,
    }
