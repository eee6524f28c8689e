"""The bodies of requests and answers. The page's types are generated from them."""

from datetime import datetime
from typing import Annotated, Any, Literal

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
from black_angel.content.shapes import Gallery
from black_angel.engine.shapes import View
from black_angel.present.scenes import Scene
from black_angel.present.shapes import Line, Offer
from black_angel.server.options import TableOptions

Source = Literal["dealt", "guided", "imported", "branch"]
RematchAnswer = Literal["offered", "joined", "declined"]
Path = list[str | int]
Patch = tuple[Path, Any]

# The longest that names and chat may be is the host's to set, so `Limits` checks it.
Text = Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(one_line)]
Short = Annotated[str, StringConstraints(max_length=200)]
Version = Annotated[StrictInt, Field(ge=0, lt=2**31)]


def json_text(data: object) -> str:
    return to_json(data).decode()


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Making(Request):
    passphrase: str | None = Field(None, max_length=1000)


class NewTable(Making, TableOptions):
    """A seat is `human`, `open` or a bot, and one seat alone faces Hal.

    A seat with no name is given one. `pack` is a pack file's text.
    """

    seats: list[Short] = Field(min_length=1, max_length=4)
    names: list[Text] = Field(default_factory=list, max_length=4)
    advanced: StrictBool = False
    hal_start: Literal[5, 10, 15, 20] | None = None
    pack: str | None = None


class NewGuided(Making):
    """It starts after so many of the lesson's `moves`."""

    name: Text = ""
    moves: Version = 0


class Import(Making):
    save: str


class Branch(Making):
    """`bot` takes the other people's seats."""

    index: Version
    bot: Short = "expert"


class Play(Request):
    """With `patches`, the answer is the socket's message for the move."""

    version: StrictInt
    move: str = Field(max_length=100)
    patches: StrictBool = False


class Undo(Request):
    version: StrictInt


class Remember(Request):
    """`share_screen` agrees to hold the link's seats beside those that the browser has."""

    tokens: list[Short] = Field(min_length=1, max_length=6)
    share_screen: StrictBool = False


class Invite(Request):
    """With `replace`, every earlier invitation stops working."""

    replace: StrictBool = False


class Rename(Request):
    name: Text = Field(min_length=1)


class Claim(Request):
    """With no `seat`, the first free one is taken."""

    name: Text = Field(min_length=1)
    seat: StrictInt | None = None


class StandIn(Request):
    bot: Short = "normal"
    only_if_free: StrictBool = False


class Say(Request):
    """A line that is sent again with the same `key` is stored once."""

    text: Text = Field(min_length=1)
    key: Annotated[Text, StringConstraints(max_length=64)] | None = None


class Hello(Request):
    """A socket's first message. `present` has the tokens of other seats at the same screen."""

    token: Short | None = None
    since: Version | None = None
    present: list[Short] = Field(default_factory=list, max_length=5)


class Seat(TypedDict):
    """`kind` is `human`, `open` or a bot. `stand_in` is a bot that plays for a person.

    `invited` says that the person took the seat with an invitation. `rematch` is their answer to
    the table's rematch, if they have given one.
    """

    name: str
    kind: str
    stand_in: str | None
    resigned: bool
    invited: bool
    rematch: RematchAnswer | None


class OwnSeat(Seat):
    """It has a token if this browser holds it."""

    token: str | None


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


class Link(BaseModel):
    token: str


class Claimed(OwnTable, Link):
    seat: int


class LogEntry(TypedDict):
    """The lines of the game's `index`th move, which `seat` made. Entry 0 is the setup."""

    index: int
    seat: int | None
    by_bot: bool
    lines: list[Line]


class TableFacts(TypedDict):
    """All of a `TableState` but its view.

    `version` rises with every move, undo and change of seats. `played` is the index of the last
    move, so a kept log drops the entries past it, and those that `log` replaces. `reasons` says
    why each piece that no move uses cannot be used. `winners` leaves out those who resigned, which
    the view's do not.
    """

    id: str
    version: int
    source: Source
    options: TableOptions
    seat: int | None
    seats: list[Seat]
    started: bool
    current_seat: int | None
    is_over: bool
    winners: list[int]
    moves: list[Offer]
    reasons: dict[str, str]
    can_undo: bool
    can_export: bool
    hints: bool
    rematch: str | None
    played: int
    log: list[LogEntry]
    scenes: list[Scene]


class TableState(TableFacts):
    """A table as one seat, or a spectator, sees it."""

    view: View


class Message(TypedDict):
    """With no seat, it is a notice from the server."""

    number: int
    seat: int | None
    name: str
    text: str
    time: datetime


class TableUpdate(TypedDict):
    kind: Literal["table"]
    table: TableState


class MoveUpdate(TypedDict):
    """Its view is the last message's, with each patch's value put at its path."""

    kind: Literal["move"]
    table: TableFacts
    patches: list[Patch]


class ChatUpdate(TypedDict):
    kind: Literal["chat"]
    messages: list[Message]


class PresenceUpdate(TypedDict):
    kind: Literal["presence"]
    seats: list[int]
    spectators: int


class Pong(TypedDict):
    kind: Literal["pong"]


class Tally(BaseModel):
    """A browser's finished games against one opponent. `best` is its highest score."""

    opponent: str
    games: int
    wins: int
    best: int


class ServerFacts(BaseModel):
    """Links begin with `address`, or else with the page's own."""

    address: str | None
    reachable: bool
    passphrase: bool
    bots: list[str]
    name_length: int
    chat_length: int


class Problem(BaseModel):
    detail: str


class PackReport(BaseModel):
    """With no mistakes, it has the pack's `text` for a new table, and its faces."""

    mistakes: list[str]
    warnings: list[str]
    text: str | None
    gallery: Gallery | None


Update = TableUpdate | MoveUpdate | ChatUpdate | PresenceUpdate | Pong
