"""A seat's board, Hal's, and the neutral faction's dice."""

from black_angel.content.terms import COLOURS
from black_angel.engine.shapes import HalView, PlayerView, SlotView, View
from black_angel.present.render.effects import vp
from black_angel.present.render.lettering import width_of
from black_angel.present.render.pieces import TILE, colour_of, count, die, marker, name_of, tile
from black_angel.present.render.shapes import (
    BRIGHT,
    DEEP,
    GOLD,
    INK,
    LINE,
    MUTED,
    TEXT,
    WELL,
    at,
    box,
    caption,
    element,
    icon,
    panel,
    text,
    titled,
    vacancy,
)

WIDTH = 622
HEIGHT = 328
NEUTRAL_HEIGHT = 48
_STEP = TILE + 3
_SLOT = 20
_RIGHT = 284
_COLUMN = 110


def _dice(player: PlayerView, right: float) -> str:
    dice = player["dice"]
    if not dice:
        return caption("No dice", right, 25, "end")
    step = min(31, 230 / len(dice))
    left = right - 14 - step * (len(dice) - 1)
    return "".join(die(shown, left + n * step, 25, step - 3) for n, shown in enumerate(dice))


def _heading(view: View, player: PlayerView) -> str:
    seat, locked = player["seat"], player["locker"]
    notes = ["first player"] * (seat == view["first_seat"])
    if view["decision"] is None:
        wins = seat in view["winners"] or (player["role"] == "hal" and not view["winners"])
        notes += ["winner"] * wins
    else:
        wins = False
        notes += ["their turn"] * (seat == view["active_seat"])
    lit = wins or (view["decision"] is not None and view["decision"]["seat"] == seat)
    parts = [
        panel(WIDTH, HEIGHT, colour_of(player) if lit else LINE, 2.5 if lit else 1),
        marker(player, 26, 25, 15),
        text(name_of(player), 48, 17 if notes else 25, 19),
        text(", ".join(notes), 48, 35, 12, GOLD),
        vp(player["vp"], 180, 25, 38),
        _dice(player, WIDTH - 56),
    ]
    if player["role"] == "seat":
        if view["decision"]:
            parts.append(caption(f"{player['if_ended']} if it ended now", 205, 25))
        parts.append(die(locked, WIDTH - 28, 25) if locked else vacancy(WIDTH - 42, 11, 28, 28))
        parts.append(icon("lock", WIDTH - 14, 38, 14))
    return "".join(parts)


def _slot(slot: SlotView | None) -> str:
    """Returns a slot that lies across, about its centre."""
    corner = (-TILE / 2, -_SLOT / 2, TILE, _SLOT)
    if slot is None:
        return vacancy(*corner)
    label = text(slot["card"] or slot["colour"], 0, 0, 13, INK, "middle", room=TILE - 6)
    return box(*corner, BRIGHT[slot["colour"]]) + label


def _grid(player: PlayerView) -> str:
    parts = []
    for n, cell in enumerate(player["grid"]):
        x, y = n % 3 * _STEP, n // 3 * _STEP
        parts.append(tile(cell["tile"], x, y, cell["boost_up"]) if cell else tile(None, x, y))
        if cell and cell["debris"]:
            parts.append(icon("debris", x + TILE - 7, y + 9, 20))
    for n in range(3):
        middle = n * _STEP + TILE / 2
        row = element("g", _slot(player["slots"][n]), transform="rotate(-90)")
        parts += [at(-14, middle, row), at(middle, 3 * _STEP + 11, _slot(player["slots"][3 + n]))]
    return at(36, 56, *parts)


def _goods(player: PlayerView) -> str:
    goods = (
        ("resource", "resources", player["resources"]),
        ("debris", "debris", player["debris"]),
        ("ship", "ships", player["ships"]),
        ("robot", "break room", player["break_room"]),
        ("robot", "in supply", player["robot_supply"]),
        ("ejected-tile", "ejected", len(player["ejected_tiles"])),
    )
    parts = [box(_RIGHT, 56, WIDTH - _RIGHT - 12, 44, WELL)]
    for n, (name, label, amount) in enumerate(goods):
        x = _RIGHT + 29 + n * 54
        parts += [count(name, amount, x - 9, 71), text(label, x, 91, 11, MUTED, "middle")]
    return "".join(parts)


