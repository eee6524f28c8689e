"""A table's options: what its maker chose, beyond the game that is dealt."""

from datetime import date
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

SHORTEST_TURN = 10
LONGEST_TURN = 30 * 24 * 60 * 60


class Choices(BaseModel):
    """The options that the maker of any table may choose.

    `hints` says whether people may ask for hints. With null, only a table's one person may.
    `turn_seconds` is the time that a person has for each turn.
    """

    model_config = ConfigDict(frozen=True)

    hints: StrictBool | None = None
    turn_seconds: Annotated[StrictInt, Field(ge=SHORTEST_TURN, le=LONGEST_TURN)] | None = None


class ToBeat(BaseModel):
    """A score that was made on the same deal. The `name` of whoever made it may be empty."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str = Field(max_length=200)
    score: Annotated[StrictInt, Field(ge=0, le=1_000_000_000)]


class TableOptions(Choices):
    """The options, stored as one JSON object, so a new one needs a default and no migration.

    Only a club's table has the `club`'s id and a `title`, and may be `rated`. The rest belong to
    one deal: the date of a `daily` deal, which is `practice` unless it is the try that counts,
    the id of a `challenge`, and a score `to_beat`.
    """

    club: str | None = None
    title: str = ""
    rated: bool = False
    daily: date | None = None
    practice: bool = False
    challenge: str | None = None
    to_beat: ToBeat | None = None

    @property
    def is_first_try(self) -> bool:
        """Whether this is the try at a daily deal that counts."""
        return self.daily is not None and not self.practice

    def for_a_new_deal(self) -> "TableOptions":
        """Returns the options without those that belong to one deal."""
        dropped = {"daily", "practice", "challenge", "to_beat"}
        return TableOptions(**self.model_dump(exclude=dropped))
