"""The palette, and SVG's elements as text. A shape is placed by its centre, a box by its corner."""

from typing import Literal

from black_angel.present.render.lettering import cut_to, escaped, width_of

VOID = "#060718"
INK = "#0a0c22"
PANEL = "#10143a"
WELL = "#090b24"
LINE = "#39427f"
TEXT = "#f4f6ff"
MUTED = "#a3addc"
GOLD = "#ffd76a"
TEAL = "#3ff5d8"
BRIGHT = {"orange": "#ff9433", "gray": "#bcc6d4", "green": "#52d95f", "ravager": "#ff4757"}
DEEP = {"orange": "#3d1e10", "gray": "#262e44", "green": "#0d3323", "ravager": "#5e0c22"}

GAP = 12
# A text that is too long shrinks this far, and is then cut.
_SMALLEST = 0.75

Anchor = Literal["start", "middle", "end"]


def element(name: str, inside: str = "", /, **attributes: str | float | None) -> str:
    """Returns an element. Nothing is escaped: a view's words go through `text` or `titled`."""
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else f"{round(value, 2):g}"}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def at(x: float, y: float, *parts: str) -> str:
    return element("g", "".join(parts), transform=f"translate({x:.1f} {y:.1f})")


def titled(title: str, *parts: str) -> str:
    """Returns the parts, with words that a browser shows under the pointer."""
    return element("g", element("title", escaped(title)) + "".join(parts))


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    fill: str = "none",
    stroke: str | None = None,
    *,
    radius: float = 6,
    thickness: float | None = None,
) -> str:
    size = {"x": x, "y": y, "width": width, "height": height}
    return element("rect", **size, rx=radius, fill=fill, stroke=stroke, stroke_width=thickness)


def panel(width: float, height: float, stroke: str = LINE, thickness: float = 1) -> str:
    return box(0, 0, width, height, PANEL, stroke, radius=10, thickness=thickness)


def vacancy(x: float, y: float, width: float, height: float) -> str:
    return element("g", box(x, y, width, height, stroke=LINE), stroke_dasharray="4 3")


def disc(x: float, y: float, radius: float, fill: str, stroke: str | None = None) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke)


def icon(name: str, x: float, y: float, size: float, colour: str | None = None) -> str:
    corner = {"x": x - size / 2, "y": y - size / 2}
    return element("use", href=f"#ba-{name}", **corner, width=size, height=size, color=colour)


def text(
    words: object,
    x: float,
    y: float,
    size: float = 14,
    fill: str = TEXT,
    anchor: Anchor = "start",
    *,
    room: float | None = None,
) -> str:
    """Returns a line whose middle is at `y`, and which is no wider than `room`."""
    line = str(words)
    if room is not None and line:
        size *= max(_SMALLEST, min(1, room / width_of(line, size)))
        line = cut_to(line, size, room)
    aligned = None if anchor == "start" else anchor
    baseline = y + size * 0.35
    return element(
        "text", escaped(line), x=x, y=baseline, font_size=size, fill=fill, text_anchor=aligned
    )


def caption(words: str, x: float, y: float, anchor: Anchor = "start") -> str:
    return text(words, x, y, 13, MUTED, anchor)
