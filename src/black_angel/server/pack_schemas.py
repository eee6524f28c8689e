"""The requests and answers about the packs that a player keeps."""

from datetime import datetime
from typing import Annotated

from pydantic import StringConstraints

from black_angel.table.packs import PackSummary
from black_angel.table.schemas import Creation, Request, Version

# Any constraint makes Pydantic refuse half of a surrogate pair, which no database would take.
File = Annotated[str, StringConstraints(min_length=1)]


class StoredPack(PackSummary):
    """A pack in its player's list. Its `version` rises with every change."""

    id: str
    version: int
    changed: datetime


class StoredPackFile(StoredPack):
    file: str


class AddPack(Creation):
    file: File


class WritePack(Request):
    """A new text for the pack, in place of the one that it had at `version`."""

    version: Version
    file: File
