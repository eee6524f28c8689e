"""The editor's requests. Each brings a pack's file or one face, and nothing is stored."""

from typing import Annotated

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from black_angel.content.editing import preview
from black_angel.content.editing.draft import Draft, copy_of
from black_angel.content.editing.forms import FaceForm, Phrase, Phrases
from black_angel.content.editing.palette import Palette, palette
from black_angel.content.face_views import show_pack
from black_angel.content.loading import ShippedName
from black_angel.content.messages import Message, as_message
from black_angel.content.schema import MAX_COUNT
from black_angel.content.shapes import Colour, Gallery
from black_angel.content.validation import differences_from_the_box
from black_angel.table.packs import refusing_mistakes

AnyFace = Annotated[FaceForm, Field(discriminator="kind")]


class PackCopy(BaseModel):
    shipped: ShippedName
    name: Phrase
    mission_names: dict[Phrase, Phrase] = Field(max_length=MAX_COUNT)


class FaceEdit(BaseModel):
    """What a face is to be. To undo an entry, it is made `ours` again."""

    id: Phrase
    form: AnyFace
    ours: bool


class PackEdit(BaseModel):
    # Any constraint makes Pydantic refuse half of a surrogate pair, which JSON cannot send back.
    file: str = Field(min_length=1)
    edit: FaceEdit | None


class FaceDraft(BaseModel):
    form: AnyFace
    colour: Colour
    actions: Phrases


class OpenedPack(TypedDict):
    """All that the editor shows. `forms` are by id, in the gallery's order, then the name."""

    file: str
    gallery: Gallery[Message]
    forms: dict[str, FaceForm]
    ours: list[str]
    warnings: list[Message]
    palette: Palette


def copied(request: PackCopy) -> OpenedPack:
    with refusing_mistakes():
        draft = copy_of(request.shipped, request.name, request.mission_names)
    return _opened(draft, draft.text())


def edited(request: PackEdit) -> OpenedPack:
    """Returns the pack after the edit. With none, its file stays as it was written."""
    with refusing_mistakes():
        draft = Draft.read(request.file)
        if request.edit is None:
            return _opened(draft, request.file)
        draft = draft.edited(request.edit.id, request.edit.form, request.edit.ours)
    return _opened(draft, draft.text())


def previewed(request: FaceDraft) -> preview.FacePreview:
    return preview.preview(request.form, request.colour, request.actions)


def _opened(draft: Draft, file: str) -> OpenedPack:
    return {
        "file": file,
        "gallery": show_pack(draft.pack, as_message),
        "forms": draft.forms,
        "ours": draft.ours,
        "warnings": differences_from_the_box(draft.pack),
        "palette": palette(tuple(draft.record.actions)),
    }
