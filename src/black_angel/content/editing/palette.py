"""All that a face can be built from, and how far each amount can go."""

from functools import lru_cache

from typing_extensions import TypedDict

from black_angel.content import phrases, schema
from black_angel.content.editing.draft import Draft, shipped_draft
from black_angel.content.editing.entries import part_of
from black_angel.content.editing.forms import EffectPart
from black_angel.content.effect_texts import gains
from black_angel.content.face_views import show_pack
from black_angel.content.messages import Message, as_message
from black_angel.content.nouns import amounts
from black_angel.content.shapes import ActionFaceView, BoostView, HalHalfView, RavagerView, Word
from black_angel.content.terms import COLOURS, MAX_DISPLAY, MAX_OPTIONS


class PartKey(TypedDict):
    """What one tap adds to an effect, and its words."""

    part: EffectPart
    text: Message


class PaletteLimits(TypedDict):
    amount: int
    choices: int
    technologies: int
    ravager_icons: int
    price: int
    fewest_spaces: int
    most_spaces: int
    name_length: int


class Palette(TypedDict):
    """Each mapping is by the phrase that a form holds."""

    costs: list[PartKey]
    gains: list[PartKey]
    actions: dict[str, ActionFaceView[Message]]
    boosts: dict[str, BoostView[Message]]
    counts: dict[str, Word[Message]]
    penalties: dict[str, RavagerView[Message]]
    halves: dict[str, HalHalfView[Message]]
    limits: PaletteLimits


_LIMITS: PaletteLimits = {
    "amount": phrases.MAX_AMOUNT,
    "choices": MAX_OPTIONS,
    "technologies": schema.MAX_TECHNOLOGIES,
    "ravager_icons": phrases.MAX_ICONS,
    "price": schema.MAX_PRICE,
    "fewest_spaces": schema.MIN_DISPLAY,
    "most_spaces": MAX_DISPLAY,
    "name_length": schema.MAX_NAME,
}


@lru_cache(maxsize=4)
def palette(actions: tuple[str, ...]) -> Palette:
    """Returns the palette of a pack with its actions in this order, by which boosts name them."""
    shown = show_pack(_sampler(actions).pack, as_message)
    costs = [amounts(phrases.read_effect(f"{noun} -> vp")[0].cost)[0] for noun in phrases.COSTS]
    # Three is the usual rate of VP for each Mission.
    usual = [f"3 {noun}" if " per " in noun else noun for noun in (*phrases.GAINS, "ship move 2")]
    given = [gains(phrases.read_effect(phrase)[0])[0] for phrase in usual]
    boosts = [tile["boost"] for tile in shown["tiles"] if tile["boost"]]
    counts = [tile["counts"] for tile in shown["advanced_tiles"] if tile["counts"]]
    return {
        "costs": [{"part": part_of(amount), "text": amount} for amount in costs],
        "gains": [{"part": part_of(amount), "text": amount} for amount in given],
        "actions": dict(zip(actions, shown["actions"], strict=True)),
        "boosts": dict(zip(phrases.BOOSTS, boosts, strict=False)),
        "counts": dict(zip(phrases.END_SCORINGS, counts, strict=True)),
        "penalties": dict(zip(phrases.PENALTIES, shown["ravagers"], strict=False)),
        "halves": dict(zip(phrases.HAL_HALVES, (c["a"] for c in shown["hal_cards"]), strict=True)),
        "limits": _LIMITS,
    }


def _sampler(actions: tuple[str, ...]) -> Draft:
    """Returns a pack whose lists begin with one face for each phrase."""
    data = shipped_draft("standard").data
    tiles = [
        {"colour": COLOURS[0], "effect": "nothing", "boost": boost} for boost in phrases.BOOSTS
    ]
    ravagers = [{"action": 1, "penalty": penalty} for penalty in phrases.PENALTIES]
    return Draft.checked(
        {
            **data,
            "actions": list(actions),
            "tiles": tiles + data["tiles"],
            "advanced_tiles": list(phrases.END_SCORINGS),
            "ravagers": ravagers + data["ravagers"],
            "hal_cards": [{"a": half, "b": _partner(half)} for half in phrases.HAL_HALVES],
        }
    )


def _partner(half: str) -> str:
    """Returns a half of another colour."""
    action, _, _ = phrases.HAL_HALVES[half]
    return f"{COLOURS[phrases.ACTIONS[action].colour - 1]} command"
