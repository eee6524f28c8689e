"""The requests and answers about deals that can be played more than once.

Links hold these deals, so a field is never renamed or removed, and a new one needs a default.
"""

import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool

from black_angel.table.looks import NO_WISH, Look
from black_angel.table.options import ToBeat
from black_angel.table.schemas import Creation, Request, Short, Text

_LONGEST_PART = 500_000


class KeyedDeal(Request):
    """The deal that a `key` of chance makes. Of its `seats`, one is `human` and the rest are bots.

    `pack` is a pack's JSON, unless it is the standard one. `origin` is the snapshot at which the
    game begins, unless that is the setup.
    """

    kind: Literal["keyed"]
    key: str = Field(pattern="^[0-9a-f]{64}$")
    seats: list[Short] = Field(min_length=1, max_length=4)
    advanced: StrictBool
    hal_start: Literal[5, 10, 15, 20] | None
    pack: str | None = Field(None, max_length=_LONGEST_PART)
    origin: str | None = Field(None, max_length=_LONGEST_PART)


class DailyDeal(Request):
    kind: Literal["daily"]
    date: datetime.date


class ChallengeDeal(Request):
    kind: Literal["challenge"]
    id: Short


Deal = Annotated[KeyedDeal | DailyDeal | ChallengeDeal, Field(discriminator="kind")]


class NewDeal(Creation):
    """A table at which one person plays a deal.

    A daily deal is `practice` if its day has passed for them, though it may not have elsewhere.
    """

    deal: Deal
    name: Text = ""
    look: Look = NO_WISH
    to_beat: ToBeat | None = None
    practice: StrictBool = False


class PlayedDeal(BaseModel):
    """A finished game's deal. Its person's `score` is null if a bot played any of it for them."""

    deal: Deal
    score: int | None
