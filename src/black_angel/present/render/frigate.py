"""The frigate: for each colour its supplies, its two actions and its workstation."""

from collections import Counter

from black_angel.engine.shapes import ActionView, RaiderView, View
from black_angel.present.render.pieces import die, marker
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
    vacancy,
)

WIDTH = 376
_SECTOR = 170
_BETWEEN = 10
_ACTION = 57
_CARD = 117


def _raider(view: View, raider: RaiderView, x: float, on_top: bool) -> str:
    card = raider["card"]
    captives = sorted(Counter(raider["captives"]).items())
    parts = [box(x, 28, _CARD, 22, DEEP["ravager"], BRIGHT["ravager"] if on_top else None)]
    parts.append(icon("ravager", x + 12, 39, 15))
    label = f"Hits {card['colour']} die" if card["colour"] else card["label"]
    if captives:
        label = "Holds"
    parts.append(text(label, x + 23, 39, 13, TEXT if on_top else "#e3a9b4", room=_CARD - 27))
    for n, (seat, robots) in enumerate(captives):
        left = x + 63 + n * min(26, 60 / len(captives))
        parts.append(marker(view["players"][seat], left, 39, 7))
        parts += [text(robots, left + 6, 45, 11, GOLD)] * (robots > 1)
    return titled(f"{card['id']}: {card['text']}", *parts)


def _action(view: View, action: ActionView) -> str:
    colour, taken = BRIGHT[action["colour"]], view["taken_die"]
    parts = [
        box(4, 0, WIDTH - 8, _ACTION - 3, WELL),
        text(action["number"], 16, 14, 17, colour, "middle"),
        icon(action["kind"], 38, 14, 20, colour),
        text(action["name"], 54, 14, 15),
    ]
    for n in range(2):
        x = WIDTH - 46 + 24 * n
        parts.append(
            icon("debris", x, 14, 20) if n < action["damage"] else vacancy(x - 8, 6, 16, 16)
        )
    if taken and taken["action"] == action["number"]:
        parts += [
            box(4, 0, WIDTH - 8, _ACTION - 3, stroke=GOLD),
            die(taken["die"], WIDTH - 80, 14, 22),
        ]
    for n, raider in enumerate(reversed(action["ravagers"])):
        parts.append(_raider(view, raider, 9 + n * (_CARD + 3.5), on_top=n == 0))
    if not action["ravagers"]:
        parts.append(text("No Ravagers", 12, 39, 12, MUTED))
    return titled(action["text"], *parts)


def _sector(view: View, index: int) -> str:
    sector = view["sectors"][index]
    colour = sector["colour"]
    damaged = f", {sector['damaged_dice']} damaged" if sector["damaged_dice"] else ""
    supplies = (
        f"Dice {sector['dice']}{damaged} \N{MIDDLE DOT} "
        f"Missions {sector['mission_deck']}, {sector['mission_discards']} discarded"
    )
    parts = [
        panel(WIDTH, _SECTOR),
        box(0, 0, WIDTH, 25, BRIGHT[colour], radius=9),
        icon(colour, 15, 12.5, 11, INK),
        text(sector["species"], 26, 12.5, 15, INK),
        text(supplies, WIDTH - 10, 12.5, 13, INK, "end", room=275),
        caption("Workstation", 12, 155),
    ]
    actions = (action for action in view["actions"] if action["colour"] == colour)
    parts += [at(0, 29 + n * _ACTION, _action(view, action)) for n, action in enumerate(actions)]
    for n, player in enumerate(view["players"]):
        robots, x = player["workstations"][index], 100 + n * 70
        parts += [marker(player, x, 155), icon("robot", x + 20, 155, 16)]
        parts.append(text(robots, x + 31, 155, 15, TEXT if robots else MUTED))
    return "".join(parts)


def frigate(view: View) -> str:
    return "".join(at(0, n * (_SECTOR + _BETWEEN), _sector(view, n)) for n in range(3))
