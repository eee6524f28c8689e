"""A table to the columns of its row, and back."""

from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, select

from black_angel.content.loading import pack_from_source
from black_angel.engine.rules.scoring import scores
from black_angel.engine.saves.format import Options, Snapshot
from black_angel.engine.saves.restore import restore
from black_angel.engine.saves.snapshot import options_of, snapshot_of
from black_angel.engine.state import State
from black_angel.server.bodies import json_text
from black_angel.server.options import TableOptions
from black_angel.server.refusals import damage_reported
from black_angel.server.storage.database import now
from black_angel.server.storage.schema import packs
from black_angel.server.table import Entry, Sitter, Table, with_distinct_names

# The columns that `table_from` reads.
OPENED = (
    *("id", "pack", "options", "source", "table_options", "seats", "shared", "rematch"),
    *("snapshot", "version", "played", "undoable", "undo_seat"),
)

_SITTERS = TypeAdapter(tuple[Sitter, ...])


@lru_cache(maxsize=1000)
def sitters_from(text: str) -> tuple[Sitter, ...]:
    # The first release stored names that look alike.
    return with_distinct_names(_SITTERS.validate_json(text))


def snapshot_text(state: State) -> str:
    return json_text(snapshot_of(state))


def position_from(snapshot: str, like: State) -> State:
    """Another position of the same game."""
    with damage_reported():
        return restore(like.pack, options_of(like), Snapshot.model_validate_json(snapshot))


def table_from(connection: Connection, row: Row[*tuple[Any, ...]], state: State | None) -> Table:
    """`state` is the row's position, if that is known already."""
    with damage_reported():
        if state is None:
            source = connection.scalar(select(packs.c.source).where(packs.c.digest == row.pack))
            state = restore(
                pack_from_source(source),
                Options.model_validate_json(row.options),
                Snapshot.model_validate_json(row.snapshot),
            )
        sitters = sitters_from(row.seats)
        if len(sitters) != state.seats or not 0 <= row.undo_seat < state.seats:
            raise ValueError("a seat is missing")
        return Table(
            row.id,
            sitters,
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
    state = table.state
    summary = {
        "advanced": state.advanced,
        "hal_start": state.hal_start or None,
        "current_seat": table.current_seat,
        "is_over": table.is_over,
        "scores": scores(state),
        "winners": table.winners,
        "advances": state.advances,
        "advances_to_spes": state.space.advances_to_spes(),
    }
    return {
        "seats": json_text(table.sitters),
        # It is also set with no change of version, which an older copy must not undo.
        **({"shared": True} if table.shared else {}),
        "rematch": table.rematch,
        "snapshot": snapshot,
        "summary": json_text(summary),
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
