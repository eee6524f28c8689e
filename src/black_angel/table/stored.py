"""Converts a table to the fields that a host stores, and back."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from black_angel.content.loading import pack_from_source
from black_angel.engine.saves.format import Options, Snapshot
from black_angel.engine.saves.restore import restore
from black_angel.engine.saves.snapshot import options_of, snapshot_of
from black_angel.engine.state import State
from black_angel.table.errors import damage_reported
from black_angel.table.options import TableOptions
from black_angel.table.schemas import json_text
from black_angel.table.seats import Occupant, with_distinct_names
from black_angel.table.table import Entry, Table

_OCCUPANTS = TypeAdapter(tuple[Occupant, ...])
_UNDONE = TypeAdapter(tuple[tuple[str, ...], ...])


@lru_cache(maxsize=1000)
def occupants_from(text: str) -> tuple[Occupant, ...]:
    # The first release stored names that look alike.
    return with_distinct_names(_OCCUPANTS.validate_json(text))


def options_text(state: State) -> str:
    return options_of(state).model_dump_json()


def snapshot_text(state: State) -> str:
    return json_text(snapshot_of(state))


def state_from(pack_source: str, options: str, snapshot: str) -> State:
    """Returns a stored position."""
    with damage_reported():
        return restore(
            pack_from_source(pack_source),
            Options.model_validate_json(options),
            Snapshot.model_validate_json(snapshot),
        )


def position_from(snapshot: str, like: State) -> State:
    """Returns the snapshot's position, in the same game as `like`."""
    with damage_reported():
        return restore(like.pack, options_of(like), Snapshot.model_validate_json(snapshot))


def table_with(fields: Mapping[Any, Any], state: State) -> Table:
    """Returns the table that has these stored fields, at this position."""
    with damage_reported():
        occupants = occupants_from(fields["seats"])
        if len(occupants) != state.seats or not 0 <= fields["undo_seat"] < state.seats:
            raise ValueError("a seat is missing")
        return Table(
            fields["id"],
            occupants,
            state,
            fields["source"],
            TableOptions.model_validate_json(fields["table_options"]),
            fields["shared"],
            fields["rematch"],
            int(fields["version"]),
            int(fields["played"]),
            int(fields["undoable"]),
            fields["undo_seat"],
            _UNDONE.validate_json(fields["undone"]),
        )


def changing_fields(table: Table, snapshot: str) -> dict[str, Any]:
    """Returns the fields that an update may change, apart from `shared`."""
    return {
        "seats": json_text(table.occupants),
        "rematch": table.rematch,
        "snapshot": snapshot,
        "summary": json_text(table.summary()),
        "awaited": table.awaited,
        "is_over": table.is_over,
        "version": table.version,
        "played": table.played,
        "undoable": table.undoable,
        "undo_seat": table.undo_seat,
        "undone": json_text(table.undone),
        "bot_to_move": table.bot_to_move is not None,
    }


def entry_fields(table_id: str, entry: Entry) -> dict[str, Any]:
    return {
        "table_id": table_id,
        "number": entry.index,
        "version": entry.version,
        "by_bot": entry.by_bot,
        "events": json_text(entry.events),
    }


def entry_from(fields: Mapping[Any, Any]) -> Entry:
    events = json.loads(fields["events"])
    return Entry(fields["number"], fields["version"], fields["by_bot"], events)
