"""What each asker is told about a table."""

from functools import cached_property
from typing import cast

from pydantic_core import to_json

from black_angel.engine.events import seen_by
from black_angel.engine.offers import offers
from black_angel.engine.reasons import reasons
from black_angel.engine.shapes import PlayerView, View
from black_angel.engine.state import State
from black_angel.engine.story import tell
from black_angel.engine.view import seat_view, view_of
from black_angel.server.bodies import LogEntry, TableState
from black_angel.server.keys import seat_in
from black_angel.server.refusals import damage_reported
from black_angel.server.scenes import scenes_of
from black_angel.server.table import Entry, Moved, Table


class Telling:
    """One version of a table, told to any number of askers. What they share is worked out once.

    With the position `before` the last entry, that move is also told scene by scene.
    """

    def __init__(self, table: Table, entries: list[Entry], before: State | None = None) -> None:
        self.table = table
        self._entries = entries
        self._before = before
        self._told: dict[int | None, bytes] = {}

    @staticmethod
    def of(moved: Moved) -> "Telling":
        return Telling(moved.table, [moved.entry], moved.before)

    @cached_property
    def _public(self) -> View:
        return view_of(self.table.state, None)

    def state(self, role: int | None) -> TableState:
        table, before = self.table, self._before
        seat = seat_in(role)
        return TableState(
            id=table.id,
            version=table.version,
            source=table.source,
            seat=seat,
            seats=[sitter.shown() for sitter in table.sitters],
            started=table.started,
            current_seat=table.current_seat,
            is_over=table.is_over,
            moves=offers(table.state) if table.decides(seat) else [],
            reasons=reasons(table.state) if table.decides(seat) else {},
            can_undo=table.can_undo(seat),
            can_export=table.can_export(role),
            hints=table.hints_for(seat),
            rematch=table.rematch,
            view=self._public if seat is None else seat_view(table.state, self._public, seat),
            played=table.played,
            log=[self._log_entry(entry, seat) for entry in self._entries],
            scenes=[] if before is None else scenes_of(before, self._entries[-1].events, seat),
        )

    def json(self, role: int | None) -> bytes:
        if role not in self._told:
            state: dict[str, object] = {**self.state(role)}
            view = self._view_json(cast(View, state.pop("view")))
            self._told[role] = b'%b,"view":%b}' % (to_json(state)[:-1], view)
        return self._told[role]

    def _view_json(self, view: View) -> bytes:
        """Nine tenths of a view are the same for all, and are written once."""
        players = [
            written if player is public else to_json(player)
            for player, (public, written) in zip(view["players"], self._players_json, strict=True)
        ]
        start = b'{"seat":%b,"players":[%b],' % (to_json(view["seat"]), b",".join(players))
        return start + self._commons_json[1:]

    @cached_property
    def _players_json(self) -> list[tuple[PlayerView, bytes]]:
        return [(player, to_json(player)) for player in self._public["players"]]

    @cached_property
    def _commons_json(self) -> bytes:
        return to_json(self._public, exclude={"seat", "players"})

    def _log_entry(self, entry: Entry, seat: int | None) -> LogEntry:
        with damage_reported():
            return LogEntry(
                index=entry.index,
                seat=entry.events[0]["seat"] if entry.index else None,
                by_bot=entry.by_bot,
                lines=tell(self.table.state.pack, [seen_by(e, seat) for e in entry.events]),
            )


def table_state(table: Table, seat: int | None, entries: list[Entry]) -> TableState:
    return Telling(table, entries).state(seat)
