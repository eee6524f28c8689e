"""Every move that any game can offer, made once, with its notation."""

from collections.abc import Callable
from typing import Final, Literal

from black_angel.content.faces import mission_id
from black_angel.content.terms import (
    ACTIONS,
    COLOURS,
    LANES,
    MAX_DISPLAY,
    MAX_MISSIONS,
    MAX_OPTIONS,
)
from black_angel.engine.dice import DIE_CODES, NO_DIE, colour_of, counts_as, is_die, value_of
from black_angel.engine.space import HEXES, MAX_STRIPS

# What a move is about is its `target`. Its `detail` is noted here, for the kinds that have one.
MoveKind = Literal[
    "card",  # the slot
    "fire",  # the option
    "use",  # the option
    "take",  # the holder
    "pick",  # the holder
    "action", "activate", "robot-in", "robot-out", "ship", "fly", "place", "sell", "buy",
    "buy-advanced", "slide", "place-tile", "repair", "repair-die", "cube", "destroy", "discard",
    "keep", "lock", "flip", "boost", "colour",
    # Each of these is a single move, with no target.
    "sequence-b", "pass", "end-turn", "done", "turn-die", "new-ship", "sell-ejected", "store",
]  # fmt: skip

# Where a die is. Holders 0 to 3 are other seats.
OF_HAL: Final = 4
OF_NEUTRAL: Final = 5
OWN: Final = 6
IN_LOCKER: Final = 7
TAKEN: Final = 8

CELLS: Final = 9
SLOTS: Final = 6
ADVANCED_ROW: Final = 4
# Cards are named by their Mission's key, or by this for the Ravager card held longest.
RAVAGER_KEY: Final = 3 * MAX_MISSIONS


class IllegalMove(ValueError):
    """The move is not among the legal moves. The game is unchanged."""


class Move:
    """One choice. `str(move)` is its notation, and equal moves are the same object.

    Its constructor and its attributes are internal.
    """

    __slots__ = ("detail", "kind", "notation", "target")

    def __init__(self, notation: str, kind: MoveKind, target: int, detail: int) -> None:
        self.notation = notation
        self.kind = kind
        self.target = target
        self.detail = detail

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"<Move {self.notation}>"

    def __reduce__(self) -> tuple[Callable[[str], "Move"], tuple[str]]:
        return named, (self.notation,)


BY_NOTATION: Final[dict[str, Move]] = {}


def named(notation: str) -> Move:
    return BY_NOTATION[notation]


def _move(notation: str, kind: MoveKind, target: int = 0, detail: int = 0) -> Move:
    return BY_NOTATION.setdefault(notation, Move(notation, kind, target, detail))


SEQUENCE_B: Final = _move("sequence-b", "sequence-b")
PASS: Final = _move("pass", "pass")
END_TURN: Final = _move("end-turn", "end-turn")
DONE: Final = _move("done", "done")
TURN_DIE: Final = _move("turn-die", "turn-die")
NEW_SHIP: Final = _move("ship new", "new-ship")
SELL_EJECTED: Final = _move("sell ejected", "sell-ejected")
STORE: Final = _move("cube storage", "store")
# The one move of a step that takes no decision. Nobody is ever offered it.
PROCEED: Final = Move("proceed", "done", 0, 0)

_CELLS: Final = [f"row {cell // 3 + 1} column {cell % 3 + 1}" for cell in range(CELLS)]
_SLOTS: Final = [f"{line} {n}" for line in ("row", "column") for n in (1, 2, 3)]
_HEXES: Final = [f"strip {hex // LANES} lane {hex % LANES}" for hex in range(HEXES)]
_MISSIONS: Final = [mission_id(colour, n) for colour in range(3) for n in range(MAX_MISSIONS)]
_NUMBERS: Final = [str(n + 1) for n in range(MAX_DISPLAY)]
_HOLDERS: Final = [f" from seat {seat}" for seat in range(4)] + [
    " from hal",
    " from neutral",
    "",
    " from locker",
    " taken",
]


def _each(verb: str, kind: MoveKind, names: list[str]) -> list[Move]:
    return [_move(f"{verb} {name}", kind, target) for target, name in enumerate(names)]


