"""Checks and shows one face while it is being built, without its pack."""

from inspect import unwrap
from typing import NotRequired, cast

from typing_extensions import TypedDict

from black_angel.content import face_views
from black_angel.content.editing.draft import Draft, shipped_draft
from black_angel.content.editing.entries import entry_of
from black_angel.content.editing.forms import FaceForm
from black_angel.content.editing.places import NAME, Place
from black_angel.content.messages import Message, as_message
from black_angel.content.pack import PackError
from black_angel.content.shapes import (
    Colour,
    EffectView,
    MissionView,
    RavagerView,
    TileView,
)
from black_angel.content.terms import COLOURS

# By a form's kind, the face of the standard pack whose place it takes to be checked.
_STAND_INS = {
    "mission": "{}-1",
    "starting-tile": "starting-{}",
    "tile": "tile-{}-1",
    "advanced-tile": "advanced-1",
    "ravager": "ravager-1",
    "strip": "strip-1",
    "hal-card": "hal-1",
    "bonus": "bonus-1",
}


class FacePreview(TypedDict):
    """Why a face cannot be, or else its view. The palette has all that the other kinds show."""

    mistakes: list[Message]
    mission: NotRequired[MissionView[Message]]
    tile: NotRequired[TileView[Message]]
    ravager: NotRequired[RavagerView[Message]]
    bonus: NotRequired[EffectView[Message]]


def preview(form: FaceForm, colour: Colour, actions: list[str]) -> FacePreview:
    """Returns what the checker and the gallery make of a face, in a pack with these `actions`."""
    standard = shipped_draft("standard")
    kind = form["kind"]
    id = _STAND_INS.get(kind, kind).format(colour)
    place = standard.places.get(id, Place(NAME))
    data = place.written({**standard.data, "actions": actions}, entry_of(form, colour))
    try:
        pack = Draft.checked(data).pack
    except PackError as error:
        # Their places are the stand-in's.
        return {"mistakes": [cast(Message, told["args"]["reason"]) for told in error.messages]}
    # The views' caches are passed by, as they would keep a whole pack for each tap.
    if kind == "mission":
        card = pack.missions[COLOURS.index(colour)][0]
        return {"mistakes": [], "mission": unwrap(face_views.show_mission)(pack, card, as_message)}
    if kind == "ravager":
        ravager = unwrap(face_views.show_ravager)(pack.ravagers[0], as_message)
        return {"mistakes": [], "ravager": ravager}
    if kind == "bonus":
        return {"mistakes": [], "bonus": face_views.show_effect(pack.bonuses[0], as_message)}
    for tile in pack.all_tiles:
        if tile.id == id:
            return {"mistakes": [], "tile": unwrap(face_views.show_tile)(pack, tile, as_message)}
    return {"mistakes": []}
