"""A pack's designs: the faces that play alike, by the id of each."""

from dataclasses import dataclass

from black_angel.content.effect_texts import effect_clause
from black_angel.content.effects import Effect
from black_angel.content.face_texts import mission_text, tile_text
from black_angel.content.faces import Mission, Tile
from black_angel.content.nouns import mission_name
from black_angel.content.pack import Pack
from black_angel.content.terms import COLOURS
from black_angel.present import english
from black_angel.table.trial.faces import design_ids

KINDS = ("mission", "tile", "advanced")


@dataclass(frozen=True)
class Design:
    """One design of card or tile.

    Each Mission is its own design, so `id` tells apart two with the same name and text.
    """

    kind: str
    colour: str | None
    name: str
    text: str
    id: str


def designs_of(pack: Pack) -> dict[str, Design]:
    ids = design_ids(pack)
    missions = {card.id: _mission_design(pack, card) for card in pack.all_missions}
    tiles = [*pack.tiles[0], *pack.tiles[1], *pack.tiles[2], *pack.advanced_tiles]
    return missions | {tile.id: _tile_design(tile, ids[tile.id]) for tile in tiles}


def _mission_design(pack: Pack, card: Mission) -> Design:
    name, text = english.text(mission_name(pack, card)), english.text(mission_text(card))
    return Design("mission", COLOURS[card.colour], name, text, card.id)


def _tile_design(tile: Tile, id: str) -> Design:
    if tile.end_scoring:
        return Design("advanced", None, "", english.text(tile_text(tile)), id)
    return Design("tile", COLOURS[tile.colour], "", english.text(tile_text(tile)), id)


def variety(pack: Pack) -> dict[str, list[int]]:
    """Returns how many different effects the Missions and the tiles of each colour have."""

    def text(effect: Effect) -> str:
        return english.text(effect_clause(effect))

    return {
        "missions": [
            len({(c.activation, text(c.effect), c.visitor and text(c.visitor)) for c in cards})
            for cards in pack.missions
        ],
        "tiles": [len({text(tile.effect) for tile in tiles}) for tiles in pack.tiles],
    }
