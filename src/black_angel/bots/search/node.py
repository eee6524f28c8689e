"""Lines of play within one turn, and how they are extended."""

from collections.abc import Callable

from black_angel.engine.moves import END_TURN, Move
from black_angel.engine.rules.flow import step_moves
from black_angel.engine.rules.sequence_a import EndTurn
from black_angel.engine.rules.turns import NextTurn
from black_angel.engine.state import OVER, State


class SearchNode:
    """The position after `move`. A `broken` line has passed a roll, a draw, a reveal or another's
    choice, so the real game may differ from here on."""

    __slots__ = ("before", "broken", "expected", "group", "move", "state", "value")

    def __init__(self, state: State, move: Move | None, before: "SearchNode | None") -> None:
        self.state = state
        self.move = move
        self.before = before
        self.broken = False
        self.value = 0.0
        # The seat's margin at the end, if the network has been asked.
        self.expected = 0.0
        # `master`'s beam compares a line only with those of its group.
        self.group = 0

    def then(self, move: Move) -> "SearchNode":
        state = self.state.copy()
        seat = state.step.seat
        state.apply(move)
        node = SearchNode(state, move, self)
        node.broken = run_on(state, seat) or state.reveals != self.state.reveals
        return node

    def is_finished(self) -> bool:
        return turn_is_over(self.state)

    def moves(self) -> list[Move]:
        """Returns the moves that led here, from the last back to the first."""
        moves = []
        node: SearchNode | None = self
        while node is not None and node.move is not None:
            moves.append(node.move)
            node = node.before
        return moves

    def steps(self) -> list["SearchNode"]:
        """Returns the nodes that led here, from the first move up to the first `broken` one."""
        steps: list[SearchNode] = []
        node = self
        while node.before is not None:
            if node.broken:
                steps.clear()
            steps.append(node)
            node = node.before
        return steps[::-1]


def turn_is_over(state: State) -> bool:
    step = state.step
    return isinstance(step, (EndTurn, NextTurn)) or step is OVER


def run_on(state: State, seat: int) -> bool:
    """Goes on to the seat's next choice in this turn, or to the turn's end.

    Others take the first of their choices, which is to gain what they can. Says if any had to.
    """
    guessed = False
    while not isinstance(state.step, NextTurn):
        moves = step_moves(state)
        if not moves or moves[0] is END_TURN or (len(moves) > 1 and state.step.seat == seat):
            state.legal = moves
            return guessed
        guessed = guessed or len(moves) > 1
        state.apply(moves[0])
    state.legal = []
    return guessed


def take_step(state: State, decide: Callable[[State], Move]) -> bool:
    """Plays the top step, asking `decide` only if it has a choice.

    Returns False once the game is over.
    """
    moves = state.legal = step_moves(state)
    if not moves:
        return False
    forced = len(moves) == 1 or moves[0] is END_TURN
    state.apply(moves[0] if forced else decide(state))
    return True


def by_value(node: SearchNode) -> float:
    return -node.value


def best_of(nodes: list[SearchNode], count: int) -> list[SearchNode]:
    if count == 1 and nodes:
        best = nodes[0]
        for node in nodes:
            if node.value > best.value:
                best = node
        return [best]
    return sorted(nodes, key=by_value)[:count]
