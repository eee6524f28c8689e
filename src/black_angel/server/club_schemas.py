"""The requests and answers about clubs."""

from datetime import date, datetime

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from black_angel.table.looks import NO_WISH, Look
from black_angel.table.schemas import Creation, OwnTable, Request, Text, Title


class NewClub(Creation):
    """A club's `name`, and the name in it of its first `member`, who is the asker."""

    name: Title
    member: Text


class JoinClub(Request):
    """The name by which the asker will be known in the club."""

    member: Text


class RenameClub(Request):
    name: Title


class TakeClubSeat(Request):
    look: Look = NO_WISH


class ClubName(BaseModel):
    """A club, as a list shows it, or an invitation. `open_tables` have a seat for the asker."""

    id: str
    name: str
    members: int
    is_member: bool
    open_tables: int = 0


class Member(TypedDict):
    id: str
    name: str


class ClubPlace(TypedDict):
    """A seat's result. `player` is null for a bot or a guest, and a deleted one's `name` is empty.

    A seat that `forfeited` resigned, or was absent at the end.
    """

    player: str | None
    name: str
    bot: str | None
    score: int
    place: int
    forfeited: bool


class ClubGame(TypedDict):
    """A finished game, with its best place first. `table` is null once that is deleted."""

    table: str | None
    title: str
    rated: bool
    advanced: bool
    finished: datetime
    places: list[ClubPlace]


class Standing(TypedDict):
    """A member's rated games. `mu` and `sigma` are OpenSkill's, and `rating` follows from them."""

    player: str
    name: str
    rank: int
    rating: int
    mu: float
    sigma: float
    games: int
    wins: int


class DailyScore(TypedDict):
    """A member's first try at a daily deal. It has a `score` if they played it to the end."""

    player: str
    date: date
    score: int | None
    hinted: bool


class Club(BaseModel):
    """A club as the member `you` sees it. The first of its `members` runs it.

    `tables` are unfinished. `results` has a page of its `games`, the latest first.
    """

    id: str
    name: str
    you: str
    members: list[Member]
    tables: list[OwnTable]
    games: int = Field(ge=0)
    results: list[ClubGame]
    standings: list[Standing]
