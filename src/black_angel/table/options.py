"""A table's options: what its maker chose, beyond the game that is dealt."""

from pydantic import BaseModel, ConfigDict, StrictBool


class TableOptions(BaseModel):
    """The options, stored as one JSON object, so a new one needs a default and no migration.

    `hints` says whether people may ask for hints. With null, only a table's one person may.
    """

    model_config = ConfigDict(frozen=True)

    hints: StrictBool | None = None
