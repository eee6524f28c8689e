"""Turns a pack file's entries into the editor's forms, and forms into entries."""

from collections import Counter
from typing import Any, assert_never, cast

from black_angel.content import phrases
from black_angel.content.editing.forms import (
    EffectChoice,
    EffectPart,
    FaceForm,
    HexForm,
    MissionForm,
)
from black_angel.content.effect_phrases import effect_phrase
from black_angel.content.effect_texts import gains
from black_angel.content.effects import Goods, Option
from black_angel.content.face_views import TERRAINS
from black_angel.content.messages import Message
from black_angel.content.nouns import amounts
from black_angel.content.schema import HalChartRecord
from black_angel.content.terms import COLOURS

_CHART = tuple(HalChartRecord.model_fields)


def form_of(section: str, entry: Any) -> FaceForm:
    """Returns the form of a checked entry, from this section of a file."""
    match section:
        case "missions":
            return _mission_form(entry)
        case "starting_tiles":
            return {"kind": "starting-tile", "effect": _choices(entry["effect"])}
        case "tiles":
            return {"kind": "tile", "effect": _choices(entry["effect"]), "boost": entry["boost"]}
        case "advanced_tiles":
            scoring = phrases.read_end_scoring(entry)
            counted = scoring.item, scoring.colour
            counts = next(key for key, item in phrases.END_SCORINGS.items() if item == counted)
            return {"kind": "advanced-tile", "rate": scoring.rate, "counts": counts}
        case "ravagers":
            return {"kind": "ravager", "action": entry["action"], "penalty": entry["penalty"]}
        case "strips":
            front, back = (list(map(_hex_form, entry[side])) for side in ("front", "back"))
            return {"kind": "strip", "front": front, "back": back}
        case "hal_cards":
            return {"kind": "hal-card", "a": entry["a"], "b": entry["b"]}
        case "hal_chart":
            return {"kind": "hal-chart", "worths": [entry[thing] for thing in _CHART]}
        case "actions":
            return {"kind": "actions", "order": entry}
        case "prices":
            return {"kind": "prices", "display": entry["display"], "advanced": entry["advanced"]}
        case "bonuses":
            return {"kind": "bonus", "effect": _choices(entry)}
        case _:
            return {"kind": "name", "name": entry}


def entry_of(form: FaceForm, colour: str | None) -> object:
    """Returns a form as a file has it, unchecked. A card's `colour` is that of its place."""
    match form["kind"]:
        case "mission":
            return _mission_entry(form, colour)
        case "starting-tile":
            return {"colour": colour, "effect": _phrase(form["effect"])}
        case "tile":
            return {"colour": colour, "effect": _phrase(form["effect"]), "boost": form["boost"]}
        case "advanced-tile":
            return f"{form['rate']} {form['counts']}"
        case "ravager":
            return {"action": form["action"], "penalty": form["penalty"]}
        case "strip":
            front, back = (list(map(_hex_phrase, side)) for side in (form["front"], form["back"]))
            return {"front": front, "back": back}
        case "hal-card":
            return {"a": form["a"], "b": form["b"]}
        case "hal-chart":
            return dict(zip(_CHART, form["worths"], strict=False))
        case "actions":
            return form["order"]
        case "prices":
            return {"display": form["display"], "advanced": form["advanced"]}
        case "bonus":
            return _phrase(form["effect"])
        case "name":
            return form["name"]
        case _:
            assert_never(form["kind"])


def _mission_form(entry: dict[str, Any]) -> MissionForm:
    return {
        "kind": "mission",
        "name": entry.get("name", ""),
        "activation": "activation" in entry,
        "effect": _choices(entry.get("activation") or entry["neutralization"]),
        "visitor": _choices(entry["visitor"]) if "visitor" in entry else None,
        "reward": _choices(entry["reward"]),
        "technologies": entry["technologies"],
    }


def _mission_entry(form: MissionForm, colour: str | None) -> dict[str, object]:
    entry = {
        "name": form["name"].strip() or None,
        "colour": colour,
        "activation" if form["activation"] else "neutralization": _phrase(form["effect"]),
        "visitor": None if form["visitor"] is None else _phrase(form["visitor"]),
        "reward": _phrase(form["reward"]),
        "technologies": form["technologies"],
    }
    return {key: value for key, value in entry.items() if value is not None}


def _hex_form(phrase: str) -> HexForm:
    terrain, ravagers, comet = phrases.read_hex(phrase)
    return {"terrain": TERRAINS[terrain], "ravagers": ravagers, "comet": comet}


def _hex_phrase(hex: HexForm) -> str:
    return " ".join([hex["terrain"], *["ravager"] * hex["ravagers"], *["comet"] * hex["comet"]])


def _choices(phrase: str) -> list[EffectChoice]:
    return [
        {
            "cost": list(map(part_of, amounts(option.cost))),
            "gain": list(map(part_of, gains(option))),
        }
        for option in phrases.read_effect(phrase)
    ]


def part_of(amount: Message) -> EffectPart:
    """Returns the icon that a face shows for an amount, with its number and any colour."""
    return cast(EffectPart, {"icon": amount["icon"], **amount["args"]})


def _phrase(choices: list[EffectChoice]) -> str:
    return effect_phrase([_option(choice) for choice in choices])


def _option(choice: EffectChoice) -> Option:
    gain = choice["gain"]
    total = _totals(gain)

    def by_colour(icon: str) -> tuple[int, ...]:
        rates = tuple(total[f"{icon}{colour}"] for colour in COLOURS)
        return rates if any(rates) else ()

    return Option(
        _goods(_totals(choice["cost"])) if choice["cost"] else None,
        _goods(total),
        total["vp"],
        total["robot-move"],
        tuple(part["n"] for part in gain if part["icon"] == "ship-move"),
        by_colour("vp-per-space"),
        by_colour("vp-per-ejected"),
    )


def _totals(parts: list[EffectPart]) -> Counter[str]:
    total: Counter[str] = Counter()
    for part in parts:
        total[part["icon"] + part.get("colour", "")] += part["n"]
    return total


def _goods(total: Counter[str]) -> Goods:
    icons = ("resource", "debris", "ship", "robot", "ravager-card", "tile")
    return Goods(*(total[icon] for icon in icons))
