"""An effect in icons, as large as fits its room."""

from collections.abc import Iterator
from typing import NamedTuple

from black_angel.content.shapes import EffectView, OptionView, Word
from black_angel.present.render.lettering import width_of
from black_angel.present.render.shapes import BRIGHT, INK, MUTED, TEXT, element, icon, text

_SIZE = 20
_LINE = 22
_SHRINK = 0.92
_COUNTED = {"vp-per-space": "hex", "vp-per-ejected": "ejected-card"}


class _Run(NamedTuple):
    """Something drawn from x = 0, about y = 0, that is never broken across lines."""

    width: float
    drawn: str

    def then(self, other: "_Run") -> "_Run":
        moved = element("g", other.drawn, transform=f"translate({self.width:.1f})")
        return _Run(self.width + other.width, self.drawn + moved)


def vp(amount: int, x: float, y: float, size: float) -> str:
    number = text(amount, x, y, size * 0.62, INK, "middle", room=size * 0.68)
    return icon("vp", x, y, size) + number


def _words(words: str, size: float = 16, fill: str = TEXT) -> _Run:
    width = width_of(words, size) + 3
    return _Run(width, text(words, width / 2, 0, size, fill, "middle"))


def _icon(name: str, colour: str | None = None) -> _Run:
    return _Run(_SIZE, icon(name, _SIZE / 2, 0, _SIZE, colour))


def _amount(word: Word) -> _Run:
    name, n = word["icon"], word["n"]
    if name == "vp" or name in _COUNTED:
        points = _Run(_SIZE + 2, vp(n, _SIZE / 2 + 1, 0, _SIZE + 2))
        if name == "vp":
            return points
        return points.then(_words("/")).then(_icon(_COUNTED[name], BRIGHT[word["colour"]]))
    if name == "ship-move":
        return _icon(name).then(_words(str(n)))
    return _icon(name) if n == 1 else _words(str(n)).then(_icon(name))


def _runs(option: OptionView, first: bool) -> Iterator[_Run]:
    lead = None if first else _words("or ", 12, MUTED)
    cost = [_amount(word) for word in option["cost"]]
    gain = [_amount(word) for word in option["gain"]] or [_words("nothing", 12, MUTED)]
    for number, run in enumerate(cost + gain):
        yield lead.then(run) if lead else run
        pays = number + 1 == len(cost)
        lead = _Run(14, icon("arrow", 7, 0, _SIZE, TEXT)) if pays else _words("+", 14, MUTED)


def _lines(options: list[list[_Run]], room: float) -> list[_Run]:
    lines: list[_Run] = []
    for first, *others in options:
        lines.append(first)
        for run in others:
            if lines[-1].width + run.width <= room:
                lines[-1] = lines[-1].then(run)
            else:
                lines.append(run)
    return lines


def effect(shown: EffectView, x: float, y: float, width: float, height: float) -> str:
    """Returns the effect centred on a point, with each choice on a new line."""
    options = [list(_runs(option, not n)) for n, option in enumerate(shown["options"])]
    if not options:
        return text("nothing", x, y, 12, MUTED, "middle", room=width)
    scale = 1.0
    while True:
        lines = _lines(options, width / scale)
        widest = max(line.width for line in lines)
        if len(lines) * _LINE * scale <= height and widest * scale <= width:
            break
        scale *= _SHRINK
    top = -_LINE * (len(lines) - 1) / 2
    rows = (
        element("g", drawn, transform=f"translate({-length / 2:.1f} {top + n * _LINE:g})")
        for n, (length, drawn) in enumerate(lines)
    )
    return element("g", "".join(rows), transform=f"translate({x:g} {y:g}) scale({scale:.2f})")
