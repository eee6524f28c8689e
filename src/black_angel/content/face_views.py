"""Each face as JSON, with its sentence."""

from functools import lru_cache

from black_angel.content import sentences, terms
from black_angel.content.effects import Effect
from black_angel.content.faces import Boost, HalCard, HalHalf, Mission, Ravager, StripFace, Tile
from black_angel.content.pack import Pack
from black_angel.content.shapes import (
    ActionFaceView,
    BoostView,
    EffectView,
    Gallery,
    HalCardView,
    HalHalfView,
    Icon,
    MissionView,
    PrintedHexView,
    RavagerView,
    TerrainName,
    TileView,
)
from black_angel.content.terms import COLOURS

TERRAINS: tuple[TerrainName, ...] = (*COLOURS, "asteroids")

# Faces are most of a view, and never change. What these return is shared, so leave it as it is.
_kept = lru_cache(maxsize=1024)


def show_effect(effect: Effect) -> EffectView:
    return {
        "text": sentences.sentence(sentences.effect_text(effect)),
        "options": [
            {"cost": sentences.goods_words(option.cost), "gain": sentences.gain_words(option)}
            for option in effect.options
        ],
    }


@_kept
def show_mission(card: Mission) -> MissionView:
    return {
        "id": card.id,
        "name": card.name,
        "colour": COLOURS[card.colour],
        "kind": "activation" if card.activation else "neutralization",
        "effect": show_effect(card.effect),
        "visitor": show_effect(card.visitor) if card.visitor else None,
        "reward": show_effect(card.reward),
        "technologies": [COLOURS[colour] for colour in card.technologies],
        "text": sentences.mission_text(card),
    }


@_kept
def show_tile(pack: Pack, tile: Tile) -> TileView:
    end_scoring = tile.end_scoring
    return {
        "id": tile.id,
        "kind": "advanced" if end_scoring else "standard" if tile.boost else "starting",
        "colour": None if end_scoring else COLOURS[tile.colour],
        "effect": None if end_scoring else show_effect(tile.effect),
        "boost": _show_boost(pack, tile.boost) if tile.boost else None,
        "rate": end_scoring.rate if end_scoring else None,
        "counts": sentences.counted_item_word(end_scoring) if end_scoring else None,
        "text": sentences.tile_text(tile),
    }


def _show_boost(pack: Pack, boost: Boost) -> BoostView:
    return {
        "kind": terms.BOOST_KINDS[boost.kind],
        "colour": COLOURS[boost.colour],
        "action": boost.action + 1 if boost.kind == terms.ACTION_BOOST else None,
        "text": f"Turn this tile over to {sentences.boost_text(pack, boost)}.",
    }


@_kept
def show_ravager(card: Ravager) -> RavagerView:
    label, penalty = sentences.penalty_texts(card)
    return {
        "id": card.id,
        "action": card.action + 1,
        "penalty": terms.PENALTY_KINDS[card.penalty],
        "colour": COLOURS[card.die_colour] if card.penalty == terms.DAMAGE_DIE else None,
        "label": label,
        "text": f"When you take action {card.action + 1} with this card on top, {penalty}.",
    }


@_kept
def show_strip_face(face: StripFace) -> list[PrintedHexView]:
    return [
        {"terrain": TERRAINS[terrain], "ravagers": ravagers, "comet": comet}
        for terrain, ravagers, comet in zip(face.terrain, face.ravagers, face.comets, strict=True)
    ]


def show_hal_card(pack: Pack, card: HalCard) -> HalCardView:
    a, b = (_show_hal_half(pack, half) for half in card.halves)
    return {"id": card.id, "a": a, "b": b}


def _show_hal_half(pack: Pack, half: HalHalf) -> HalHalfView:
    return {
        "colour": COLOURS[half.colour],
        "action": terms.ACTION_KINDS[half.kind],
        "clockwise": half.clockwise,
        "standard_only": half.standard_only,
        "text": sentences.hal_half_text(pack, half),
    }


@_kept
def show_action(pack: Pack, index: int) -> ActionFaceView:
    action = pack.actions[index]
    return {
        "number": index + 1,
        "kind": terms.ACTION_KINDS[action.kind],
        "colour": COLOURS[action.colour],
        "name": sentences.action_name(action),
        "text": sentences.action_text(action),
    }


def show_pack(pack: Pack) -> Gallery:
    chart, goods = pack.hal_chart, pack.hal_chart.goods
    worths: dict[Icon, int] = {
        "resource": goods.resources,
        "debris": goods.debris,
        "ship": goods.ships,
        "robot": goods.robots,
        "ravager-card": goods.ravagers,
        "tile": goods.tiles,
        "advanced": chart.advanced,
        "robot-move": chart.robot_move,
        "ship-move": chart.ship_move,
    }
    sides = [show_strip_face(face) for face in pack.strip_faces]
    return {
        "name": pack.name,
        "actions": [show_action(pack, index) for index in range(terms.ACTIONS)],
        "display_prices": list(pack.display_prices),
        "advanced_price": pack.advanced_price,
        "bonuses": [show_effect(bonus) for bonus in pack.bonuses],
        "missions": [show_mission(card) for card in pack.all_missions],
        "starting_tiles": [show_tile(pack, tile) for tile in pack.starting_tiles],
        "tiles": [show_tile(pack, tile) for tiles in pack.tiles for tile in tiles],
        "advanced_tiles": [show_tile(pack, tile) for tile in pack.advanced_tiles],
        "ravagers": [show_ravager(card) for card in pack.ravagers],
        "strips": [{"front": sides[n], "back": sides[n + 1]} for n in range(0, len(sides), 2)],
        "hal_cards": [show_hal_card(pack, card) for card in pack.hal_cards],
        "hal_chart": [sentences.amount(icon, 1) | {"n": vp} for icon, vp in worths.items()],
    }
