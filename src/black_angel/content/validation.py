"""Says what is wrong with a pack, and where, in the pack's own words."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from black_angel.content import phrases, short_forms
from black_angel.content.messages import Message, msg, verbatim
from black_angel.content.pack import Pack, PackError
from black_angel.content.schema import MAX_COUNT, PackRecord
from black_angel.content.suggestions import misspelt_from, unknown
from black_angel.content.terms import ACTIONS, COLOURS, MAX_MISSIONS
from black_angel.content.toml_lines import Place
from black_angel.content.toml_reader import Lines

Mistake = tuple[Place, Message]

MOST_LISTED = 500

# By the key of a list within an entry, the number of its first item.
_FIRST_ITEMS = {"front": 0, "back": 0, "technologies": 1, "display": 1, "ours": 1}
_OF_EACH_COLOUR = {
    "starting_tiles": (1, 1),
    "tiles": (1, MAX_COUNT // 3),
    "missions": (4, MAX_MISSIONS),
}
_LACKS = ("pack-missing", "pack-too-few", "pack-colour-range")


def check(data: Any, lines: object = None) -> tuple[PackRecord | None, list[Message]]:
    """Returns the record if it has no mistake, and each that it has, in the file's order.

    With the `lines` that `read_toml` gives, each mistake has its line.
    """
    record = None
    found: list[Mistake] = []
    misspelt: set[Place] = set()
    try:
        record = PackRecord.model_validate(data, context=_actions(data))
    except ValidationError as error:
        for fault in error.errors()[:MOST_LISTED]:
            place = fault["loc"]
            if fault["type"] == "extra_forbidden":
                key, keys = str(place[-1])[:40], _keys_at(place[:-1])
                if meant := misspelt_from(key, keys):
                    misspelt.add((*place[:-1], meant))
                found.append((place, unknown("key", key, keys)))
            else:
                found.append((place, _reason(fault["type"], fault.get("ctx", {}))))
    if isinstance(data, dict):
        found += _across_fields(data, misspelt)
    # A key that is only misspelt is not missing as well, and its list is not too short.
    found = [
        (place, reason)
        for place, reason in found
        if place not in misspelt or reason["id"] not in _LACKS
    ]
    found.sort(key=lambda mistake: _line(lines, mistake[0]))
    told = [_told(data, lines, *mistake) for mistake in found[:MOST_LISTED]]
    return None if told else record, told


def _short(shorten: Callable[[str], str], phrase: object) -> str:
    """Returns the short form of what may be any value, or "" if it has none."""
    if isinstance(phrase, str) and len(phrase.strip()) <= short_forms.MAX_LENGTH:
        with suppress(PackError):
            return shorten(phrase.strip())
    return ""


def _actions(data: Any) -> tuple[str, ...]:
    """Returns the pack's actions in their order, or none if they have a mistake."""
    listed = _part(data, ["actions"])
    if not isinstance(listed, list) or len(listed) != ACTIONS:
        return ()
    actions = tuple(_short(short_forms.action, phrase) for phrase in listed)
    return actions if {*actions} == {*phrases.ACTIONS} else ()


def _reason(kind: str, context: dict[str, Any]) -> Message:
    """Returns the message for one of pydantic's kinds of error, or for the schema's own."""
    match kind:
        case "mistake":
            reason: Message = context["reason"]
            return reason
        case "missing":
            return msg("pack-missing")
        case "string_type":
            return msg("pack-not-text")
        case "string_too_short":
            return msg("pack-empty")
        case "string_too_long":
            return msg("pack-text-too-long", most=context["max_length"])
        case "list_type":
            return msg("pack-not-list")
        case "model_type":
            return msg("pack-not-table")
        case "too_short":
            return msg("pack-too-few", n=context["actual_length"], least=context["min_length"])
        case "too_long":
            return msg("pack-too-many", most=context["max_length"])
        case "greater_than_equal":
            return msg("pack-too-low", least=context["ge"])
        case "less_than_equal":
            return msg("pack-too-high", most=context["le"])
        case _:
            return msg("pack-not-whole-number")


def _keys_at(place: Place) -> list[str]:
    model: Any = PackRecord
    for key in (step for step in place if isinstance(step, str)):
        model = model.model_fields[key].annotation
        # A list of records, or a record that may be left out.
        model = next(iter(get_args(model)), model)
    assert issubclass(model, BaseModel)
    return list(model.model_fields)


