"""The map, with the voyage above it."""

import math

from black_angel.content.shapes import MissionView, PrintedHexView
from black_angel.content.terms import LANES
from black_angel.engine.shapes import HexView, PlacedView, StripView, View
from black_angel.engine.space import MIDDLE_LANE
from black_angel.present.render.effects import effect
from black_angel.present.render.pieces import colour_of, count, die, marker
from black_angel.present.render.shapes import (
    BRIGHT,
    DEEP,
    GOLD,
    INK,
    LINE,
    MUTED,
    TEAL,
    TEXT,
    WELL,
    at,
    box,
    caption,
    disc,
    element,
    icon,
    panel,
    text,
    titled,
)

WIDTH = 868
HEIGHT = 530
_ACROSS = 96
_RADIUS = _ACROSS / math.sqrt(3)
_MIDDLE_ROW = 296


def _outline(radius: float, fill: str, stroke: str, thickness: float = 1) -> str:
    turns = (math.pi * corner / 3 for corner in range(6))
    points = " ".join(f"{radius * math.sin(a):z.1f},{radius * math.cos(a):z.1f}" for a in turns)
    return element("polygon", points=points, fill=fill, stroke=stroke, stroke_width=thickness)


def _marks(hex: HexView | PrintedHexView, y: float, size: float) -> str:
    names = ["ravager"] * hex["ravagers"] + ["comet"] * hex["comet"]
    first = -size * (len(names) - 1) / 2
    return "".join(icon(name, first + n * size, y, size) for n, name in enumerate(names))


def _land(terrain: str, radius: float, size: float) -> str:
    if terrain in DEEP:
        sign = element("g", icon(terrain, 0, 0, size, BRIGHT[terrain]), opacity=0.55)
        return _outline(radius, DEEP[terrain], LINE) + sign
    # Spes is large enough to show around the Black Angel.
    across = radius * (1.6 if terrain == "spes" else 1.05)
    return _outline(radius, WELL, LINE) + icon(terrain, 0, 0, across)


def mission_effect(card: MissionView, x: float, y: float, width: float, height: float) -> str:
    """Returns what the Mission does, and under that what it pays each ship, if anything."""
    if card["visitor"] is None:
        return effect(card["effect"], x, y, width, height)
    half, left = height / 2, x - width / 2
    return "".join(
        text(who, left, row, 10, MUTED) + effect(does, x + 13, row, width - 26, half)
        for who, does, row in (
            ("own", card["effect"], y - half / 2),
            ("ship", card["visitor"], y + half / 2),
        )
    )


def mission_title(card: MissionView) -> str:
    return f"{card['id']}, {card['name']}: {card['text']}"


def _mission(view: View, placed: PlacedView) -> str:
    card = placed["card"]
    return titled(
        mission_title(card),
        _outline(_RADIUS - 2.5, BRIGHT[card["colour"]], INK),
        box(-43, -17, 86, 43, WELL),
        marker(view["players"][placed["owner"]], 0, -41),
        icon(card["kind"], -29, -24, 11, INK),
        text(card["id"], 6, -25, 13, INK, "middle"),
        mission_effect(card, 0, 4.5, 80, 41),
    )


def _ships(view: View, seats: list[int]) -> str:
    drawn = []
    for n, seat in enumerate(seats):
        x, colour = 33 * n - 16.5 * (len(seats) - 1), colour_of(view["players"][seat])
        drawn += [
            box(x - 16, 26, 32, 19, INK, colour, radius=9.5, thickness=1.5),
            icon("piece-ship", x - 5, 35.5, 16, colour),
            text(seat, x + 8, 35.5, 15, colour, "middle"),
        ]
    return "".join(drawn)


def _hex(view: View, hex: HexView) -> str:
    place, placed = [hex["strip"], hex["lane"]], hex["mission"]
    if placed:
        parts = [_mission(view, placed)]
    else:
        parts = [_land(hex["terrain"], _RADIUS - 2.5, 20), _marks(hex, -30, 18)]
    if hex["angel"]:
        parts.append(_outline(_RADIUS - 2, "none", TEXT, 3))
        # On a Mission it moves aside, to leave the card legible.
        x, y, size = (-29, -41, 22) if placed else (0, 2, 46)
        parts += [disc(x, y, size * 0.56, INK, TEXT), icon("angel-mark", x, y, size * 0.85, TEXT)]
    if view["decision"] and view["decision"]["ship"] == place:
        parts.append(_outline(_RADIUS - 2, "none", TEAL, 4))
    if (taken := view["taken_die"]) and taken["hex"] == place:
        parts += [disc(30, -42, 16, INK, GOLD), die(taken["die"], 30, -42, 21)]
    return "".join(parts) + _ships(view, hex["ships"])


def _centre(strip: int, lane: int) -> tuple[float, float]:
    side = lane - MIDDLE_LANE
    return (strip + abs(side) / 2) * _ACROSS, _MIDDLE_ROW + side * _RADIUS * 1.5


def _next_strip(strips: list[StripView]) -> str:
    """Returns, in small, what the next advance brings: the back of the rear strip (rule 8.5)."""
    x, y = _centre(len(strips), 0)
    parts = [caption("next", x, y - 66, "middle")]
    for lane, printed in enumerate(strips[0]["back"]):
        if lane == MIDDLE_LANE and strips[0]["spes_token"]:
            drawn = _land("spes", 23, 10)
        else:
            drawn = _land(printed["terrain"], 23, 10) + _marks(printed, -16, 13)
        parts.append(at(*_centre(len(strips), lane), drawn))
    return at(-22, 0, *parts)


def _map(view: View) -> str:
    strips = view["space"]
    parts = []
    for number, strip in enumerate(strips):
        x, y = _centre(number, 0)
        token = icon("spes", x + 30, y - 66, 16) if strip["spes_token"] else ""
        parts += [caption(f"strip {number}", x, y - 66, "middle"), token]
    hexes = [hex for strip in strips for hex in strip["hexes"]]
    # Missions are drawn last, as what lies on one may overhang it.
    for hex in sorted(hexes, key=lambda hex: hex["mission"] is not None):
        parts.append(at(*_centre(hex["strip"], hex["lane"]), _hex(view, hex)))
    for lane in range(LANES):
        x, y = _centre(0, lane)
        parts.append(text(lane, x - 57, y, 13, MUTED, "middle"))
    if view["voyage"]["ending"] is None:
        parts.append(_next_strip(strips))
    return at((WIDTH - (len(strips) + 1) * _ACROSS) / 2 + 32, 0, *parts)


def _voyage(view: View) -> str:
    voyage = view["voyage"]
    done, whole = voyage["advances"], voyage["advances_to_spes"]
    stops = [140 + 300 * n / whole for n in range(whole + 1)]
    piles = f"{voyage['ravager_discards']} discarded, {voyage['ravagers_removed']} set aside"
    return "".join(
        [
            text(f"Advance {done} of {whole}", 14, 24, 15),
            box(stops[0], 23, stops[-1] - stops[0], 2, LINE, radius=0),
            *(disc(x, 24, 4, TEXT if n < done else WELL, MUTED) for n, x in enumerate(stops)),
            icon("spes", stops[-1], 24, 22),
            icon("angel-mark", stops[done], 24, 26, TEXT),
            text("Ravager deck", 640, 24, 15, anchor="end"),
            count("ravager-card", voyage["ravager_deck"], 658, 24),
            caption(piles, WIDTH - 14, 24, "end"),
        ]
    )


def space(view: View) -> str:
    return panel(WIDTH, HEIGHT) + _voyage(view) + _map(view)
