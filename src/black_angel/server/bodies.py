"""The bodies of requests and answers. The page's types are generated from them."""

import unicodedata
from datetime import datetime
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    StringConstraints,
)

from black_angel.content.shapes import Gallery
from black_angel.engine.shapes import Line, Offer, View


def _printable(name: str) -> str:
    if any(unicodedata.category(letter) == "Cc" for letter in name):
        raise ValueError("a name is one line, with no control characters")
    return name


SeatKind = Literal["human", "random", "easy", "normal", "expert"]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=24), AfterValidator(_printable)
]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(Request):
    """One seat faces Hal. A seat with no name is given one. `pack` is a pack file's text."""

    seats: list[SeatKind] = Field(min_length=1, max_length=4)
    names: list[Name] = Field(default_factory=list, max_length=4)
    advanced: StrictBool = False
    hal_start: Literal[5, 10, 15, 20] | None = None
    pack: str | None = None


class Play(Request):
    version: StrictInt
    move: str = Field(max_length=100)


class Undo(Request):
    version: StrictInt


class Seat(BaseModel):
    name: str
    kind: SeatKind


class OwnSeat(Seat):
    """A bot's seat has no token."""

    token: str | None


class OwnTable(BaseModel):
    """A table as its maker sees it in a list."""

    id: str
    seats: list[OwnSeat]
    advanced: bool
    hal_start: int | None
    current_seat: int | None
    is_over: bool
    scores: list[int]
    advances: int
    advances_to_spes: int
    updated: datetime


class LogEntry(BaseModel):
    """The lines of the game's `index`th move; entry 0 is the setup."""

    index: int
    lines: list[Line]


class TableState(BaseModel):
    """A table as one seat, or a spectator, sees it.

    `version` rises with every move and every undo. `played` is the index of the last move, so a
    kept log drops the entries past it, and those that `log` replaces.
    """

    id: str
    version: int
    seat: int | None
    seats: list[Seat]
    current_seat: int | None
    is_over: bool
    moves: list[Offer]
    can_undo: bool
    view: View
    played: int
    log: list[LogEntry]


class Problem(BaseModel):
    detail: str


class PackReport(BaseModel):
    """With no mistakes, it has the pack's `text` for a new table, and its faces."""

    mistakes: list[str]
    warnings: list[str]
    text: str | None
    gallery: Gallery | None
