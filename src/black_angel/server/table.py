"""A table in memory: a position, who sits at it, and what each of them may do."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from black_angel.engine.events import Event
from black_angel.engine.rules.scoring import scores, winners
from black_angel.engine.state import OVER, State
from black_angel.server.bodies import RematchAnswer, Seat, Source
from black_angel.server.names import reserved_names, unused_name
from black_angel.server.options import TableOptions
from black_angel.server.refusals import no_such_table

HUMAN = "human"
OPEN = "open"

# A role is a seat, from 0, or one of these.
HOST = -1
INVITED = -2


def seat_in(role: int | None) -> int | None:
    return None if role is None or role < 0 else role


def new_id() -> str:
    return secrets.token_hex(16)


def check_id(table_id: str) -> None:
    if not re.fullmatch(r"[0-9a-f]{32}", table_id):
        raise no_such_table()


@dataclass(frozen=True)
class Sitter:
    """`kind` is HUMAN, OPEN or a bot. `relieved` says that a bot has stood in at some time."""

    kind: str
    name: str
    stand_in: str | None = None
    relieved: bool = False
    resigned: bool = False
    invited: bool = False
    rematch: RematchAnswer | None = None

    @property
    def is_person(self) -> bool:
        return self.kind in (HUMAN, OPEN)

    @property
    def bot(self) -> str | None:
        """The bot that now makes this seat's moves."""
        return self.stand_in if self.is_person else self.kind

    def after_resigning(self, bot: str) -> "Sitter":
        return replace(self, stand_in=bot, relieved=True, resigned=True)

    def shown(self) -> Seat:
        return Seat(
            name=self.name,
            kind=self.kind,
            stand_in=self.stand_in,
            resigned=self.resigned,
            invited=self.invited,
            rematch=self.rematch,
        )


def with_distinct_names(sitters: Sequence[Sitter]) -> tuple[Sitter, ...]:
    """Returns the sitters under names that cannot be confused. Free seats keep theirs."""
    taken = list(reserved_names(len(sitters)))
    renamed = list(sitters)
    # People come first, so that a person keeps a name that a bot has too.
    for seat, sitter in sorted(enumerate(sitters), key=lambda seated: not seated[1].is_person):
        if sitter.kind != OPEN:
            taken.append(unused_name(sitter.name, seat, taken))
            renamed[seat] = replace(sitter, name=taken[-1])
    return tuple(renamed)


@dataclass(frozen=True)
class Entry:
    """The game's `index`th move, made at `version`. Its events hold secrets."""

    index: int
    version: int
    by_bot: bool
    events: list[Event]


@dataclass(frozen=True)
class Table:
    """Its state is shared between requests, so play only on a copy."""

    id: str
    sitters: tuple[Sitter, ...]
    state: State
    source: Source = "dealt"
    options: TableOptions = field(default_factory=TableOptions)
    shared: bool = False
    rematch: str | None = None
    version: int = 1
    played: int = 0
    undoable: int = 0
    undo_seat: int = 0

    @property
    def started(self) -> bool:
        return all(sitter.kind != OPEN for sitter in self.sitters)

    @property
    def is_over(self) -> bool:
        return self.state.step is OVER

    @property
    def current_seat(self) -> int | None:
        return self.state.step.seat if self.started and not self.is_over else None

    @property
    def bot_to_move(self) -> str | None:
        seat = self.current_seat
        return None if seat is None else self.sitters[seat].bot

    @property
    def people(self) -> list[int]:
        return [seat for seat, sitter in enumerate(self.sitters) if sitter.is_person]

    @property
    def winners(self) -> list[int]:
        """The seats that win the table. One that resigned cannot, whatever its stand-in scored."""
        stayed = [seat for seat, sitter in enumerate(self.sitters) if not sitter.resigned]
        if not self.is_over or len(stayed) == len(self.sitters):
            return winners(self.state)
        totals = scores(self.state)
        return [seat for seat in stayed if totals[seat] == max(totals[other] for other in stayed)]

    def decides(self, seat: int | None) -> bool:
        """Whether the person in this seat may move now."""
        return seat is not None and seat == self.current_seat and not self.bot_to_move

    def can_undo(self, seat: int | None) -> bool:
        return self.undoable > 0 and seat == self.undo_seat and not self.sitters[seat].bot

    def hints_for(self, seat: int | None) -> bool:
        chosen = self.options.hints
        return seat is not None and (self.people == [seat] if chosen is None else chosen)

    def can_export(self, role: int | None) -> bool:
        """An unfinished game goes only to someone who is hiding nothing from another person."""
        if role is None or role < HOST:
            return False
        return self.is_over or self.people == [role] or (role == HOST and not self.shared)

    def reseated(self, seat: int, sitter: Sitter) -> "Table":
        sitters = (*self.sitters[:seat], sitter, *self.sitters[seat + 1 :])
        return replace(self, sitters=with_distinct_names(sitters), version=self.version + 1)


@dataclass(frozen=True)
class Moved:
    """A move that has just been stored, and the position before it."""

    table: Table
    entry: Entry
    before: State
