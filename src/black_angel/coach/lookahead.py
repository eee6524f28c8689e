"""How far a plan can be settled in advance, and where it leads."""

from collections.abc import Sequence

from black_angel.bots.search.node import SearchNode, run_on
from black_angel.content.faces import Tile
from black_angel.engine.events import Event
from black_angel.engine.moves import DONE, END_TURN, SEQUENCE_B, Move
from black_angel.engine.rules.sequence_b import Lock
from black_angel.engine.rules.technology import Discover
from black_angel.engine.state import State


def moves_of(node: SearchNode) -> list[Move]:
    return node.moves()[::-1]


def foreseen(root: State, moves: Sequence[Move], turned_up: Sequence[Tile] = ()) -> SearchNode:
    """Plays the moves as far as they could all have been settled on at `root`.

    That is up to the turn's draw, a roll, or the purchase of a tile that was still face down and
    is not among those known to be `turned_up`. Such a line is legal however the other secrets lie.
    """
    known = (*root.advanced_row, *turned_up)
    node = SearchNode(root, None, None)
    for move in moves:
        state = node.state
        if (
            move is END_TURN
            or node.move is SEQUENCE_B
            or state.step.seat != root.step.seat
            or move not in state.legal
            or (move.kind == "buy-advanced" and state.advanced_row[move.target] not in known)
        ):
            break
        node = node.then(move)
    return node


def is_whole(line: SearchNode) -> bool:
    """Says whether a foreseen line runs to the end of the turn, or to its roll."""
    return line.is_finished() or line.move is SEQUENCE_B


def until_a_new_tile(root: State, moves: Sequence[Move]) -> list[Move]:
    """Returns the moves up to the first choice in which a tile that they turn up is on offer."""
    node = SearchNode(root, None, None)
    for move in moves:
        state = node.state
        if isinstance(state.step, Discover) and state.advanced_stack != root.advanced_stack:
            break
        node = node.then(move)
    return moves_of(node)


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
