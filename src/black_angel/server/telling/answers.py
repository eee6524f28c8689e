"""What each asker is told about a table."""

from functools import cached_property, lru_cache

from black_angel.engine.recording import seen_by
from black_angel.engine.shapes import View
from black_angel.engine.state import State
from black_angel.present.log import log_lines
from black_angel.present.offers import offers
from black_angel.present.reasons.collect import reasons
from black_angel.present.view import seat_view, view_of
from black_angel.server.bodies import (
    LogEntry,
    MoveUpdate,
    Patch,
    TableFacts,
    TableState,
    TableUpdate,
    json_text,
)
from black_angel.server.refusals import damage_reported
from black_angel.server.storage.in_play import TABLES_KEPT
from black_angel.server.table import Entry, Moved, Table, seat_in
from black_angel.server.telling.patches import patches
from black_angel.server.telling.scenes import scenes_of


@lru_cache(maxsize=TABLES_KEPT)
def _public_view(state: State) -> View:
    """Kept, since the next move is told as its difference from this."""
    return view_of(state, None)


def _view(state: State, seat: int | None) -> View:
    return seat_view(state, _public_view(state), seat)


class Telling:
    """One version of a table, told to any number of askers. What they share is worked out once.

    With the position `before` its one entry, that move is also told scene by scene.
    """

    def __init__(self, table: Table, entries: list[Entry], before: State | None = None) -> None:
        self.table = table
        self._entries = entries
        self._before = before
        self._messages: dict[int | None, str] = {}
        self._facts: dict[int | None, TableFacts] = {}
        self._logs: dict[int | None, list[LogEntry]] = {}

    @staticmethod
    def of(moved: Moved) -> "Telling":
        return Telling(moved.table, [moved.entry], moved.before)

    def state(self, role: int | None) -> TableState:
        return {**self._facts_for(role), "view": _view(self.table.state, seat_in(role))}

    def message(self, role: int | None) -> str:
        if role not in self._messages:
            self._messages[role] = json_text(self.update(role))
        return self._messages[role]

    def update(self, role: int | None) -> TableUpdate | MoveUpdate:
        """If this is one move, it is for someone who has the version before."""
        if self._before is None:
            return TableUpdate(kind="table", table=self.state(role))
        changes = self._public_patches
        if (seat := seat_in(role)) is not None:
            own: list[str | int] = ["players", seat]
            old, new = (_view(s, seat)["players"][seat] for s in (self._before, self.table.state))
            changes = [patch for patch in changes if patch[0][:2] != own] + patches(old, new, own)
        return MoveUpdate(kind="move", table=self._facts_for(role), patches=changes)

    @cached_property
    def _public_patches(self) -> list[Patch]:
        return patches(_public_view(self._before), _public_view(self.table.state), [])

    def _facts_for(self, role: int | None) -> TableFacts:
        if role not in self._facts:
            self._facts[role] = self._find_facts(role)
        return self._facts[role]

    def _find_facts(self, role: int | None) -> TableFacts:
        table, before = self.table, self._before
        seat = seat_in(role)
        return TableFacts(
            id=table.id,
            version=table.version,
            source=table.source,
            options=table.options,
            seat=seat,
            seats=[sitter.shown() for sitter in table.sitters],
            started=table.started,
            current_seat=table.current_seat,
            is_over=table.is_over,
            winners=table.winners,
            moves=offers(table.state) if table.decides(seat) else [],
            reasons=reasons(table.state) if table.decides(seat) else {},
            can_undo=table.can_undo(seat),
            can_export=table.can_export(role),
            hints=table.hints_for(seat),
            rematch=table.rematch,
            played=table.played,
            log=self._log(seat),
            scenes=[] if before is None else scenes_of(before, self._entries[-1].events, seat),
        )

    def _log(self, seat: int | None) -> list[LogEntry]:
        """A seat with no secret in these entries is told what a spectator is."""
        with damage_reported():
            events = (event for entry in self._entries for event in entry.events)
            if not any("secret" in event and event["seat"] == seat for event in events):
                seat = None
            if seat not in self._logs:
                self._logs[seat] = [self._log_entry(entry, seat) for entry in self._entries]
        return self._logs[seat]

    def _log_entry(self, entry: Entry, seat: int | None) -> LogEntry:
        return LogEntry(
            index=entry.index,
            seat=entry.events[0]["seat"] if entry.index else None,
            by_bot=entry.by_bot,
            lines=log_lines(
                self.table.state.pack, [seen_by(event, seat) for event in entry.events]
            ),
        )
