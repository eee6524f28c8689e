"""The names of the pieces on a table, and those that each move is made with."""

from typing import Final

from black_angel.content.terms import COLOURS, LANES
from black_angel.engine import moves
from black_angel.engine.dice import colour_of, counts_as, value_of
from black_angel.engine.moves import ADVANCED_ROW, Move
from black_angel.engine.rules.missions import Activate
from black_angel.engine.state import State

RAVAGER_CARD: Final = "card:ravager"

_BY_NOTATION: Final = {
    moves.TURN_DIE.notation: "taken-die",
    moves.NEW_SHIP.notation: "new-ship",
    moves.STORE.notation: "storage",
    moves.SELL_EJECTED.notation: "ejected-tiles",
}
_BY_INDEX: Final = {
    moves.FIRE: "cell",
    moves.FLIP: "cell",
    moves.BOOST: "cell",
    moves.CUBE: "cell",
    moves.SELL: "cell",
    moves.SLIDE: "slot",
    moves.BUY: "display",
}
_BY_NUMBER: Final = {moves.ACTION: "action", moves.REPAIR: "damage", moves.DESTROY: "stack"}
_BY_COLOUR: Final = {
    moves.PLACE_TILE: "place",
    moves.REPAIR_DIE: "supply",
    # A click on a workstation could mean either way, so the way is chosen by its label.
    moves.ROBOT_IN: "workstation",
    moves.ROBOT_OUT: "workstation",
}
_BY_HEX: Final = {moves.SHIP: "ship", moves.FLY: "hex", moves.ACTIVATE: "hex"}


def hex_piece(hex: int, kind: str = "hex") -> str:
    return f"{kind}:{hex // LANES}:{hex % LANES}"


def die_piece(seat: int, die: int) -> str:
    return f"die:{seat}:{COLOURS[colour_of(die)]}:{value_of(die)}:{COLOURS[counts_as(die)]}"


def advanced_gap(state: State) -> int:
    """The empty spaces at the entry of the advanced row, once its stack has run out."""
    return ADVANCED_ROW - len(state.advanced_row)


def picks(state: State, move: Move) -> list[str]:
    """The pieces to click, in order, for a move of the top step. A button has none."""
    kind, target = move.kind, move.target
    if kind == moves.CARD:
        return [_card(state, target), f"slot:{move.detail}"]
    if kind in (moves.PLACE, moves.DISCARD, moves.KEEP):
        return [_card(state, target)]
    if kind in (moves.TAKE, moves.PICK, moves.LOCK):
        return [_die(state, target, move.detail)]
    if kind in _BY_INDEX:
        return [f"{_BY_INDEX[kind]}:{target}"]
    if kind in _BY_NUMBER:
        return [f"{_BY_NUMBER[kind]}:{target + 1}"]
    if kind in _BY_COLOUR:
        return [f"{_BY_COLOUR[kind]}:{COLOURS[target]}"]
    if kind in _BY_HEX:
        return [hex_piece(target, _BY_HEX[kind])]
    if kind == moves.BUY_ADVANCED:
        return [f"advanced:{advanced_gap(state) + target}"]
    step = state.step
    if kind == moves.USE and isinstance(step, Activate):
        return [hex_piece(step.hex)]
    return [_BY_NOTATION[move.notation]] if move.notation in _BY_NOTATION else []


def _card(state: State, key: int) -> str:
    return RAVAGER_CARD if key == moves.RAVAGER_KEY else f"card:{state.pack.mission(key).id}"


def _die(state: State, die: int, holder: int) -> str:
    if holder == moves.TAKEN:
        return "taken-die"
    if holder == moves.IN_LOCKER:
        return f"locker:{state.step.seat}"
    return die_piece(state.step.seat if holder == moves.OWN else state.holding(holder).seat, die)
