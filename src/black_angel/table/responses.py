"""What each role is told about a table."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, Generic

from black_angel.content.messages import Say
from black_angel.content.shapes import Said
from black_angel.engine.events import Event
from black_angel.engine.recording import move_of, seen_by
from black_angel.engine.shapes import View
from black_angel.engine.state import State
from black_angel.present.forms import Form, LogLine
from black_angel.present.log.writer import log_lines
from black_angel.present.offers import offers
from black_angel.present.reasons.collect import reasons
from black_angel.present.scenes import Scene, cut_scenes, is_long, whole_scene
from black_angel.present.shapes import Phrase
from black_angel.present.view import seat_view, view_of
from black_angel.table.changes import Update
from black_angel.table.errors import damage_reported
from black_angel.table.patches import patches
from black_angel.table.roles import Role, seat_in
from black_angel.table.schemas import (
    ClockFace,
    LogEntry,
    MoveUpdate,
    Patch,
    Seat,
    TableFacts,
    TableState,
    TableUpdate,
    json_text,
)
from black_angel.table.table import Entry, Table

# How many tables a host may have in play before it must work some things out twice.
TABLES_CACHED = 1000


@lru_cache(maxsize=TABLES_CACHED)
def _public_view(state: State, say: Say[Any]) -> View[Any]:
    """Returns the spectators' view. It is cached, as the next move is sent as a patch to it."""
    return view_of(state, None, say)


def _view(state: State, seat: int | None, say: Say[Said]) -> View[Said]:
    return seat_view(state, _public_view(state, say), seat, say)


def scenes_of(
    before: State, events: list[Event], seat: int | None, form: Form[Said, Any, Any]
) -> list[Scene[Said]]:
    """Returns the scenes of one click's moves. Most are one, which takes no replay and no view."""
    if not is_long(events) or sum(event["kind"] == "move" for event in events) > 1:
        return [whole_scene(events, seat)]
    return cut_scenes(before, move_of(events), events, seat, form)


class Responses:
    """One version of a table, to be told in any form.

    With the position `before` its entries, their moves are also told scene by scene.
    """

    def __init__(self, table: Table, entries: Sequence[Entry], before: State | None = None) -> None:
        self.table = table
        self.entries = entries
        self._before = before
        self._by_form: dict[object, FormedResponses[Any, Any, Any]] = {}

    @staticmethod
    def to(update: Update) -> "Responses":
        """Returns the responses to an update that has just been stored."""
        return Responses(update.table, update.entries, update.was.state if update.is_move else None)

    def in_form(
        self, form: Form[Said, Phrase, LogLine]
    ) -> "FormedResponses[Said, Phrase, LogLine]":
        if form not in self._by_form:
            self._by_form[form] = FormedResponses(self.table, self.entries, self._before, form)
        return self._by_form[form]


class FormedResponses(Generic[Said, Phrase, LogLine]):
    """The responses in one form, for any number of roles. What they share is worked out once."""

    def __init__(
        self,
        table: Table,
        entries: Sequence[Entry],
        before: State | None,
        form: Form[Said, Phrase, LogLine],
    ) -> None:
        self.table = table
        self._entries = entries
        self._before = before
        self._form = form
        self._update_texts: dict[int | None, str] = {}
        self._facts: dict[int | None, TableFacts[Said, Phrase, LogLine]] = {}
        self._logs: dict[int | None, list[LogEntry[LogLine]]] = {}

    def state(self, role: Role) -> TableState[Said, Phrase, LogLine]:
        """Returns the whole table, as the role sees it."""
        view = _view(self.table.state, seat_in(role), self._form.say)
        return {**self._facts_for(role), "view": view}

    def update_text(self, role: Role) -> str:
        """Returns `update` as JSON."""
        if role not in self._update_texts:
            self._update_texts[role] = json_text(self.update(role))
        return self._update_texts[role]

    def update(
        self, role: Role
    ) -> TableUpdate[Said, Phrase, LogLine] | MoveUpdate[Said, Phrase, LogLine]:
        """Returns the whole table, or for moves its patches to the version before."""
        if self._before is None:
            return TableUpdate(kind="table", table=self.state(role))
        changes = self._public_patches
        if (seat := seat_in(role)) is not None:
            own: list[str | int] = ["players", seat]
            states = self._before, self.table.state
            old, new = (_view(state, seat, self._form.say)["players"][seat] for state in states)
            changes = [patch for patch in changes if patch[0][:2] != own] + patches(old, new, own)
        return MoveUpdate(kind="move", table=self._facts_for(role), patches=changes)

    @cached_property
    def _public_patches(self) -> list[Patch]:
        say = self._form.say
        return patches(_public_view(self._before, say), _public_view(self.table.state, say), [])

    @cached_property
    def _events(self) -> list[Event]:
        return [event for entry in self._entries for event in entry.events]

    @cached_property
    def _seats(self) -> list[Seat]:
        return [occupant.shown() for occupant in self.table.occupants]

    @cached_property
    def _clock(self) -> ClockFace | None:
        return self.table.clock.face(len(self.table.occupants)) if self.table.clock else None

    def _facts_for(self, role: Role) -> TableFacts[Said, Phrase, LogLine]:
        if role not in self._facts:
            self._facts[role] = self._find_facts(role)
        return self._facts[role]

    def _find_facts(self, role: Role) -> TableFacts[Said, Phrase, LogLine]:
        table, before, form = self.table, self._before, self._form
        seat = seat_in(role)
        moves = offers(table.state) if table.decides(seat) else []
        why_not = reasons(table.state) if table.decides(seat) else {}
        return TableFacts(
            id=table.id,
            version=table.version,
            source=table.source,
            options=table.options,
            clock=self._clock,
            seat=seat,
            seats=self._seats,
            started=table.started,
            current_seat=table.current_seat,
            is_over=table.is_over,
            winners=table.winners,
            moves=[form.offer(offer) for offer in moves],
            reasons={piece: form.say(reason) for piece, reason in why_not.items()},
            can_undo=table.can_undo(seat),
            can_redo=table.can_redo(seat),
            can_export=table.can_export(role),
            hints=table.hints_for(seat),
            rematch=table.rematch,
            played=table.played,
            log=self._log(seat),
            scenes=[] if before is None else scenes_of(before, self._events, seat, form),
        )

    def _log(self, seat: int | None) -> list[LogEntry[LogLine]]:
        """Returns the seat's log. With no secret of its own in it, it shares the spectators'."""
        with damage_reported():
            if not any("secret" in event and event["seat"] == seat for event in self._events):
                seat = None
            if seat not in self._logs:
                self._logs[seat] = [self._log_entry(entry, seat) for entry in self._entries]
        return self._logs[seat]

    def _log_entry(self, entry: Entry, seat: int | None) -> LogEntry[LogLine]:
        lines = log_lines(self.table.state.pack, [seen_by(event, seat) for event in entry.events])
        return LogEntry(
            index=entry.index,
            seat=entry.seat,
            by_bot=entry.by_bot,
            lines=self._form.lines(lines, entry.seat),
        )
