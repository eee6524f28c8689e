"""A pack that is being entered. It is always a whole pack, and is kept as its file."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

import tomli_w

from black_angel.content.building import build_pack
from black_angel.content.editing.entries import entry_of, form_of
from black_angel.content.editing.forms import FaceForm
from black_angel.content.editing.places import NAME, Data, Place, places_in
from black_angel.content.loading import SHIPPED, ShippedName, shipped_text
from black_angel.content.messages import msg
from black_angel.content.pack import Pack, PackError
from black_angel.content.schema import PackRecord
from black_angel.content.toml_reader import read_toml
from black_angel.content.validation import check

_HEADING = "# A pack for Black Angel. Open it in the game's gallery to edit it or play it.\n\n"


@dataclass(frozen=True)
class Draft:
    record: PackRecord

    @classmethod
    def checked(cls, data: Data, lines: object = None) -> Self:
        record, mistakes = check(data, lines)
        if record is None:
            raise PackError(*mistakes)
        return cls(record)

    @classmethod
    def read(cls, text: str) -> Self:
        return cls.checked(*read_toml(text))

    @cached_property
    def data(self) -> Data:
        return self.record.model_dump(exclude_none=True)

    @cached_property
    def pack(self) -> Pack:
        return build_pack(self.record)

    @cached_property
    def places(self) -> dict[str, Place]:
        return places_in(self.data)

    @cached_property
    def forms(self) -> dict[str, FaceForm]:
        """The form of every face, and of the pack's name."""
        places = {**self.places, NAME: Place(NAME)}
        return {id: form_of(place.section, place.read(self.data)) for id, place in places.items()}

    @cached_property
    def ours(self) -> list[str]:
        """The faces that the owner has not entered.

        If the file does not say, they are those that a shipped pack has in the same place.
        """
        if self.record.editor is not None:
            listed = set(self.record.editor.ours)
            return [id for id in self.places if id in listed]
        return max((self._shared_with(shipped_draft(name)) for name in SHIPPED), key=len)

    def _shared_with(self, other: "Draft") -> list[str]:
        return [id for id in self.places if self.forms[id] == other.forms.get(id)]

    def text(self) -> str:
        """Returns the pack's file."""
        return _HEADING + tomli_w.dumps({**self.data, "editor": {"ours": self.ours}})

    def edited(self, id: str, form: FaceForm, ours: bool = False) -> Self:
        """Returns the draft with this face in place of the one with the id, or raises PackError."""
        if id not in self.forms or self.forms[id]["kind"] != form["kind"]:
            raise PackError(msg("pack-no-such-face"))
        data = self.data
        # A face that is only confirmed keeps its own words.
        if form != self.forms[id]:
            place = self.places.get(id, Place(NAME))
            old = place.read(data)
            colour = old.get("colour") if isinstance(old, dict) else None
            data = place.written(data, entry_of(form, colour))
        marked = [other for other in self.ours if other != id] + [id] * ours
        return self.checked({**data, "editor": {"ours": marked}})


@cache
def shipped_draft(name: ShippedName) -> Draft:
    return Draft.read(shipped_text(name))


def copy_of(shipped: ShippedName, name: str, mission_names: Mapping[str, str]) -> Draft:
    """Returns a draft in which every face is still ours.

    `mission_names` are by id, in the owner's language, since nothing translates a user's pack.
    """
    source = shipped_draft(shipped)
    data = {**source.data, NAME: name, "editor": {"ours": list(source.places)}}
    for id, place in source.places.items():
        if place.section == "missions" and id in mission_names:
            data = place.written(data, {**place.read(data), "name": mission_names[id]})
    return Draft.checked(data)
