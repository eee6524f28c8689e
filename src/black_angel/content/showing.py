"""Each face as JSON, with its sentence."""

from black_angel.content import sentences, terms
from black_angel.content.effects import Effect
from black_angel.content.faces import Boost, HalCard, HalHalf, Mission, Ravager, StripFace, Tile
from black_angel.content.pack import Pack
from black_angel.content.shapes import (
    BoostView,
    EffectView,
    HalCardView,
    HalHalfView,
    MissionView,
    PrintedHexView,
    RavagerView,
    TerrainName,
    TileView,
)
from black_angel.content.terms import COLOURS

TERRAINS: tuple[TerrainName, ...] = (*COLOURS, "asteroids")


def show_effect(effect: Effect) -> EffectView:
    return {
        "text": sentences.sentence(sentences.effect_text(effect)),
        "options": [
            {"cost": sentences.goods_words(option.cost), "gain": sentences.gain_words(option)}
            for option in effect.options
        ],
    }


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


def show_tile(pack: Pack, tile: Tile) -> TileView:
    tally = tile.tally
    return {
        "id": tile.id,
        "kind": "advanced" if tally else "standard" if tile.boost else "starting",
        "colour": None if tally else COLOURS[tile.colour],
        "effect": None if tally else show_effect(tile.effect),
        "boost": _show_boost(pack, tile.boost) if tile.boost else None,
        "rate": tally.rate if tally else None,
        "counts": sentences.tally_word(tally) if tally else None,
        "text": sentences.tile_text(tile),
    }


def _show_boost(pack: Pack, boost: Boost) -> BoostView:
    return {
        "kind": terms.BOOST_KINDS[boost.kind],
        "colour": COLOURS[boost.colour],
        "action": boost.action + 1 if boost.kind == terms.ACTION_BOOST else None,
        "text": f"Turn this tile over to {sentences.boost_text(pack, boost)}.",
    }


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
