"""A table in memory: a position, who sits at it, and what each of them may do."""

import re
import secrets
from dataclasses import dataclass, field, replace

from black_angel.engine.events import Event
from black_angel.engine.recording import move_event
from black_angel.engine.rules.scoring import scores, winners
from black_angel.engine.state import OVER, State
from black_angel.table.clock import Clock
from black_angel.table.errors import no_such_table
from black_angel.table.options import TableOptions
from black_angel.table.roles import HOST, Role
from black_angel.table.schemas import Source, Summary
from black_angel.table.seats import OPEN, Occupant, with_distinct_names


def new_id() -> str:
    return secrets.token_hex(16)


def check_id(table_id: str) -> None:
    """Refuses text that cannot be a table's id."""
    if not re.fullmatch(r"[0-9a-f]{32}", table_id):
        raise no_such_table()


def winners_among(state: State, stayed: list[int]) -> list[int]:
    """Returns the seats that win, if only those that `stayed` can."""
    if state.step is not OVER or len(stayed) == state.seats:
        return winners(state)
    totals = scores(state)
    return [seat for seat in stayed if totals[seat] == max(totals[other] for other in stayed)]


@dataclass(frozen=True)
class Entry:
    """One entry of the log: the game's `index`th move, made at `version`, or for 0 the setup.

    Its events hold secrets.
    """

    index: int
    version: int
    by_bot: bool
    events: list[Event]

    @property
    def seat(self) -> int | None:
        """The seat that made the move."""
        return move_event(self.events)["seat"] if self.index else None


@dataclass(frozen=True)
class Table:
    """One version of a table. Its state is shared between requests, so play only on a copy.

    `shared` says that someone but the host may have held a seat. `played` counts the moves, of
    which the last `undoable` were by `undo_seat` and revealed nothing. `undone` has the moves
    that Redo would play, by the click that made them, the next first.
    """

    id: str
    occupants: tuple[Occupant, ...]
    state: State
    source: Source = "dealt"
    options: TableOptions = field(default_factory=TableOptions)
    shared: bool = False
    rematch: str | None = None
    version: int = 1
    played: int = 0
    undoable: int = 0
    undo_seat: int = 0
    undone: tuple[tuple[str, ...], ...] = ()
    clock: Clock | None = None

    @property
    def started(self) -> bool:
        return all(occupant.kind != OPEN for occupant in self.occupants)

    @property
    def is_over(self) -> bool:
        return self.state.step is OVER

    @property
    def current_seat(self) -> int | None:
        return self.state.step.seat if self.started and not self.is_over else None

    @property
    def bot_to_move(self) -> str | None:
        seat = self.current_seat
        return None if seat is None else self.occupants[seat].bot

    @property
    def awaited(self) -> int | None:
        """The seat of the person who must decide, if it is not a bot's decision."""
        return None if self.bot_to_move else self.current_seat

    @property
    def people(self) -> list[int]:
        return [seat for seat, occupant in enumerate(self.occupants) if occupant.is_person]

    @property
    def winners(self) -> list[int]:
        """The seats that win the table. One that forfeits cannot, whatever its stand-in scored."""
        stayed = [seat for seat, occupant in enumerate(self.occupants) if not occupant.forfeits]
        return winners_among(self.state, stayed)

    def decides(self, seat: int | None) -> bool:
        """Returns whether the person in this seat may move now."""
        return seat is not None and seat == self.current_seat and not self.bot_to_move

    def can_undo(self, seat: int | None) -> bool:
        return self.undoable > 0 and seat == self.undo_seat and not self.occupants[seat].bot

    def can_redo(self, seat: int | None) -> bool:
        return bool(self.undone) and self.decides(seat)

    def hints_for(self, seat: int | None) -> bool:
        chosen = self.options.hints
        return seat is not None and (self.people == [seat] if chosen is None else chosen)

    def can_export(self, role: Role) -> bool:
        """Returns whether the role may have the save, which holds every secret of the game."""
        if role is None or role < HOST or (self.options.is_first_try and not self.is_over):
            return False
        return self.is_over or self.people == [role] or (role == HOST and not self.shared)

    def reseated(self, seat: int, occupant: Occupant) -> "Table":
        """Returns the next version of the table, with the occupant in the seat."""
        occupants = self.with_occupant(seat, occupant).occupants
        return replace(self, occupants=with_distinct_names(occupants), version=self.version + 1)

    def with_occupant(self, seat: int, occupant: Occupant) -> "Table":
        """Returns this same version of the table, with the occupant in the seat."""
        occupants = (*self.occupants[:seat], occupant, *self.occupants[seat + 1 :])
        return replace(self, occupants=occupants)

    def summary(self) -> Summary:
        """Returns what a list of games shows, so that listing need open no position."""
        state = self.state
        return Summary(
            advanced=state.advanced,
            hal_start=state.hal_start or None,
            current_seat=self.current_seat,
            is_over=self.is_over,
            scores=scores(state),
            winners=self.winners,
            advances=state.advances,
            advances_to_spes=state.space.advances_to_spes(),
        )