def _choices(stem: str, kind: MoveKind, target: int) -> list[list[Move]]:
    """Returns the moves that choose an option, indexed by how many options an effect has.

    The move for a lone option has no number.
    """
    numbered = [_move(f"{stem} choice {n + 1}", kind, target, n) for n in range(MAX_OPTIONS)]
    return [[], [_move(stem, kind, target)]] + [numbered[:n] for n in range(2, MAX_OPTIONS + 1)]


def _for_dice(verb: str, kind: MoveKind, holder: int) -> list[Move]:
    moves = [PROCEED] * DIE_CODES
    for die in range(DIE_CODES):
        if is_die(die):
            name = f"{COLOURS[colour_of(die)]} {value_of(die)}"
            if counts_as(die) != colour_of(die):
                name += f" as {COLOURS[counts_as(die)]}"
            moves[die] = _move(f"{verb} {name}{_HOLDERS[holder]}", kind, die, holder)
    return moves


def _subsets(moves: list[Move]) -> list[list[Move]]:
    """Returns every subset of the moves, indexed by the number whose set bits select it."""
    subsets: list[list[Move]] = [[]]
    for move in moves:
        subsets += [[*subset, move] for subset in subsets]
    return subsets


def _by_strip(moves: list[Move]) -> list[list[list[Move]]]:
    return [_subsets(moves[strip * LANES : (strip + 1) * LANES]) for strip in range(MAX_STRIPS)]


# By card, then by the set of free slots.
CARDS: Final = [
    _subsets([_move(f"card {card} {_SLOTS[slot]}", "card", key, slot) for slot in range(SLOTS)])
    for key, card in enumerate([*_MISSIONS, "ravager"])
]
FIRES: Final = [_choices(f"fire {name}", "fire", cell) for cell, name in enumerate(_CELLS)]
USES: Final = _choices("use", "use", 0)
# By holder, then by die.
TAKES: Final = [_for_dice("die", "take", holder) for holder in range(TAKEN)]
PICKS: Final = [_for_dice("pick", "pick", holder) for holder in range(TAKEN + 1)]
LOCKS: Final = _for_dice("lock", "lock", OWN)
# By strip, then by a set of its lanes.
SHIPS: Final = _by_strip(_each("ship", "ship", _HEXES))
FLIGHTS: Final = _by_strip(_each("fly", "fly", _HEXES))

ACTION_MOVES: Final = _each("action", "action", _NUMBERS[:ACTIONS])
ACTIVATIONS: Final = _each("activate", "activate", _HEXES)
ROBOTS_IN: Final = _each("robot to", "robot-in", list(COLOURS))
ROBOTS_OUT: Final = _each("robot from", "robot-out", list(COLOURS))
PLACES: Final = _each("place", "place", _MISSIONS)
SALES: Final = _each("sell", "sell", _CELLS)
BUYS: Final = _each("buy display", "buy", _NUMBERS)
ADVANCED_BUYS: Final = _each("buy advanced", "buy-advanced", _NUMBERS[:ADVANCED_ROW])
SLIDES: Final = _each("slide", "slide", _SLOTS)
TILE_PLACES: Final = _each("tile to", "place-tile", list(COLOURS))
REPAIRS: Final = _each("repair action", "repair", _NUMBERS[:ACTIONS])
DIE_REPAIRS: Final = _each("repair die", "repair-die", list(COLOURS))
CUBES: Final = _each("cube", "cube", _CELLS)
DESTROYS: Final = _each("destroy", "destroy", _NUMBERS[:ACTIONS])
DISCARDS: Final = _each("discard", "discard", _MISSIONS)
KEEPS: Final = _each("keep", "keep", _MISSIONS)
FLIPS: Final = _each("flip", "flip", _CELLS)
BOOSTS: Final = _each("boost", "boost", _CELLS)
RECOLOURS: Final = _each("colour", "colour", list(COLOURS))


def add_distinct(moves: list[Move], by_die: list[Move], dice: tuple[int, ...]) -> None:
    """Adds one move for each different die in a compartment."""
    last = NO_DIE
    for die in dice:
        if die != last:
            moves.append(by_die[die])
            last = die
