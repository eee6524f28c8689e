"""The tables of an observation, which lie end to end, row by row, a byte to a number.

Agents are trained on this layout, so a release that changes it must raise `VERSION`.
"""

from typing import Final

from black_angel.content.terms import (
    ACTIONS,
    COLOURS,
    LANES,
    MAX_DISPLAY,
    MAX_MISSIONS,
    MAX_OPTIONS,
)
from black_angel.engine.moves import ADVANCED_ROW, CELLS, SLOTS
from black_angel.engine.rules.hand import HAND_LIMIT
from black_angel.engine.rules.ravagers import FULL_STACK
from black_angel.engine.rules.steps import STEPS
from black_angel.engine.space import HEXES, MAX_STRIPS

VERSION: Final = 1
PLAYERS: Final = 4
STEPS_SHOWN: Final = 6
# Three in their colour places, then those that found none.
END_SCORINGS_SHOWN: Final = 6


class Table:
    def __init__(self, shape: tuple[int, ...], columns: list[str]) -> None:
        self.shape = shape + (len(columns),)
        self.columns = columns
        self.width = len(columns)
        self.size = 1
        for length in self.shape:
            self.size *= length


def _of(prefix: str, names: list[str]) -> list[str]:
    return [f"{prefix}_{name}" for name in names]


def _numbered(prefix: str, count: int) -> list[str]:
    return _of(prefix, [str(number) for number in range(count)])


STEP: Final = [
    "kind", "player", "amount", "action", "hex", "mission", "option", "boost", "colour", "moment",
    "holder", "die", "half",
]  # fmt: skip

_COLOURS: Final[list[str]] = list(COLOURS)
_GOODS: Final = ["resources", "debris", "ships", "robots"]
_GAINS: Final = _GOODS + ["vp", "vp_per_mission", "robot_moves", "flight"]
_OPTION: Final = _of("cost", _GOODS + ["ravagers", "tiles"]) + _GAINS
_EFFECT: Final = ["options"] + _OPTION
_MISSION: Final = (
    ["id"] + _COLOURS + ["activation"] + _EFFECT
    + _of("visitor", _GAINS) + _of("reward", _GAINS) + _of("brings", _COLOURS)
)  # fmt: skip
_END_SCORING: Final = ["rate", "item", "item_colour"]
_TILE: Final = (
    ["id"] + _COLOURS + _EFFECT + ["boost", "boost_colour", "boost_action"] + _END_SCORING
)
_DIE: Final = _COLOURS + _of("as", _COLOURS) + ["value"]
_TERRAIN: Final = _COLOURS + ["asteroids", "ravagers", "comet"]

TABLES: Final[dict[str, Table]] = {
    "game": Table((), [
        "seats", "advanced", "turn", "turns_left", "advances", "advances_to_spes", "ending_spes",
        "ending_ravagers", "ravager_deck", "ravager_discards", "ravagers_removed",
        "advanced_stack", "advanced_price", "hal_deck", "hal_discards", "steps",
    ]),
    "decision": Table((), list(STEPS)),
    "steps": Table((STEPS_SHOWN,), STEP + _EFFECT),
    "options": Table((MAX_OPTIONS,), _OPTION),
    "firing": Table((CELLS,), ["unfired"]),
    "taken_die": Table((), _DIE),
    "carried_tile": Table((), _TILE),
    "held": Table((3 * MAX_MISSIONS,), ["held"]),
    "hand": Table((HAND_LIMIT + 1,), _MISSION),
    "drawn": Table((2,), _MISSION),
    "played": Table((SLOTS,), ["id"]),
    "held_ravagers": Table((ACTIONS,), ["count"]),
    "players": Table((PLAYERS,), [
        "is_seat", "is_hal", "is_neutral", "seat", "first", "active", "deciding", "vp",
        "resources", "debris", "ships", "break_room", "robot_supply", "ravagers", "ejected_tiles",
        "spare_tiles", *_of("workstation", _COLOURS), *_of("missions", _COLOURS),
        *_of("drawn", _COLOURS), *_of("ejected", _COLOURS),
    ]),
    "dice": Table((PLAYERS, 3), _numbered("value", 4) + ["recoloured"]),
    "lockers": Table((PLAYERS,), _DIE),
    "slots": Table((PLAYERS, SLOTS), _COLOURS + ["ravager"]),
    "grids": Table((PLAYERS, CELLS), _TILE),
    "cubes": Table((PLAYERS, CELLS), ["debris"]),
    "boosts": Table((PLAYERS, CELLS), ["boost_up"]),
    "tallies": Table((PLAYERS, END_SCORINGS_SHOWN), _END_SCORING),
    "fleets": Table((PLAYERS, HEXES), ["ship"]),
    "actions": Table((ACTIONS,), _COLOURS + ["kind", "damage", "ravagers"]),
    "raiders": Table(
        (ACTIONS, FULL_STACK), ["penalty", "die_colour"] + _numbered("captives", PLAYERS)
    ),
    "sectors": Table((3,), [
        "dice", "damaged_dice", "mission_deck", "mission_discards", "tile_stack", "tile_discards",
    ]),
    "top_tiles": Table((3,), _TILE),
    "prices": Table((MAX_DISPLAY,), ["price"]),
    "display": Table((MAX_DISPLAY,), _TILE),
    "advanced_row": Table((ADVANCED_ROW,), _TILE),
    "strips": Table((MAX_STRIPS,), ["id"]),
    "hexes": Table((HEXES,), _TERRAIN + ["angel", "spes"]),
    "next_strip": Table((LANES,), _TERRAIN),
    "missions": Table((HEXES,), _numbered("owner", PLAYERS) + _MISSION),
    "hal_card": Table((2,), ["played", "action", "clockwise", "standard_only"]),
}  # fmt: skip

SIZE: Final = sum([table.size for table in TABLES.values()])
