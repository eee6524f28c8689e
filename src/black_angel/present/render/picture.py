"""A view as one SVG picture. Its size depends only on the players, and on whether a hand shows."""

from collections.abc import Iterator
from functools import cache
from importlib import resources

from black_angel.engine.shapes import View
from black_angel.present.render import boards, frigate, hand, space, technology
from black_angel.present.render.lettering import FAMILIES, escaped, font_face, width_of
from black_angel.present.render.pieces import TILE, die, marker, name_of, tile
from black_angel.present.render.shapes import (
    GAP,
    GOLD,
    MUTED,
    TEXT,
    VOID,
    at,
    box,
    caption,
    element,
    icon,
    text,
)

WIDTH = 1280
_INNER = WIDTH - 2 * GAP
_HEADING = 56
_KEY = (
    ("vp", "VP"),
    ("resource", "resource"),
    ("debris", "debris, or damage"),
    ("ship", "ship"),
    ("robot", "robot"),
    ("tile", "tile"),
    ("ravager-card", "Ravager card"),
    ("robot-move", "robot move"),
    ("ship-move", "ship move"),
    ("hex", "Mission in space"),
    ("ejected-card", "ejected Mission"),
    ("activation", "activation"),
    ("neutralization", "neutralization"),
    ("comet", "comet"),
)

# A part of the picture that spans its width, and how high it is.
_Band = tuple[str, int]


class Svg(str):
    """The text of an SVG file, which a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return f"<SVG of {len(self):,} characters>"


@cache
def _icons() -> str:
    lines = resources.files(__package__).joinpath("data/icons.svg").read_text("utf-8").splitlines()
    return "".join(lines[1:-1])


def _headline(view: View) -> tuple[str, str]:
    if decision := view["decision"]:
        return f"Seat {decision['seat']} must {decision['task']}", decision["detail"]
    players = view["players"]
    winners = [name_of(players[seat]) for seat in view["winners"]] or ["Hal"]
    verdict = "wins" if len(winners) == 1 else "share the win"
    scores = (f"{name_of(p)}: {p['vp']} VP" for p in players if p["role"] != "neutral")
    return f"{' and '.join(winners)} {verdict}", ", ".join(scores)


def _status(view: View) -> str:
    voyage = view["voyage"]
    if voyage["ending"] is None:
        return f"Turn {view['turn']}"
    ending = "Spes is reached" if voyage["ending"] == "spes" else "The Ravager deck has run out"
    if view["decision"] is None or voyage["turns_left"] is None:
        return f"{ending}. Over after {view['turn']} turns"
    return f"{ending}. Turn {view['turn']}, with {voyage['turns_left']} to play"


def _heading(view: View) -> str:
    decision, taken = view["decision"], view["taken_die"]
    headline, detail = _headline(view)
    seen = "public view" if view["seat"] is None else f"seat {view['seat']}'s view"
    mode = f"{'advanced' if view['advanced'] else 'base'} game, {seen}"
    parts = [
        marker(view["players"][decision["seat"]], 24, 28, 20)
        if decision
        else icon("angel-mark", 24, 28, 42, TEXT),
        text(headline, 56, 17, 23, room=700),
        text(detail, 56, 43, 14, MUTED, room=700),
        text(_status(view), _INNER, 11, 17, GOLD if view["voyage"]["ending"] else TEXT, "end"),
        text(f"Pack: {view['pack']}", _INNER, 31, 13, MUTED, "end", room=300),
        caption(mode.capitalize(), _INNER, 48, "end"),
    ]
    if taken:
        parts += [die(taken["die"], 800, 21, 34), caption("Taken", 800, 49, "middle")]
    if decision and decision["tile"]:
        carried = tile(decision["tile"], 0, 0, view["advanced"] and decision["kind"] == "slide")
        parts.append(element("g", carried, transform=f"translate(830 -3) scale({64 / TILE:.2f})"))
    return "".join(parts)


def _boards(view: View) -> Iterator[_Band]:
    players, hal = view["players"], view["hal"]
    drawn = [boards.seat_board(view, player) for player in players[: view["seats"]]]
    if hal:
        drawn.append(boards.hal_board(view, players[-1], hal))
    for first in range(0, len(drawn), 2):
        row = drawn[first : first + 2]
        left = 0 if len(row) == 2 else (_INNER - boards.WIDTH) / 2
        placed = (at(left + n * (boards.WIDTH + GAP), 0, board) for n, board in enumerate(row))
        yield "".join(placed), boards.HEIGHT
    if players[-1]["role"] == "neutral":
        yield boards.neutral_board(players[-1], _INNER), boards.NEUTRAL_HEIGHT


def _key() -> str:
    widths = [22 + width_of(words, 12) for _, words in _KEY]
    spare = (_INNER - sum(widths)) / (len(_KEY) - 1)
    parts, x = [], 0.0
    for (name, words), width in zip(_KEY, widths, strict=True):
        parts += [icon(name, x + 9, 9, 17, MUTED), text(words, x + 22, 9, 12, MUTED)]
        x += width + spare
    return "".join(parts)


def _bands(view: View) -> Iterator[_Band]:
    yield _heading(view), _HEADING
    yield space.space(view) + at(_INNER - frigate.WIDTH, 0, frigate.frigate(view)), space.HEIGHT
    yield technology.technology(view, _INNER), technology.HEIGHT
    yield from _boards(view)
    for player in view["players"]:
        if player["hand"]:
            yield hand.hand(player["hand"], player["seat"], _INNER), hand.HEIGHT
    yield _key(), 18


def draw(view: View) -> Svg:
    parts, height = [], GAP
    for band, depth in _bands(view):
        parts.append(at(GAP, height, band))
        height += depth + GAP
    inside = [
        element("title", escaped(f"Black Angel. {_headline(view)[0]}")),
        element("defs", element("style", font_face()) + _icons()),
        box(0, 0, WIDTH, height, VOID, radius=0),
        *parts,
    ]
    return Svg(
        element(
            "svg",
            "\n".join(inside),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {WIDTH} {height}",
            width=WIDTH,
            height=height,
            font_family=FAMILIES,
            # Or a browser spaces small letters unevenly.
            text_rendering="geometricPrecision",
            role="img",
            style="max-width:100%;height:auto",
        )
    )
