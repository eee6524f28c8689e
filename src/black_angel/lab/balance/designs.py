"""A pack's designs: the faces that play alike, by the id of each."""

from dataclasses import dataclass

from black_angel.content import sentences
from black_angel.content.faces import Tile
from black_angel.content.pack import Pack
from black_angel.content.terms import COLOURS

KINDS = ("mission", "tile", "advanced")


@dataclass(frozen=True)
class Design:
    """Each Mission is its own design, so `id` tells apart two with one name and text."""

    kind: str
    colour: str | None
    name: str
    text: str
    id: str = ""


def designs_of(pack: Pack) -> dict[str, Design]:
    missions = {
        card.id: Design(
            "mission", COLOURS[card.colour], card.name, sentences.mission_text(card), card.id
        )
        for card in pack.all_missions
    }
    tiles = [*pack.tiles[0], *pack.tiles[1], *pack.tiles[2], *pack.advanced_tiles]
    return missions | {tile.id: _tile_design(tile) for tile in tiles}


def _tile_design(tile: Tile) -> Design:
    if tile.end_scoring:
        return Design("advanced", None, "", sentences.tile_text(tile))
    return Design("tile", COLOURS[tile.colour], "", sentences.tile_text(tile))


def variety(pack: Pack) -> dict[str, list[int]]:
    """By colour, how many different effects its Missions and its tiles have."""
    text = sentences.effect_text
    return {
        "missions": [
            len({(c.activation, text(c.effect), c.visitor and text(c.visitor)) for c in cards})
            for cards in pack.missions
        ],
        "tiles": [len({text(tile.effect) for tile in tiles}) for tiles in pack.tiles],
    }
