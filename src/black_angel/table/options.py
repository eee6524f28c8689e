"""A table's options: what its maker chose, beyond the game that is dealt."""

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


class TableOptions(Choices):
    """The options, stored as one JSON object, so a new one needs a default and no migration.

    Only a club's table has the `club`'s id and a `title`, and may be `rated`.
    """

    club: str | None = None
    title: str = ""
    rated: bool = False
