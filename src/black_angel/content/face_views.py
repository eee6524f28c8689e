"""Each face as JSON, with its texts in the form that `say` gives them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

from black_angel.content import face_texts, nouns, terms
from black_angel.content.effect_texts import effect_sentence, gains
from black_angel.content.effects import Effect
from black_angel.content.faces import (
    Boost,
    EndScoring,
    HalCard,
    HalHalf,
    Mission,
    Ravager,
    StripFace,
    Tile,
)
from black_angel.content.messages import Message, Say, icon_msg, msg
from black_angel.content.pack import Pack
from black_angel.content.shapes import (
    ActionFaceView,
    BoostView,
    EffectView,
    Gallery,
    HalCardView,
    HalHalfView,
    MissionView,
    PrintedHexView,
    RavagerView,
    Said,
    TerrainName,
    TileView,
    Word,
)
from black_angel.content.terms import COLOURLESS, COLOURS

TERRAINS: tuple[TerrainName, ...] = (*COLOURS, "asteroids")

_Function = TypeVar("_Function", bound=Callable[..., Any])


def _kept(show: _Function) -> _Function:
    """Faces are most of a view, and never change. What is kept is shared, so leave it as it is."""
    return cast(_Function, lru_cache(maxsize=2048)(show))


def _word(message: Message, say: Say[Said]) -> Word[Said]:
    """Returns a message that has an icon as that icon, with its number and colour."""
    args: Any = message["args"]
    word: Word[Said] = {"text": say(message), "icon": message["icon"], "n": args["n"]}
    if "colour" in args:
        word["colour"] = args["colour"]
    return word


def show_effect(effect: Effect, say: Say[Said]) -> EffectView[Said]:
    return {
        "text": say(effect_sentence(effect)),
        "options": [
            {
                "cost": [_word(cost, say) for cost in nouns.amounts(option.cost)],
                "gain": [_word(gain, say) for gain in gains(option)],
            }
            for option in effect.options
        ],
    }


@_kept
def show_mission(pack: Pack, card: Mission, say: Say[Said]) -> MissionView[Said]:
    return {
        "id": card.id,
        "name": say(nouns.mission_name(pack, card)),
        "colour": COLOURS[card.colour],
        "kind": "activation" if card.activation else "neutralization",
        "effect": show_effect(card.effect, say),
        "visitor": show_effect(card.visitor, say) if card.visitor else None,
        "reward": show_effect(card.reward, say),
        "technologies": [COLOURS[colour] for colour in card.technologies],
        "text": say(face_texts.mission_text(card)),
    }


@_kept
def show_tile(pack: Pack, tile: Tile, say: Say[Said]) -> TileView[Said]:
    end_scoring = tile.end_scoring
    return {
        "id": tile.id,
        "kind": "advanced" if end_scoring else "standard" if tile.boost else "starting",
        "colour": None if end_scoring else COLOURS[tile.colour],
        "effect": None if end_scoring else show_effect(tile.effect, say),
        "boost": _show_boost(pack, tile.boost, say) if tile.boost else None,
        "rate": end_scoring.rate if end_scoring else None,
        "counts": _counted_item(end_scoring, say) if end_scoring else None,
        "text": say(face_texts.tile_text(tile)),
    }


def _counted_item(end_scoring: EndScoring, say: Say[Said]) -> Word[Said]:
    item, icon = nouns.counted_item_and_icon(end_scoring)
    word: Word[Said] = {"text": say(item), "icon": icon}
    if end_scoring.colour != COLOURLESS:
        word["colour"] = COLOURS[end_scoring.colour]
    return word


def _show_boost(pack: Pack, boost: Boost, say: Say[Said]) -> BoostView[Said]:
    return {
        "kind": terms.BOOST_KINDS[boost.kind],
        "colour": COLOURS[boost.colour],
        "action": boost.action + 1 if boost.kind == terms.ACTION_BOOST else None,
        "text": say(msg("tile-boost", boost=face_texts.boost_clause(pack, boost))),
    }


@_kept
def show_ravager(card: Ravager, say: Say[Said]) -> RavagerView[Said]:
    label, penalty = face_texts.penalty_texts(card)
    return {
        "id": card.id,
        "action": card.action + 1,
        "penalty": terms.PENALTY_KINDS[card.penalty],
        "colour": COLOURS[card.die_colour] if card.penalty == terms.DAMAGE_DIE else None,
        "label": say(label),
        "text": say(msg("ravager-text", action=card.action + 1, penalty=penalty)),
    }


@_kept
def show_strip_face(face: StripFace) -> list[PrintedHexView]:
    return [
        {"terrain": TERRAINS[terrain], "ravagers": ravagers, "comet": comet}
        for terrain, ravagers, comet in zip(face.terrain, face.ravagers, face.comets, strict=True)
    ]


@_kept
def show_hal_card(pack: Pack, card: HalCard, say: Say[Said]) -> HalCardView[Said]:
    a, b = (_show_hal_half(pack, half, say) for half in card.halves)
    return {"id": card.id, "a": a, "b": b}


def _show_hal_half(pack: Pack, half: HalHalf, say: Say[Said]) -> HalHalfView[Said]:
    return {
        "colour": COLOURS[half.colour],
        "action": terms.ACTION_KINDS[half.kind],
        "clockwise": half.clockwise,
        "standard_only": half.standard_only,
        "text": say(face_texts.hal_half_text(pack, half)),
    }


@_kept
def show_action(pack: Pack, index: int, say: Say[Said]) -> ActionFaceView[Said]:
    action = pack.actions[index]
    return {
        "number": index + 1,
        "kind": terms.ACTION_KINDS[action.kind],
        "colour": COLOURS[action.colour],
        "name": say(nouns.action_name(action)),
        "text": say(face_texts.action_text(action)),
    }


def show_pack(pack: Pack, say: Say[Said]) -> Gallery[Said]:
    chart, goods = pack.hal_chart, pack.hal_chart.goods
    worths: list[tuple[Message, int]] = [
        (nouns.amount("resource", 1), goods.resources),
        (nouns.amount("debris", 1), goods.debris),
        (nouns.amount("ship", 1), goods.ships),
        (nouns.amount("robot", 1), goods.robots),
        (nouns.amount("ravager-card", 1), goods.ravagers),
        (nouns.amount("tile", 1), goods.tiles),
        (nouns.amount("advanced", 1), chart.advanced),
        (nouns.amount("robot-move", 1), chart.robot_move),
        (icon_msg("n-ship-moves", "ship-move", n=1), chart.ship_move),
    ]
    sides = [show_strip_face(face) for face in pack.strip_faces]
    return {
        "name": say(nouns.pack_name(pack)),
        "actions": [show_action(pack, index, say) for index in range(terms.ACTIONS)],
        "display_prices": list(pack.display_prices),
        "advanced_price": pack.advanced_price,
        "bonuses": [show_effect(bonus, say) for bonus in pack.bonuses],
        "missions": [show_mission(pack, card, say) for card in pack.all_missions],
        "starting_tiles": [show_tile(pack, tile, say) for tile in pack.starting_tiles],
        "tiles": [show_tile(pack, tile, say) for tiles in pack.tiles for tile in tiles],
        "advanced_tiles": [show_tile(pack, tile, say) for tile in pack.advanced_tiles],
        "ravagers": [show_ravager(card, say) for card in pack.ravagers],
        "strips": [{"front": sides[n], "back": sides[n + 1]} for n in range(0, len(sides), 2)],
        "hal_cards": [show_hal_card(pack, card, say) for card in pack.hal_cards],
        "hal_chart": [{**_word(thing, say), "n": vp} for thing, vp in worths],
    }
