"""Checks a pack file before a table is made with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic

from pydantic import BaseModel

from black_angel.content.face_views import show_pack
from black_angel.content.loading import SHIPPED, parse_pack, shipped_pack
from black_angel.content.messages import Message, Say, msg
from black_angel.content.pack import Pack, PackError
from black_angel.content.shapes import Gallery, Said
from black_angel.content.toml_reader import decode
from black_angel.content.validation import differences_from_the_box
from black_angel.table.errors import Refusal


class PackReport(BaseModel, Generic[Said]):
    """What is wrong with a pack. With no mistakes, it has the pack's `text` and its faces."""

    mistakes: list[Message]
    warnings: list[Message]
    text: str | None
    gallery: Gallery[Said] | None


def check_pack(content: bytes, say: Say[Said]) -> PackReport[Said]:
    """Returns the report on a file, given as it was saved."""
    try:
        text = decode(content)
        pack = parse_pack(text)
    except PackError as error:
        return PackReport(mistakes=error.messages, warnings=[], text=None, gallery=None)
    warnings = differences_from_the_box(pack)
    gallery = show_pack(pack, say)
    # Validation would hold the gallery to the English form, which is the type's default.
    return PackReport.model_construct(mistakes=[], warnings=warnings, text=text, gallery=gallery)


class PackSummary(BaseModel):
    """A pack in a list: its name, and how many of its `faces` its owner has entered."""

    name: str
    entered: int
    faces: int


def summary_of(text: str) -> PackSummary:
    """Returns the summary of a pack file's text, or refuses with its first mistake."""
    # Imported here, so that the static site starts without it.
    from black_angel.content.editing.draft import Draft

    with refusing_mistakes():
        draft = Draft.read(text)
    faces = len(draft.places)
    return PackSummary(name=draft.record.name, entered=faces - len(draft.ours), faces=faces)


def playable(text: str) -> Pack:
    """Returns the pack of a file's text or of a shipped name, or refuses with its first mistake."""
    if (name := text.lower()) in SHIPPED:
        return shipped_pack(name)
    with refusing_mistakes():
        return parse_pack(text)


@contextmanager
def refusing_mistakes() -> Iterator[None]:
    try:
        yield
    except PackError as error:
        first, *others = error.messages
        raise Refusal(422, msg("refusal-bad-pack", mistake=first, more=len(others))) from None
