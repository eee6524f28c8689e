"""The requests and answers that every host shares. The page's types are generated from them.

An answer's type parameters are those of its `Form`. With none given, it is the English one.
"""

from datetime import datetime
from typing import Annotated, Any, Generic, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    StringConstraints,
)
from pydantic_core import to_json
from typing_extensions import TypedDict

from black_angel.content.schema import one_line
from black_angel.content.shapes import Said
from black_angel.engine.shapes import View
from black_angel.present.forms import LogLine
from black_angel.present.scenes import Scene
from black_angel.present.shapes import Offer, Phrase
from black_angel.table.looks import NO_WISH, Look
from black_angel.table.options import Choices, TableOptions

Source = Literal["dealt", "guided", "imported", "branch", "seeded", "daily", "challenge"]
RematchAnswer = Literal["offered", "joined", "declined"]
Path = list[str | int]
Patch = tuple[Path, Any]

# The longest that names and chat may be is the host's to set, so they have no limit here.
Text = Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(one_line)]
Short = Annotated[str, StringConstraints(max_length=200)]
TITLE_LENGTH = 60
Title = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=TITLE_LENGTH), AfterValidator(one_line)
]
Version = Annotated[StrictInt, Field(ge=0, lt=2**31)]


def json_text(data: object) -> str:
    return to_json(data).decode()


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Creation(Request):
    """A request for a new table. Only a server can have a passphrase."""

    passphrase: str | None = Field(None, max_length=1000)


class NewTable(Creation, Choices):
    """A new deal. A seat is `human`, `open` or a bot, and one seat alone faces Hal.

    A seat with no name is given one. `pack` is a pack file's text. `look` is the first person's.
    A `seed` deals what `Game.new` deals with it, and is only for a table with one person.
    """

    seats: list[Short] = Field(min_length=1, max_length=4)
    names: list[Text] = Field(default_factory=list, max_length=4)
    advanced: StrictBool = False
    hal_start: Literal[5, 10, 15, 20] | None = None
    pack: str | None = None
    seed: Short | None = None
    look: Look = NO_WISH


class NewClubTable(NewTable):
    """A club's table. `members` goes by seat: an id for a `human` one, and otherwise null."""

    members: list[Short | None] = Field(max_length=4)
    title: Title = ""
    rated: StrictBool = False


class NewGuided(Creation):
    """A guided game, which starts after so many of the lesson's `moves`."""

    name: Text = ""
    moves: Version = 0
    look: Look = NO_WISH


class Import(Creation, Choices):
    """A save's text. `names` are by seat, for the people whom the save does not name."""

    save: str
    names: list[Text] = Field(default_factory=list, max_length=4)


class Branch(Creation):
    """A copy of a finished game after `index` moves, with `bot` in the other people's seats."""

    index: Version
    bot: Short = "expert"


class NextLevel(Creation):
    """A new deal of a finished game, with Hal on `hal_start`, or with `bot` in every bot's seat."""

    hal_start: Literal[5, 10, 15, 20] | None = None
    bot: Short | None = None


class PlayMove(Request):
    """A `Play` command. With `patches`, the answer is the socket's message for it."""

    version: StrictInt
    move: str = Field(max_length=100)
    patches: StrictBool = False
    times: Annotated[StrictInt, Field(ge=1, le=3)] = 1
    shortcuts: StrictBool = False
    after: str | None = Field(None, max_length=100)


class UndoMove(Request):
    version: StrictInt
    restart: StrictBool = False


class RedoMove(Request):
    version: StrictInt


class AskHint(Request):
    """A request for a hint. To keep to the last hint's plan, send its `then` as `following`."""

    version: Version
    following: list[Short] = Field(default_factory=list, max_length=200)


class NewName(Request):
    name: Text = Field(min_length=1)


class StandIn(Request):
    bot: Short = "normal"
    only_if_free: StrictBool = False


class Seat(TypedDict):
    """Who has a seat. `kind` is `human`, `open` or a bot. A `stand_in` plays for a person.

    `invited` says that the person took the seat with an invitation. `rematch` is their answer to
    the table's rematch, if they have given one. If their time ran out, the stand-in plays one turn
    because they are `late`, or until they return because they are `absent`.
    """

    name: str
    kind: str
    stand_in: str | None
    resigned: bool
    invited: bool
    rematch: RematchAnswer | None
    look: Look
    late: bool
    absent: bool


class ClockFace(TypedDict):
    """A clock as it stood when this was sent. `seat` and `seconds_left` are null while bots play.

    `pause_seconds` is what is left of a pause, or else how long one may last.
    """

    seat: int | None
    seconds_left: float | None
    paused_by: int | None
    pause_seconds: int
    pauses_left: list[int]


class OwnSeat(Seat):
    """A seat, with its token if this browser holds it."""

    token: str | None


class Summary(TypedDict):
    """The fields of an `OwnTable` that come from its position."""

    advanced: bool
    hal_start: int | None
    current_seat: int | None
    is_over: bool
    scores: list[int]
    winners: list[int]
    advances: int
    advances_to_spes: int


class OwnTable(BaseModel):
    """A table in a browser's list. Of a damaged one, only the first four fields are known."""

    id: str
    updated: datetime
    hosting: bool
    damaged: bool
    host_token: str | None
    invitation: str | None
    seats: list[OwnSeat]
    source: Source
    rematch: str | None
    started: bool
    advanced: bool
    hal_start: int | None
    current_seat: int | None
    is_over: bool
    scores: list[int]
    winners: list[int]
    advances: int
    advances_to_spes: int
    options: TableOptions | None = None
    clock: ClockFace | None = None


class LogEntry(TypedDict, Generic[LogLine]):
    """The lines of the game's `index`th move, which `seat` made. Entry 0 is the setup."""

    index: int
    seat: int | None
    by_bot: bool
    lines: list[LogLine]


class TableFacts(TypedDict, Generic[Said, Phrase, LogLine]):
    """All of a `TableState` but its view.

    `version` rises with every move, undo and change of seats. `played` is the index of the last
    move, so a kept log drops the entries past it, and those that `log` replaces. `reasons` says
    why each piece that no move uses cannot be used. `winners` leaves out those who resigned or are
    absent, which the view's do not.
    """

    id: str
    version: int
    source: Source
    options: TableOptions
    clock: ClockFace | None
    seat: int | None
    seats: list[Seat]
    started: bool
    current_seat: int | None
    is_over: bool
    winners: list[int]
    moves: list[Offer[Phrase]]
    reasons: dict[str, Said]
    can_undo: bool
    can_redo: bool
    can_export: bool
    hints: bool
    rematch: str | None
    played: int
    log: list[LogEntry[LogLine]]
    scenes: list[Scene[Said]]


class TableState(TableFacts[Said, Phrase, LogLine]):
    """A table as one seat, or a spectator, sees it."""

    view: View[Said]


class TableUpdate(TypedDict, Generic[Said, Phrase, LogLine]):
    kind: Literal["table"]
    table: TableState[Said, Phrase, LogLine]


class MoveUpdate(TypedDict, Generic[Said, Phrase, LogLine]):
    """A move. Its view is the last message's, with each patch's value put at its path."""

    kind: Literal["move"]
    table: TableFacts[Said, Phrase, LogLine]
    patches: list[Patch]


class RecordRow(BaseModel):
    """A player's finished games against one `bot`, or against Hal on `hal_start`.

    `best` is their highest score.
    """

    bot: str | None
    hal_start: int | None
    games: int
    wins: int
    best: int
