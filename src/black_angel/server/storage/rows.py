"""Converts a table to the columns of its row, and back."""

from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, select

from black_angel.engine.state import State
from black_angel.server.storage.cache import TableCache
from black_angel.server.storage.database import now
from black_angel.server.storage.schema import packs
from black_angel.table.clock import Clock
from black_angel.table.errors import damage_reported
from black_angel.table.stored import (
    changing_fields,
    entry_fields,
    snapshot_text,
    state_from,
    table_with,
)
from black_angel.table.table import Entry, Table

# The columns that `table_from` reads.
OPENED = (
    *("id", "pack", "options", "source", "table_options", "seats", "shared", "rematch"),
    *("snapshot", "version", "played", "undoable", "undo_seat", "undone", "clock"),
)
CLOCK = TypeAdapter(Clock)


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


def table_from(connection: Connection, row: Row[*tuple[Any, ...]], state: State | None) -> Table:
    """Returns the row's table. `state` is its position, if that is known already."""
    if state is None:
        source = connection.scalar(select(packs.c.source).where(packs.c.digest == row.pack))
        state = state_from(source, row.options, row.snapshot)
    table = table_with(row._mapping, state)
    with damage_reported():
        return replace(table, clock=CLOCK.validate_json(row.clock)) if row.clock else table


def changing_columns(table: Table, snapshot: str) -> dict[str, object]:
    """Returns the columns that an update may change."""
    # `shared` is also set with no change of version, which an older copy must not undo.
    shared = {"shared": True} if table.shared else {}
    clock = table.clock
    timing = {
        "clock": clock and CLOCK.dump_json(clock).decode(),
        "due": clock and clock.due,
        "warning": clock and clock.warning,
    }
    return {**changing_fields(table, snapshot), **shared, **timing, "updated": now()}


def entry_row(table_id: str, entry: Entry, before: str | None) -> dict[str, object]:
    return {**entry_fields(table_id, entry), "before": before}
