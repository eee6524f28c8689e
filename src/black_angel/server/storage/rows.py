"""A table to the columns of its row, and back."""

from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json
from sqlalchemy import Connection, Row, select

from black_angel.content.loading import pack_from_source
from black_angel.engine.rules.scoring import scores, winners
from black_angel.engine.saving.format import Options, Snapshot
from black_angel.engine.saving.restoring import restore
from black_angel.engine.saving.snapshot import options_of, snapshot_of
from black_angel.engine.state import State
from black_angel.server.refusals import damage_reported
from black_angel.server.storage.database import now
from black_angel.server.storage.recent import Recent
from black_angel.server.storage.schema import packs
from black_angel.server.table import Sitter, Table

# The columns that `Rows.table` reads.
OPENED = (
    *("id", "pack", "options", "source", "hints", "seats", "shared", "rematch", "snapshot"),
    *("version", "played", "undoable", "undo_seat"),
)

_SITTERS = TypeAdapter(tuple[Sitter, ...])


def json_text(data: object) -> str:
    return to_json(data).decode()


def sitters_from(text: str) -> tuple[Sitter, ...]:
    return _SITTERS.validate_json(text)


def position_from(snapshot: str, like: State) -> State:
    """Another position of the same game."""
    with damage_reported():
        return restore(like.pack, options_of(like), Snapshot.model_validate_json(snapshot))


class Rows:
    """It keeps the latest positions, to save restoring and auditing one at each request.

    A kept position is used only if its text is the row's, so it can never be out of date.
    """

    def __init__(self) -> None:
        self._kept: Recent[tuple[str, State]] = Recent()

    def snapshot(self, table: Table) -> str:
        kept = self._kept.get(table.id)
        return kept[0] if kept and kept[1] is table.state else json_text(snapshot_of(table.state))

    def table(self, connection: Connection, row: Row[*tuple[Any, ...]]) -> Table:
        with damage_reported():
            options = Options.model_validate_json(row.options)
            snapshot, state = self._kept.get(row.id) or ("", None)
            if state is None or snapshot != row.snapshot:
                source = connection.scalar(select(packs.c.source).where(packs.c.digest == row.pack))
                position = Snapshot.model_validate_json(row.snapshot)
                state = restore(pack_from_source(source), options, position)
                self._kept.keep(row.id, (row.snapshot, state))
            sitters = sitters_from(row.seats)
            if len(sitters) != state.seats or not 0 <= row.undo_seat < state.seats:
                raise ValueError("a seat is missing")
            return Table(
                row.id,
                sitters,
                state,
                row.source,
                row.hints,
                row.shared,
                row.rematch,
                int(row.version),
                int(row.played),
                int(row.undoable),
                row.undo_seat,
            )

    def columns(self, table: Table) -> dict[str, object]:
        """Those that can change."""
        state = table.state
        snapshot = self.snapshot(table)
        self._kept.keep(table.id, (snapshot, state))
        summary = {
            "advanced": state.advanced,
            "hal_start": state.hal_start or None,
            "current_seat": table.current_seat,
            "is_over": table.is_over,
            "scores": scores(state),
            "winners": winners(state),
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
            "version": table.version,
            "played": table.played,
            "undoable": table.undoable,
            "undo_seat": table.undo_seat,
            "bot_to_move": table.bot_to_move is not None,
            "updated": now(),
        }
