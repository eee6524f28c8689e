"""How far a plan can be settled in advance, and where it leads."""

from collections.abc import Sequence

from black_angel.bots.lines import Line, run_on
from black_angel.engine.moves import BUY_ADVANCED, DONE, END_TURN, SEQUENCE_B, Move
from black_angel.engine.rules.sequence_b import Lock
from black_angel.engine.state import Event, State


def moves_of(line: Line) -> list[Move]:
    return line.moves()[::-1]


def foreseen(root: State, moves: Sequence[Move]) -> Line:
    """Plays the moves as far as they could all have been settled on at `root`.

    That is up to the turn's draw, a roll, or the purchase of a tile that was still face down.
    Such a line is legal however the secrets lie.
    """
    line = Line(root, None, None)
    for move in moves:
        state = line.state
        if (
            move is END_TURN
            or line.move is SEQUENCE_B
            or state.step.seat != root.step.seat
            or move not in state.legal
            or (
                move.kind == BUY_ADVANCED
                and state.advanced_row[move.target] not in root.advanced_row
            )
        ):
            break
        line = line.then(move)
    return line


def played_out(root: State, moves: Sequence[Move], log: list[Event] | None = None) -> State:
    """The position after foreseen moves. Their events are added to `log`."""
    seat = root.step.seat
    state = root.copy()
    state.log = log
    for move in moves:
        state.apply(move)
        run_on(state, seat)
    if SEQUENCE_B in moves and isinstance(state.step, Lock):
        # The lock depends on the roll, but the advance that follows it does not.
        state.apply(DONE)
        run_on(state, seat)
    state.log = None
    return state
