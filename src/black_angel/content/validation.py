"""Says what is wrong with a pack, and where, in the pack's own words."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from black_angel.content import phrases
from black_angel.content.pack import Pack
from black_angel.content.schema import MAX_COUNT, PackRecord
from black_angel.content.terms import COLOURS, MAX_MISSIONS

Place = tuple[int | str, ...]
Mistake = tuple[Place, str]

MOST_LISTED = 500

_ENTRIES = {
    "missions": "Mission",
    "tiles": "tile",
    "starting_tiles": "starting tile",
    "advanced_tiles": "advanced tile",
    "ravagers": "Ravager",
    "strips": "strip",
    "hal_cards": "Hal's card",
    "actions": "action",
    "bonuses": "bonus",
}
_ITEMS = {
    "front": ("lane", 0),
    "back": ("lane", 0),
    "technologies": ("icon", 1),
    "display": ("space", 1),
}
_OF_EACH_COLOUR = {
    "starting_tiles": (1, 1),
    "tiles": (1, MAX_COUNT // 3),
    "missions": (4, MAX_MISSIONS),
}
_REASONS = {
    "missing": "it is missing",
    "string_type": "it must be text, in quotes",
    "string_too_short": "it is empty",
    "string_too_long": "it is over the limit of {max_length} characters",
    "list_type": "it must be a list, in square brackets",
    "model_type": "it must be a table of keys and values",
    "too_short": "there are {actual_length}, and there must be at least {min_length}",
    "too_long": "there are more than the limit of {max_length}",
    "greater_than_equal": "it must be at least {ge}",
    "less_than_equal": "it is over the limit of {le}",
    "value_error": "{error}",
}


def check(data: Any, lines: object = None) -> tuple[PackRecord | None, list[str]]:
    """The record if it has no mistake, and a line for each that it has, in the file's order."""
    record = None
    found: list[Mistake] = []
    misspelt: set[Place] = set()
    try:
        record = PackRecord.model_validate(data)
    except ValidationError as error:
        for fault in error.errors()[:MOST_LISTED]:
            place = fault["loc"]
            if fault["type"] == "extra_forbidden":
                key, keys = str(place[-1])[:40], _keys_at(place[:-1])
                misspelt.add((*place[:-1], phrases.nearest(key, keys)))
                found.append((place, phrases.unknown("key", key, keys)))
            else:
                reason = _REASONS.get(fault["type"], "it must be a whole number")
                found.append((place, reason.format(**fault.get("ctx", {}))))
    if isinstance(data, dict):
        found += _across_fields(data, misspelt)
    # A key that is only misspelt is not missing as well.
    found = [
        (place, reason)
        for place, reason in found
        if place not in misspelt or reason != _REASONS["missing"]
    ]
    found.sort(key=lambda mistake: _line(lines, mistake[0]))
    told = [_told(data, lines, *mistake) for mistake in found[:MOST_LISTED]]
    return None if told else record, told


def _keys_at(place: Place) -> list[str]:
    model: Any = PackRecord
    for part in place:
        model = model.model_fields[part].annotation if isinstance(part, str) else get_args(model)[0]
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
            yield ("missions", index), "a Mission has either 'activation' or 'neutralization'"
        elif "activation" in keys and "visitor" in keys:
            yield ("missions", index), "only a neutralization Mission has 'visitor'"
    for index, card in enumerate(_entries(data, "hal_cards")):
        with suppress(KeyError):
            halves = (phrases.HAL_HALVES[phrases.tidy(str(card[half]))] for half in "ab")
            if len({phrases.ACTIONS[action].colour for action, _, _ in halves}) == 1:
                yield ("hal_cards", index), "the halves of Hal's card are of different colours"
    for section, (least, most) in _OF_EACH_COLOUR.items():
        shown = [phrases.tidy(str(entry.get("colour"))) for entry in _entries(data, section)]
        unread = sum(name not in COLOURS for name in shown)
        for name in COLOURS if isinstance(data.get(section), list) else ():
            if not least - unread <= (count := shown.count(name)) <= most:
                wanted = f"{least} to {most}" if least < most else str(least)
                yield (section,), f"{count} are {name}, and there must be {wanted} of each colour"


def _part(data: Any, place: Sequence[int | str]) -> Any:
    with suppress(LookupError, TypeError):
        for step in place:
            data = data[step]
        return data
    return None


def _line(lines: object, place: Place) -> int:
    """The line of the text at a place, or else of the first text in its entry; 0 if unknown."""
    for depth in range(len(place), min(len(place), 2) - 1, -1):
        part = _part(lines, place[:depth])
        values = (
            part.values() if isinstance(part, dict) else part if isinstance(part, list) else [part]
        )
        for value in values:
            for line in value if isinstance(value, list) else [value]:
                if isinstance(line, str):
                    return int(line)
    return 0


def _told(data: Any, lines: object, place: Place, reason: str) -> str:
    names = []
    for depth, step in enumerate(place):
        if isinstance(step, str):
            names.append(step[:40] if step.isprintable() else ascii(step[:40]))
        elif depth == 1:
            name = _part(data, (*place[:2], "name"))
            known = f" {name.strip()[:60]!r}" if isinstance(name, str) else ""
            names[-1] = f"{_ENTRIES[names[-1]]} {step + 1}{known}"
        else:
            item, first = _ITEMS[names[-1]]
            names.append(f"{item} {step + first}")
    line = _line(lines, place)
    return f"{', '.join([f'line {line}'] * (line > 0) + names) or 'the pack'}: {reason}"


def differences_from_the_box(pack: Pack) -> list[str]:
    counts = [
        *((f"{name} Missions", len(pack.missions[c]), 20) for c, name in enumerate(COLOURS)),
        *((f"{name} tiles", len(pack.tiles[c]), 16) for c, name in enumerate(COLOURS)),
        ("advanced tiles", len(pack.advanced_tiles), 16),
        ("Ravagers", len(pack.ravagers), 30),
        ("strips", len(pack.strip_faces) // 2, 7),
        ("cards for Hal", len(pack.hal_cards), 12),
    ]
    return [
        f"{what}: the pack has {count}, and the box {box}"
        for what, count, box in counts
        if count != box
    ]