def _held(player: PlayerView) -> str:
    counts = player["hand_counts"]
    parts = [caption("Hand", _RIGHT + 2, 116)]
    for n, colour in enumerate(COLOURS):
        x = _RIGHT + 52 + n * 42
        parts += [count("card", counts["missions"][n], x, 116, BRIGHT[colour])]
        parts += [icon(colour, x, 116, 8, INK)]
    parts.append(count("ravager-card", counts["ravagers"], _RIGHT + 178, 116))
    if drawn := counts["drawn"]:
        parts.append(text(f"{len(drawn)} {drawn[0]} drawn", WIDTH - 14, 116, 13, GOLD, "end"))
    return "".join(parts)


def _places(player: PlayerView) -> str:
    pays = {score["place"]: score["vp"] for score in player["advanced_scores"]}
    parts = []
    for n, place in enumerate(player["places"]):
        colour, x = place["colour"], _RIGHT + n * _COLUMN
        ejected = ", ".join(card["id"] for card in place["missions"]) or "none"
        empty = icon("advanced-place", x + 39, 172, 62, BRIGHT[colour])
        parts += [
            box(x, 132, _COLUMN - 4, 80, DEEP[colour]),
            tile(place["tile"], x + 1, 134) if place["tile"] else empty,
            titled(
                f"Ejected {colour} Missions: {ejected}",
                icon("ejected-card", x + 91, 145, 18, BRIGHT[colour]),
                text(len(place["missions"]), x + 91, 163, 14, TEXT, "middle"),
            ),
            text("cap", x + 91, 186, 11, MUTED, "middle"),
            text(
                f"{pays[colour]}/{place['cap']}" if colour in pays else place["cap"],
                *(x + 91, 200, 13, GOLD, "middle"),
                room=27,
            ),
        ]
    return "".join(parts)


def _spares(player: PlayerView) -> str:
    """Returns a line for the advanced tiles that are in neither the grid nor a place."""
    shown = {cell["tile"]["id"] for cell in player["grid"] if cell}
    spares = [
        score
        for score in player["advanced_scores"]
        if score["place"] is None and score["tile"]["id"] not in shown
    ]
    if not spares:
        return ""
    line = ", ".join(f"{score['tile']['id']} ({score['vp']} VP)" for score in spares)
    return titled(
        " ".join(f"{score['tile']['id']}: {score['tile']['text']}" for score in spares),
        text(f"Beside the board: {line}", _RIGHT + 2, 222, 12, GOLD, room=WIDTH - _RIGHT - 14),
    )


def _sheet(player: PlayerView, left: float, top: float) -> str:
    items = [item for item in player["sheet"] if item["vp"]]
    parts = []
    for n, item in enumerate(items):
        column, row = divmod(n, 6)
        x, y = left + column * 168, top + row * 15
        parts += [
            text(item["label"], x, y, 12, MUTED),
            text(item["vp"], x + 152, y, 13, TEXT, "end"),
        ]
    return "".join(parts)


def seat_board(view: View, player: PlayerView) -> str:
    parts = (_grid, _goods, _held, _places, _spares)
    drawn = "".join(part(player) for part in parts)
    return _heading(view, player) + drawn + _sheet(player, _RIGHT + 2, 238)


def _hal_card(hal: HalView) -> str:
    card = hal["card"]
    if card is None:
        return vacancy(12, 84, WIDTH - 24, 96) + caption("No card yet", WIDTH / 2, 132, "middle")
    parts = []
    for y, name, half in ((84, "a", card["a"]), (134, "b", card["b"])):
        colour = half["colour"]
        parts += [
            box(12, y, WIDTH - 24, 46, DEEP[colour], GOLD if name == hal["half"] else None),
            text(name.upper(), 32, y + 23, 19, TEXT, "middle"),
            icon(half["action"], 66, y + 23, 26, BRIGHT[colour]),
            text(half["text"], 92, y + 23, 16, room=WIDTH - 120),
        ]
    return titled(card["id"], *parts)


def hal_board(view: View, player: PlayerView, hal: HalView) -> str:
    piles = f"His last card. {hal['deck']} in his deck, {hal['discards']} discarded."
    parts = [
        _heading(view, player),
        caption(piles, 14, 68),
        _hal_card(hal),
        _sheet(player, 14, 238),
    ]
    if hal["may_take"]:
        label = "He may take"
        left = 36 + width_of(label, 13)
        parts.append(caption(label, 14, 205))
        parts += [die(shown, left + n * 28, 205, 24) for n, shown in enumerate(hal["may_take"])]
    return "".join(parts)


def neutral_board(player: PlayerView, width: float) -> str:
    name = text("Neutral faction", 48, 25, 19)
    return panel(width, NEUTRAL_HEIGHT) + marker(player, 26, 25, 15) + name + _dice(player, 290)