def _entries(data: dict[str, Any], section: str) -> list[dict[str, Any]]:
    entries = data.get(section)
    if not isinstance(entries, list):
        return []
    return [entry if isinstance(entry, dict) else {} for entry in entries[: MAX_COUNT + 1]]


def _across_fields(data: dict[str, Any], misspelt: set[Place]) -> Iterator[Mistake]:
    """Checked apart from the fields, so that a mistake in one does not hide these."""
    for index, card in enumerate(_entries(data, "missions")):
        keys = {*card, *(place[2] for place in misspelt if place[:2] == ("missions", index))}
        if card and ("activation" in keys) == ("neutralization" in keys):
            yield ("missions", index), msg("pack-one-kind-of-mission")
        elif "activation" in keys and "visitor" in keys:
            yield ("missions", index, "visitor"), msg("pack-visitor-on-activation")
    for index, card in enumerate(_entries(data, "hal_cards")):
        a, b = (_short(short_forms.hal_half, card.get(half)) for half in "ab")
        if a and b and (colour := _colour_of_half(a)) == _colour_of_half(b):
            reason = msg("pack-halves-of-one-colour", a=repr(a), b=repr(b), colour=colour)
            yield ("hal_cards", index), reason
    for section, (least, most) in _OF_EACH_COLOUR.items():
        shown = [
            _short(short_forms.colour, entry.get("colour")) for entry in _entries(data, section)
        ]
        unread = sum(name not in COLOURS for name in shown)
        for name in COLOURS if isinstance(data.get(section), list) else ():
            if not least - unread <= (count := shown.count(name)) <= most:
                reason = (
                    msg("pack-colour-range", n=count, colour=name, least=least, most=most)
                    if least < most
                    else msg("pack-colour-count", n=count, colour=name, wanted=least)
                )
                yield (section,), reason


def _colour_of_half(half: str) -> str:
    return COLOURS[phrases.ACTIONS[phrases.HAL_HALVES[half][0]].colour]


def _part(data: Any, place: Sequence[int | str]) -> Any:
    with suppress(LookupError, TypeError):
        for step in place:
            data = data[step]
        return data
    return None


def _line(lines: object, place: Place) -> int:
    return lines.of(place) if isinstance(lines, Lines) else 0


def _told(data: Any, lines: object, place: Place, reason: Message) -> Message:
    line = _line(lines, place)
    names = [msg("pack-line", line=line)] if line else []
    for depth, step in enumerate(place):
        if isinstance(step, str):
            names.append(verbatim(step[:40] if step.isprintable() else ascii(step[:40])))
        elif depth == 1:
            names[-1] = _entry_name(data, str(place[0]), step)
        else:
            key = str(place[depth - 1])
            names.append(msg("pack-item", key=key, number=step + _FIRST_ITEMS[key]))
    where = reduce(_within, names) if names else msg("pack-whole")
    return msg("pack-mistake", place=where, reason=reason)


def _entry_name(data: Any, section: str, index: int) -> Message:
    entry = msg("pack-entry", section=section, number=index + 1)
    name = _part(data, (section, index, "name"))
    if not isinstance(name, str) or not name.strip():
        return entry
    return msg("pack-entry-named", entry=entry, name=repr(name.strip()[:60]))


def _within(outer: Message, inner: Message) -> Message:
    return msg("pack-within", outer=outer, inner=inner)


def differences_from_the_box(pack: Pack) -> list[Message]:
    """Returns a warning for each kind of piece of which the pack and the box have other numbers."""
    counts = [
        *(("missions", name, len(pack.missions[c]), 20) for c, name in enumerate(COLOURS)),
        *(("tiles", name, len(pack.tiles[c]), 16) for c, name in enumerate(COLOURS)),
        ("advanced_tiles", "", len(pack.advanced_tiles), 16),
        ("ravagers", "", len(pack.ravagers), 30),
        ("strips", "", len(pack.strip_faces) // 2, 7),
        ("hal_cards", "", len(pack.hal_cards), 12),
    ]
    return [
        msg("pack-differs", pieces=msg("pack-pieces", section=section, colour=colour), n=n, box=box)
        for section, colour, n, box in counts
        if n != box
    ]
