"""The names of the pieces on a table, and those that each move is made with."""

from typing import Final, assert_never

from black_angel.content.terms import COLOURS, LANES
from black_angel.engine import moves
from black_angel.engine.dice import colour_of, counts_as, value_of
from black_angel.engine.moves import ADVANCED_ROW, Move
from black_angel.engine.rules.missions import Activate, Place
from black_angel.engine.state import State

RAVAGER_CARD: Final = "card:ravager"


def hex_piece(hex: int, kind: str = "hex") -> str:
    return f"{kind}:{hex // LANES}:{hex % LANES}"


def die_piece(seat: int, die: int) -> str:
    return f"die:{seat}:{COLOURS[colour_of(die)]}:{value_of(die)}:{COLOURS[counts_as(die)]}"


def advanced_gap(state: State) -> int:
    """The empty spaces at the entry of the advanced row, once its stack has run out."""
    return ADVANCED_ROW - len(state.advanced_row)


def picks(state: State, move: Move) -> list[str]:
    """The pieces to click, in order, for a move of the top step. A button has none."""
    target = move.target
    match move.kind:
        case "card":
            return [_card(state, target), f"slot:{move.detail}"]
        case "place" | "discard" | "keep":
            return [_card(state, target)]
        case "take" | "pick" | "lock":
            return [_die(state, target, move.detail)]
        case "turn-die":
            return ["taken-die"]
        case "fire" | "flip" | "boost" | "cube" | "sell":
            return [f"cell:{target}"]
        case "slide":
            return [f"slot:{target}"]
        case "place-tile":
            return [f"place:{COLOURS[target]}"]
        case "store":
            return ["storage"]
        case "sell-ejected":
            return ["ejected-tiles"]
        case "buy":
            return [f"display:{target}"]
        case "buy-advanced":
            return [f"advanced:{advanced_gap(state) + target}"]
        case "action":
            return [f"action:{target + 1}"]
        case "repair":
            return [f"damage:{target + 1}"]
        case "repair-die":
            return [f"supply:{COLOURS[target]}"]
        case "destroy":
            return [f"stack:{target + 1}"]
        case "robot-in" | "robot-out":
            # A click on a workstation could mean either way, so the way is chosen by its label.
            return [f"workstation:{COLOURS[target]}"]
        case "new-ship":
            return ["new-ship"]
        case "ship":
            return [hex_piece(target, "ship")]
        case "fly" | "activate":
            return [hex_piece(target)]
        case "use":
            step = state.step
            return [hex_piece(step.hex)] if isinstance(step, Activate) else []
        case "sequence-b" | "pass" | "end-turn" | "done" | "colour":
            return []
        case _:
            assert_never(move.kind)


def destination(state: State, move: Move) -> str | None:
    """Returns the piece to which a move's one piece is dragged, "next", or None if it stays put.

    A move with "next" is played as its piece is lifted, so it must be one that can be undone.
    """
    step = state.step
    if move.kind in ("take", "ship", "new-ship", "buy", "repair"):
        return "next"
    if move.kind == "place" and isinstance(step, Place):
        return hex_piece(step.hex)
    return f"locker:{step.seat}" if move.kind == "lock" else None


def _card(state: State, key: int) -> str:
    return RAVAGER_CARD if key == moves.RAVAGER_KEY else f"card:{state.pack.mission(key).id}"


def _die(state: State, die: int, holder: int) -> str:
    if holder == moves.TAKEN:
        return "taken-die"
    if holder == moves.IN_LOCKER:
        return f"locker:{state.step.seat}"
    return die_piece(state.step.seat if holder == moves.OWN else state.holding(holder).seat, die)
