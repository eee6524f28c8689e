"""The game's things as messages: noun phrases, for other messages to hold."""

from functools import lru_cache
from typing import Literal, assert_never

from black_angel.content import terms
from black_angel.content.effects import Goods
from black_angel.content.faces import Action, EndScoring, Mission, Tile
from black_angel.content.loading import SHIPPED, ShippedName, shipped_pack
from black_angel.content.messages import Message, icon_msg, msg, verbatim
from black_angel.content.pack import Pack
from black_angel.content.shapes import Icon
from black_angel.content.terms import COLOURLESS, COLOURS

Countable = Literal[
    "vp", "resource", "debris", "ship", "robot", "ravager-card", "ravager", "tile", "advanced",
    "robot-move",
]  # fmt: skip


def amount(thing: Countable, n: int) -> Message:
    """Returns a number of things, such as "2 ships", with their icon."""
    match thing:
        case "vp":
            return icon_msg("n-vp", thing, n=n)
        case "resource":
            return icon_msg("n-resources", thing, n=n)
        case "debris":
            return icon_msg("n-debris", thing, n=n)
        case "ship":
            return icon_msg("n-ships", thing, n=n)
        case "robot":
            return icon_msg("n-robots", thing, n=n)
        case "ravager-card":
            return icon_msg("n-ravager-cards", thing, n=n)
        case "ravager":
            return icon_msg("n-ravagers", thing, n=n)
        case "tile":
            return icon_msg("n-tiles", thing, n=n)
        case "advanced":
            return icon_msg("n-advanced-tiles", thing, n=n)
        case "robot-move":
            return icon_msg("n-robot-moves", thing, n=n)
        case _:
            assert_never(thing)


def amounts(goods: Goods | None) -> list[Message]:
    """Returns an amount for each kind of thing among the goods."""
    if goods is None:
        return []
    counts: list[tuple[Countable, int]] = [
        ("resource", goods.resources),
        ("debris", goods.debris),
        ("ship", goods.ships),
        ("robot", goods.robots),
        ("ravager-card", goods.ravagers),
        ("tile", goods.tiles),
    ]
    return [amount(thing, n) for thing, n in counts if n]


def pips(n: int) -> Message:
    return msg("n-pips", n=n)


def hexes(n: int) -> Message:
    return msg("n-hexes", n=n)


def a_die(colour: int) -> Message:
    return msg("a-die", colour=COLOURS[colour])


def a_mission(colour: int) -> Message:
    return msg("a-mission", colour=COLOURS[colour])


def a_ravager_card() -> Message:
    return msg("a-ravager-card")


def a_tile(tile: Tile) -> Message:
    """Returns "a gray tile" or "an advanced tile", with its icon."""
    if tile.end_scoring:
        return icon_msg("an-advanced-tile", "advanced")
    return icon_msg("a-tile", "tile", colour=COLOURS[tile.colour])


def pack_name(pack: Pack) -> Message:
    """Returns the pack's name. A shipped pack's is translated, and a user's stays as written."""
    match _named_like(pack):
        case "standard":
            return msg("standard-pack-name")
        case "lean":
            return msg("lean-pack-name")
        case None:
            return verbatim(pack.name)


def mission_name(pack: Pack, card: Mission) -> Message:
    """Returns the card's name. A shipped pack's are translated, and a user's stay as written."""
    if not card.name:
        return msg("mission-unnamed", number=pack.all_missions.index(card) + 1)
    match _named_like(pack):
        case "standard":
            return msg("mission-name", card=card.id)
        case "lean":
            return msg("lean-mission-name", card=card.id)
        case None:
            return verbatim(card.name)


@lru_cache(maxsize=64)
def _named_like(pack: Pack) -> ShippedName | None:
    """Returns the shipped pack with the same names. A stored game may hold an earlier tuning."""
    return next((name for name in SHIPPED if _names(pack) == _names(shipped_pack(name))), None)


def _names(pack: Pack) -> tuple[str, dict[str, str]]:
    return pack.name, {card.id: card.name for card in pack.all_missions}


def action_name(action: Action) -> Message:
    return msg("action-name", kind=terms.ACTION_KINDS[action.kind])


def counted_item(end_scoring: EndScoring) -> Message:
    """Returns one of what an advanced tile counts, with no article: "ship in your storage"."""
    return counted_item_and_icon(end_scoring)[0]


def counted_item_and_icon(end_scoring: EndScoring) -> tuple[Message, Icon]:
    colour = "any" if end_scoring.colour == COLOURLESS else COLOURS[end_scoring.colour]
    match end_scoring.item:
        case terms.RESOURCES:
            return msg("item-resource"), "resource"
        case terms.DEBRIS:
            return msg("item-debris"), "debris"
        case terms.STORED_SHIPS:
            return msg("item-stored-ship"), "ship"
        case terms.FLYING_SHIPS:
            return msg("item-flying-ship"), "space-ship"
        case terms.RESTING_ROBOTS:
            return msg("item-resting-robot"), "robot"
        case terms.WORKING_ROBOTS:
            return msg("item-working-robot", colour=colour), "workstation-robot"
        case terms.RAVAGER_CARDS:
            return msg("item-ravager-card"), "ravager-card"
        case terms.HELD_MISSIONS:
            return msg("item-held-mission", colour=colour), "mission"
        case terms.OWNED_MISSIONS:
            return msg("item-owned-mission", colour=colour), "space-mission"
        case terms.EJECTED_MISSIONS:
            return msg("item-ejected-mission", colour=colour), "ejected-mission"
        case terms.GRID_TILES:
            return msg("item-grid-tile", colour=colour), "tile"
        case terms.EJECTED_TILES:
            return msg("item-ejected-tile"), "ejected-tile"
        case terms.ADVANCED_TILES:
            return msg("item-advanced-tile"), "advanced"
        case terms.DICE:
            return msg("item-die", colour=colour), "die"
        case _:
            assert_never(end_scoring.item)
