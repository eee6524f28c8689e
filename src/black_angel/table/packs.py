"""Checks a pack file before a table is made with it."""

from typing import Generic

from pydantic import BaseModel

from black_angel.content.face_views import show_pack
from black_angel.content.loading import parse_pack
from black_angel.content.messages import Message, Say
from black_angel.content.pack import PackError
from black_angel.content.shapes import Gallery, Said
from black_angel.content.toml_reader import decode
from black_angel.content.validation import differences_from_the_box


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
