"""Sets a position, with a pack of just the faces that it names.

A position is written as a save's snapshot, so it passes the same audit. Hexes are (strip, lane),
cells are (row, column) from 1, and decks are listed from the top. Unless a test says otherwise,
there are three seats, seat 0 is to play, and space is gray with the Black Angel at (3, 2).
"""

from collections import Counter
from dataclasses import dataclass, field

from black_angel.content.loading import pack_from_data
from black_angel.engine.chance import key_of
from black_angel.engine.dice import make_die
from black_angel.engine.player import SOURCES
from black_angel.engine.saves.format import Options, Snapshot
from black_angel.engine.saves.restore import restore
from black_angel.game import game_at
from tests.support.faces import COLOURS, Box, hal_card, missions, ravagers, tile, tiles
from tests.support.tables import SLOTS, Table


@dataclass
class Seat:
    """`robots` are in the break room. `slots` is by name, such as "row 1"."""

    dice: str = "gray 0"
    locker: str = ""
    vp: int = 10
    resources: int = 0
    debris: int = 0
    ships: int = 0
    robots: int = 2
    workstations: tuple = (1, 1, 1)
    fleet: tuple = ()
    hand: tuple = ()
    slots: dict = field(default_factory=dict)
    grid: dict = field(default_factory=dict)
    cubes: tuple = ()
    boosts: tuple = ()
    ejected: tuple = ()
    places: dict = field(default_factory=dict)
    spare: tuple = ()


def row(number, *faces):
    return {(number, column): face for column, face in enumerate(faces, 1) if face}


def column(number, *faces):
    """From the bottom up, the way that tiles are pushed."""
    return {(3 - height, number): face for height, face in enumerate(faces) if face}


def table(
    *seats,
    players=3,
    variant=False,
    hal="",
    hal_vp=10,
    hal_cards=(),
    neutral="",
    hexes=(),
    placed=(),
    damage=(),
    damaged_dice=(),
    raiders=(),
    captives=(),
    ravager_deck=None,
    ravager_discards=(),
    mission_decks=(),
    mission_discards=(),
    display=(),
    tile_stacks=(),
    tile_discards=(),
    advanced_row=(),
    advanced_stack=(),
    advances=0,
    active=0,
    ending=None,
    turns_left=0,
    seed=0,
    **pack,
):
    """`hal` and `neutral` are their dice, and `placed` has a (Mission, owner) for each hex.

    `raiders` has each action's stack from its bottom, and `captives` the seats of the robots on
    its bottom card. Other keywords replace parts of the pack.
    """
    box = Box()
    seats = [*seats, *(Seat() for _ in range(players - len(seats)))]
    if players <= 2:
        seats.append(Seat(dice=hal or neutral, vp=hal_vp if players == 1 else 0, robots=0))
    parts = [_player(box, seat) for seat in seats]
    placed, raiders, captives = dict(placed), dict(raiders), dict(captives)
    away = Counter(owner for _, owner in placed.values())
    away.update(seat for held in captives.values() for seat in held)
    for number, seat in enumerate(seats[:players]):
        used = seat.robots + sum(seat.workstations) + len(seat.fleet) + away[number]
        parts[number]["robot_supply"] = 16 - used
    rolled = " ".join(f"{seat.dice} {seat.locker}" for seat in seats)
    for (strip, lane), phrase in dict(hexes).items():
        box.data["strips"][strip]["front"][lane] = phrase
    if ravager_deck is None:
        ravager_deck = [card for action in range(1, 7) for card in ravagers(2, action)]
    cards = box.pile(hal_cards or [hal_card("discover", "destroy clockwise")])
    prices = pack.get("prices", box.data["prices"])["display"]
    snapshot = {
        "key": key_of(seed).hex(),
        "chance_used": 0,
        "pending": [["turn", active]],
        "players": parts,
        "first": 0,
        "active": active,
        "turn": active,
        "turn_limit": active + turns_left if ending else 0,
        "ending": ending,
        "advances": advances,
        "die": None,
        "carried": None,
        "dice_supply": [max(players + 2, 4) - rolled.count(colour) for colour in COLOURS],
        "damaged_dice": [dict(damaged_dice).get(colour, 0) for colour in COLOURS],
        "damage": [dict(damage).get(action, 0) for action in range(1, 7)],
        "raiders": [_stack(box, raiders.get(n, ()), captives.get(n, ())) for n in range(1, 7)],
        "strips": [f"strip-{n + 1}a" for n in range(7 if players > 2 else 5)],
        "placed": [
            {"hex": _hex(hex), "card": box.add(placed[hex][0]), "owner": placed[hex][1]}
            for hex in sorted(placed)
        ],
        "mission_decks": _by_colour(box, mission_decks, lambda colour: missions(colour, 4)),
        "mission_discards": _by_colour(box, mission_discards, lambda colour: []),
        "ravager_deck": box.pile(ravager_deck)[::-1],
        "ravager_discards": box.pile(ravager_discards),
        "removed": box.pile(ravagers(17)),
        "display": box.pile([*display, *[None] * (len(prices) - len(display))]),
        "tile_stacks": _by_colour(box, tile_stacks, lambda colour: tiles(2, colour)),
        "tile_discards": _by_colour(box, tile_discards, lambda colour: []),
        "advanced_row": box.pile(advanced_row),
        "advanced_stack": box.pile(advanced_stack)[::-1],
        "gone": _left_over(box, players),
        "hal_deck": cards[::-1] if players == 1 else [],
        "hal_discards": [],
        "hal_card": None,
        "hal_half": None,
    }
    options = Options(players=players, advanced=variant, hal_start=10 if players == 1 else 0)
    state = restore(pack_from_data({**box.data, **pack}), options, Snapshot(**snapshot))
    return Table(game_at(state))


