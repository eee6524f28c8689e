"""How far a plan can be settled in advance, and where it leads."""

from collections.abc import Sequence

from black_angel.bots.lines import Line, run_on
from black_angel.bots.planning_bot import PlanningBot
from black_angel.content.faces import Tile
from black_angel.engine.moves import ADVANCED_BUYS, BUY_ADVANCED, DONE, END_TURN, SEQUENCE_B, Move
from black_angel.engine.rules.flow import step_moves
from black_angel.engine.rules.sequence_b import Lock
from black_angel.engine.rules.technology import Discover
from black_angel.engine.state import Event, State


def moves_of(line: Line) -> list[Move]:
    return line.moves()[::-1]


def foreseen(root: State, moves: Sequence[Move], turned_up: Sequence[Tile] = ()) -> Line:
    """Plays the moves as far as they could all have been settled on at `root`.

    That is up to the turn's draw, a roll, or the purchase of a tile that was still face down and
    is not among those known to be `turned_up`. Such a line is legal however the other secrets lie.
    """
    known = (*root.advanced_row, *turned_up)
    line = Line(root, None, None)
    for move in moves:
        state = line.state
        if (
            move is END_TURN
            or line.move is SEQUENCE_B
            or state.step.seat != root.step.seat
            or move not in state.legal
            or (move.kind == BUY_ADVANCED and state.advanced_row[move.target] not in known)
        ):
            break
        line = line.then(move)
    return line


def settled(bot: PlanningBot, root: State, moves: Sequence[Move]) -> Line:
    """Returns the foreseen line of a plan, with no pips left hanging on a face-down tile.

    A plan that was made on a sample may buy a tile that only the sample turned up. The bot then
    spends those pips again, on the tiles that are in sight at `root`.
    """
    line = foreseen(root, moves)
    if not isinstance(line.state.step, Discover):
        return line
    in_sight = line.state.copy()
    in_sight.advanced_row = tuple(t for t in in_sight.advanced_row if t in root.advanced_row)
    in_sight.advanced_stack = ()
    in_sight.legal = step_moves(in_sight)
    for move in moves_of(bot.best_line(in_sight)):
        if move.kind == BUY_ADVANCED:
            # New tiles enter at the head of the row, and shift the others along.
            shift = sum(tile not in root.advanced_row for tile in line.state.advanced_row)
            line = line.then(ADVANCED_BUYS[move.target + shift])
        else:
            line = line.then(move)
    # A new tile keeps the action open where nothing in sight can be paid for.
    return line.then(DONE) if isinstance(line.state.step, Discover) else line


def until_a_new_tile(root: State, moves: Sequence[Move]) -> list[Move]:
    """Returns the moves up to the first choice in which a tile that they turn up is on offer."""
    line = Line(root, None, None)
    for move in moves:
        state = line.state
        if isinstance(state.step, Discover) and state.advanced_stack != root.advanced_stack:
            break
        line = line.then(move)
    return moves_of(line)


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
