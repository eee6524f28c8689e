"""Dice, tiles and the players' markers."""

from typing import assert_never

from black_angel.content.shapes import BoostView, TileView
from black_angel.engine.shapes import DieView, PlayerView
from black_angel.present.render.effects import effect, vp
from black_angel.present.render.lettering import wrapped
from black_angel.present.render.shapes import (
    BRIGHT,
    DEEP,
    INK,
    MUTED,
    TEAL,
    TEXT,
    WELL,
    at,
    box,
    disc,
    icon,
    text,
    titled,
    vacancy,
)

TILE = 76
_SEATS = ("#45aaff", "#ff70c0", "#b184ff", "#f7ee45")
_NO_SEAT = "#d9cdb8"


def colour_of(player: PlayerView) -> str:
    return _SEATS[player["seat"]] if player["role"] == "seat" else _NO_SEAT


def name_of(player: PlayerView) -> str:
    return f"Seat {player['seat']}" if player["role"] == "seat" else player["role"].capitalize()


def marker(player: PlayerView, x: float, y: float, radius: float = 9) -> str:
    """Returns a disc in the player's colour, with their seat's number, or H or N."""
    sign = player["seat"] if player["role"] == "seat" else name_of(player)[0]
    return disc(x, y, radius, colour_of(player), INK) + text(
        sign, x, y, radius * 1.5, INK, "middle"
    )


def count(name: str, n: int, x: float, y: float, colour: str | None = None) -> str:
    """Returns an icon, and a number to its right."""
    return icon(name, x, y, 20, colour) + text(n, x + 13, y, 16, TEXT if n else MUTED)


def die(shown: DieView, x: float, y: float, size: float = 28) -> str:
    """Returns a die. A recoloured one has a ring of the colour that it counts as."""
    colour, counts_as, half = shown["colour"], shown["counts_as"], size / 2
    ring = None if counts_as == colour else BRIGHT[counts_as]
    return titled(
        f"{colour} {shown['value']}" + (f" as {counts_as}" if ring else ""),
        box(x - half, y - half, size, size, BRIGHT[colour], ring, thickness=5),
        text(shown["value"], x - size * 0.08, y + size * 0.04, size * 0.7, INK, "middle"),
        icon(counts_as, x + size * 0.28, y - size * 0.28, size * 0.24, INK),
    )


def _boost_words(boost: BoostView) -> str:
    match boost["kind"]:
        case "set":
            return f"{boost['colour']} to 3"
        case "recolour":
            return f"recolour {boost['colour']}"
        case "lock":
            return f"lock {boost['colour']}"
        case "action":
            return f"VP on action {boost['action']}"
        case _:
            assert_never(boost["kind"])


def _advanced_tile(shown: TileView) -> str:
    counts = shown["counts"]["text"] if shown["counts"] else ""
    for filler in (" of yours", " that you own", " your", " the", " standard or starting"):
        counts = counts.replace(filler, "")
    lines = wrapped(counts, 12, TILE - 12)
    return titled(
        f"{shown['id']}: {shown['text']}",
        icon("advanced-frame", TILE / 2, TILE / 2, TILE + 4),
        vp(shown["rate"] or 0, 29, 16, 19),
        text("per", 41, 16, 12, MUTED),
        *(
            text(line, TILE / 2, 47 + 12 * n - 6 * (len(lines) - 1), 12, TEXT, "middle", room=66)
            for n, line in enumerate(lines)
        ),
    )


def tile(shown: TileView | None, x: float, y: float, boost_up: bool = False) -> str:
    """Returns a tile from its corner. While its boost is up, that is under its effect."""
    if shown is None:
        return vacancy(x, y, TILE, TILE)
    colour, does = shown["colour"], shown["effect"]
    if colour is None or does is None:
        return at(x, y, _advanced_tile(shown))
    boost = shown["boost"] if boost_up else None
    label = "starting" if shown["kind"] == "starting" else f"tile {shown['id'].split('-')[-1]}"
    parts = [
        box(1, 1, TILE - 2, TILE - 2, DEEP[colour], BRIGHT[colour], radius=8, thickness=2),
        icon(colour, 11, 11, 9, BRIGHT[colour]),
        text(label, 19, 11, 12, BRIGHT[colour], room=52),
        effect(does, TILE / 2, 38 if boost else 45, TILE - 8, 37 if boost else 50),
    ]
    title = f"{shown['id']}: {shown['text']}"
    if boost:
        title += f" {boost['text']}"
        parts += [
            box(3, 58, TILE - 6, 15, WELL, TEAL, radius=5),
            text(_boost_words(boost), TILE / 2, 65, 11, TEAL, "middle", room=TILE - 10),
        ]
    return at(x, y, titled(title, *parts))
