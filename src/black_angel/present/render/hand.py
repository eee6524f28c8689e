"""The cards of the seat whose view it is."""

from black_angel.content.shapes import MissionView, RavagerView
from black_angel.engine.shapes import HandView
from black_angel.present.render.effects import effect
from black_angel.present.render.lettering import wrapped
from black_angel.present.render.shapes import (
    BRIGHT,
    DEEP,
    GOLD,
    INK,
    MUTED,
    TEXT,
    WELL,
    at,
    box,
    caption,
    icon,
    panel,
    text,
    titled,
)
from black_angel.present.render.space import mission_effect, mission_title

HEIGHT = 184
_CARD = 124
_STEP = _CARD + 6
_RAVAGERS = 170
_MOST_LINES = 6


def _mission(card: MissionView, drawn: bool) -> str:
    colour = card["colour"]
    when = "For each pip" if card["kind"] == "activation" else "When ejected"
    return titled(
        mission_title(card),
        box(0, 0, _CARD, 144, DEEP[colour], GOLD if drawn else BRIGHT[colour], thickness=2),
        box(1, 1, _CARD - 2, 22, BRIGHT[colour], radius=4),
        text(card["name"], _CARD / 2, 12, 14, INK, "middle", room=_CARD - 10),
        text(card["id"], 7, 34, 13, BRIGHT[colour]),
        *(
            icon(technology, _CARD - 12 - 14 * n, 34, 10, BRIGHT[technology])
            for n, technology in enumerate(reversed(card["technologies"]))
        ),
        box(4, 45, _CARD - 8, 64, WELL),
        icon(card["kind"], 27, 55, 11, MUTED),
        text(when, 37, 55, 12, MUTED),
        mission_effect(card, _CARD / 2, 85, _CARD - 16, 45),
        text("Placing", 7, 126, 11, MUTED),
        effect(card["reward"], 82, 126, 76, 30),
    )


def _ravagers(cards: list[RavagerView]) -> str:
    if not cards:
        return ""
    lines = wrapped(", ".join(card["id"] for card in cards), 13, _RAVAGERS - 16)
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [" ".join(lines[_MOST_LINES - 1 :])]
    return titled(
        " ".join(f"{card['id']}: {card['text']}" for card in cards),
        box(0, 0, _RAVAGERS, 42 + 17 * len(lines), DEEP["ravager"], BRIGHT["ravager"], thickness=2),
        icon("ravager", 20, 19, 22),
        text(f"{len(cards)} Ravager card{'s' * (len(cards) > 1)}", 37, 19, 15),
        *(
            text(line, 9, 46 + 17 * n, 13, TEXT, room=_RAVAGERS - 16)
            for n, line in enumerate(lines)
        ),
    )


def hand(held: HandView, seat: int, width: float) -> str:
    missions, drawn = held["missions"], held["drawn"]
    parts = [panel(width, HEIGHT), caption(f"Seat {seat}'s hand", 12, 15)]
    for n, card in enumerate(missions + drawn):
        parts.append(at(12 + n * _STEP, 29, _mission(card, drawn=n >= len(missions))))
    if drawn:
        left = 12 + len(missions) * _STEP
        parts.append(text("Drawn, to keep one", left + 2 * _STEP - 6, 15, 13, GOLD, "end"))
    parts.append(at(width - 12 - _RAVAGERS, 29, _ravagers(held["ravagers"])))
    return "".join(parts)
