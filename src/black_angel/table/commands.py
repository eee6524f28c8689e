"""Everything that can be asked of a table that exists. `apply` carries them out.

Where a command needs more than the table, the host looks that up and puts it in the command.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from black_angel.table.looks import NO_WISH, Look
from black_angel.table.table import Entry, Table


@dataclass(frozen=True)
class Play:
    """Makes a move, given in notation, at one version of the table.

    A Mission's use may be made several `times`. With `shortcuts`, free tiles then fire too.
    The move may come `after` one of the same seat's that reveals nothing.
    """

    version: int
    move: str
    times: int = 1
    shortcuts: bool = False
    after: str | None = None


@dataclass(frozen=True)
class Undoable:
    """A move that revealed nothing. The first of a `Play` has the snapshot from `before` it."""

    entry: Entry
    before: str | None


@dataclass(frozen=True)
class Undo:
    """Takes back the moves of the last `Play`, or with `restart` all that can be taken back.

    `kept` has each of the table's undoable moves, oldest first.
    """

    version: int
    kept: Sequence[Undoable]
    restart: bool = False


@dataclass(frozen=True)
class Redo:
    """Plays again what was last undone."""

    version: int


@dataclass(frozen=True)
class Claim:
    """Takes a free seat, or with no `seat` the first. `held` are the roles that the asker has.

    `member` is the asker, if they are in the table's club.
    """

    name: str
    seat: int | None = None
    held: Collection[int] = ()
    look: Look = NO_WISH
    member: str | None = None


@dataclass(frozen=True)
class Rename:
    """Changes the asker's own name."""

    name: str


@dataclass(frozen=True)
class ChooseLook:
    """Changes the asker's own colour and emblem."""

    look: Look


@dataclass(frozen=True)
class Vacate:
    """Frees a person's seat before the first move."""

    seat: int


@dataclass(frozen=True)
class Invite:
    """Gives the host an invitation. If `replacing`, every earlier one stops working."""

    replacing: bool = False


@dataclass(frozen=True)
class ReplaceLink:
    """Replaces a seat's tokens with a new one. They also open the `other_tables`, by id."""

    seat: int
    other_tables: Collection[str] = ()


@dataclass(frozen=True)
class ReplaceHostLink:
    """Replaces the tokens of the host, and of the `seats` that the host's link opens too.

    They also open the `other_tables`, by id.
    """

    seats: Collection[int] = ()
    other_tables: Collection[str] = ()


@dataclass(frozen=True)
class HandToBot:
    """Gives a free seat to a bot, or has one stand in for a person."""

    seat: int
    bot: str
    only_if_free: bool = False


@dataclass(frozen=True)
class HandBack:
    """Returns a seat to the person for whom a bot has stood in."""

    seat: int


@dataclass(frozen=True)
class Resign:
    """Gives up the asker's game. A bot plays on, and cannot win it for them."""


@dataclass(frozen=True)
class Pause:
    """Stops the clock for a while. Moves can still be made."""


@dataclass(frozen=True)
class Resume:
    """Ends a pause."""


@dataclass(frozen=True)
class Nudge:
    """Reminds the person who is awaited."""


@dataclass(frozen=True)
class Say:
    """Adds a line to the chat. One that is sent again with the same `key` is stored once."""

    text: str
    key: str | None = None


@dataclass(frozen=True)
class Rematch:
    """Offers a rematch, or joins the `rematch` that the table already has.

    `has_seat` is False if the asker has lost their seat at the rematch, which another may now have.
    """

    rematch: Table | None
    has_seat: bool = True


@dataclass(frozen=True)
class DeclineRematch:
    """Gives the asker's seat at the `rematch` to a bot, unless `has_seat` is False.

    `entries` are the rematch's log.
    """

    rematch: Table | None
    entries: Sequence[Entry] = ()
    has_seat: bool = True


Command = (
    Play
    | Undo
    | Redo
    | Claim
    | Rename
    | ChooseLook
    | Vacate
    | Invite
    | ReplaceLink
    | ReplaceHostLink
    | HandToBot
    | HandBack
    | Resign
    | Pause
    | Resume
    | Nudge
    | Say
    | Rematch
    | DeclineRematch
)
