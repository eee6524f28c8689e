"""A change: all that a host must store for one command, as plain data."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from black_angel.content.messages import Message
from black_angel.engine.state import State
from black_angel.table.places import Place
from black_angel.table.progress import ProgressEntry
from black_angel.table.record import Result
from black_angel.table.table import Entry, Table


@dataclass(frozen=True)
class Create:
    """Adds a table and its log. `origin` is where the moves start, if that is not the setup."""

    table: Table
    origin: State | None
    entries: Sequence[Entry]

    @property
    def table_id(self) -> str:
        return self.table.id


@dataclass(frozen=True)
class Update:
    """Replaces a table, but only if it is still at the version that it `was`.

    Its log loses the entries past `table.played`, and gains `entries` in place of any with their
    indexes. The version rises by one for each of them, or else by one.
    """

    was: Table
    table: Table
    entries: Sequence[Entry] = ()

    @property
    def table_id(self) -> str:
        return self.table.id

    @property
    def is_move(self) -> bool:
        return self.table.played > self.was.played


@dataclass(frozen=True)
class Delete:
    """Removes a table. Links to it then lead to its rematch, or to the game before it."""

    table_id: str


@dataclass(frozen=True)
class AddResult:
    """Adds a finished game to the record of whoever played it."""

    table_id: str
    result: Result


@dataclass(frozen=True)
class AddProgress:
    """Adds an entry to the progress of whoever holds a seat.

    If it `must_be_new`, the change is not stored when they have one with its kind and key.
    """

    table_id: str
    seat: int
    entry: ProgressEntry
    must_be_new: bool = False


@dataclass(frozen=True)
class AddClubResult:
    """Adds a finished game to its club's results."""

    table: Table
    places: Sequence[Place]

    @property
    def table_id(self) -> str:
        return self.table.id


@dataclass(frozen=True)
class AddChat:
    """Adds a seat's line to the chat, unless it has already sent one with this `key`."""

    table_id: str
    seat: int
    name: str
    text: str
    key: str | None


@dataclass(frozen=True)
class AddNotice:
    """Tells everyone at the table, unless they were told the same in the last `quiet_minutes`."""

    table_id: str
    notice: Message
    quiet_minutes: int = 0


@dataclass(frozen=True)
class Grant:
    """Gives the asker a token for a role. Their browser holds it, unless it is `for_a_link`.

    With a `voucher`, it is given only while the token with that digest still opens the table.
    Grants with one `salt` give a browser the same token. If `already_held`, no token is made: the
    browser is told the one that it has, unless that has been revoked meanwhile. If
    `before_any_rematch`, it is given only while the table has none, which would lack the token.
    """

    table_id: str
    role: int
    for_a_link: bool = False
    voucher: str | None = None
    salt: str = ""
    already_held: bool = False
    before_any_rematch: bool = False


@dataclass(frozen=True)
class GrantToPlayer:
    """Gives a role to a player who is not the asker. Their devices get tokens as they next ask."""

    table_id: str
    role: int
    player: str


@dataclass(frozen=True)
class Revoke:
    """Ends every token for a role."""

    table_id: str
    role: int


@dataclass(frozen=True)
class CopyTokens:
    """Makes the tokens that give these roles at the table `source` work at this one too."""

    table_id: str
    source: str
    roles: Collection[int]


@dataclass(frozen=True)
class Forget:
    """Takes the table off the asker's list. Their links go on working."""

    table_id: str


@dataclass(frozen=True)
class MarkShared:
    """Notes that someone but the host may hold a seat, with no change of version."""

    table_id: str


@dataclass(frozen=True)
class Nudged:
    """Tells the table that a player has nudged a `seat`. A host refuses one that is too soon."""

    table: Table
    by: int
    seat: int

    @property
    def table_id(self) -> str:
        return self.table.id


AlertKind = Literal["start", "turn", "clock", "nudge", "late", "end"]


@dataclass(frozen=True)
class Alert:
    """Tells a seat's player, in place of any alert from this table that is still unsent.

    It is not sent while they look at the table. One that is `reminding` is then tried once more.
    """

    table_id: str
    seat: int
    kind: AlertKind
    title: Message
    body: Message
    reminding: bool = False


@dataclass(frozen=True)
class Withdraw:
    """Drops a seat's unsent alerts, as it is no longer awaited."""

    table_id: str
    seat: int


@dataclass(frozen=True)
class Announce:
    """Posts a line in the group's chat, or `unless_watched` only if no player is looking."""

    table_id: str
    line: Message
    unless_watched: bool


@dataclass(frozen=True)
class MarkWarned:
    """Notes that the clock's warning is given, but only if none has been at this `version`."""

    table_id: str
    version: int


Write = (
    Create
    | Update
    | Delete
    | AddResult
    | AddProgress
    | AddClubResult
    | AddChat
    | AddNotice
    | Grant
    | GrantToPlayer
    | Revoke
    | CopyTokens
    | Forget
    | MarkShared
    | Nudged
    | Alert
    | Withdraw
    | Announce
    | MarkWarned
)


class Change:
    """Writes that a host stores in order, all or none. A repeated command may need none."""

    def __init__(self, *writes: Write) -> None:
        self.writes = writes

    @property
    def tables(self) -> list[Table]:
        """The tables that it creates or updates, as they are afterwards."""
        return [write.table for write in self.writes if isinstance(write, Create | Update)]

    @property
    def move(self) -> Update | None:
        """The update that plays moves, if that is what the change does."""
        first = self.writes[0] if self.writes else None
        return first if isinstance(first, Update) and first.is_move else None