def _hex(hex):
    return hex[0] * 5 + hex[1]


def _cells(cells):
    return [row * 3 + column - 4 for row, column in cells]


def _dice(text):
    named = [die.split() for die in text.split(",") if die]
    return [make_die(COLOURS.index(colour), int(value)) for colour, value in named]


def _of(section, faces):
    return [face for face in faces if face.section.endswith(section)]


def _player(box, seat):
    return {
        "vp": seat.vp,
        "ledger": [seat.vp] + [0] * (SOURCES - 1),
        "resources": seat.resources,
        "debris": seat.debris,
        "ships": seat.ships,
        "break_room": seat.robots,
        "robot_supply": 0,
        "workstations": list(seat.workstations),
        "fleet": [_hex(hex) for hex in seat.fleet],
        "dice": _dice(seat.dice),
        "locker": _dice(seat.locker)[0] if seat.locker else None,
        "missions": box.pile(_of("missions", seat.hand)),
        "drawn": [],
        "ravagers": box.pile(_of("ravagers", seat.hand)),
        "slots": box.pile(seat.slots.get(name) for name in SLOTS),
        "grid": box.pile(seat.grid.get((r, c)) for r in (1, 2, 3) for c in (1, 2, 3)),
        "cubes": _cells(seat.cubes),
        "boosts": _cells(seat.boosts),
        "ejected_tiles": box.pile(_of("tiles", seat.ejected)),
        "ejected_missions": box.pile(_of("missions", seat.ejected)),
        "places": box.pile(seat.places.get(colour) for colour in COLOURS),
        "spare_tiles": box.pile(seat.spare),
    }


def _stack(box, cards, held):
    return [
        {"card": id, "captives": [] if height else list(held)}
        for height, id in enumerate(box.pile(cards))
    ]


def _by_colour(box, piles, default):
    return [box.pile(dict(piles).get(colour, default(colour)))[::-1] for colour in COLOURS]


def _left_over(box, players):
    """The tiles that a pack must have and the position has no use for."""
    gone = box.pile(tile(colour) for colour in COLOURS)
    for colour in COLOURS:
        gone += [f"starting-{colour}"] * (players - box.counts[f"starting-{colour}"])
    return gone
