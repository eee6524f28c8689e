"""The obvious alternative to a plan, against which a hint gives its reason."""

from collections.abc import Sequence

from black_angel.bots.planning_bot import PlanningBot
from black_angel.bots.search.node import SearchNode
from black_angel.coach.lookahead import foreseen, moves_of, settled
from black_angel.engine.moves import SEQUENCE_B, TURN_DIE, Move
from black_angel.engine.state import State

_WITH_THE_DIE = ("take", TURN_DIE, "action", "activate")


def use_of(moves: Sequence[Move]) -> Move | None:
    """The move that puts the die on an action or a Mission."""
    return next((move for move in moves if move.kind in ("action", "activate")), None)


def before_the_die(moves: Sequence[Move]) -> list[Move]:
    """The card and what it fires, in a plan that goes on to use a die."""
    return list(moves[: next((n for n, m in enumerate(moves) if m.kind in _WITH_THE_DIE), 0)])


def alternative(bot: PlanningBot, root: State, plan: Sequence[Move]) -> list[Move]:
    """The other way that scores most at once: after the same card, it uses a die elsewhere.

    A seat that has no die of its own would think first of Sequence B. Empty if there is no other.
    """
    seat = root.step.seat
    if SEQUENCE_B in root.legal and plan[0] is not SEQUENCE_B and not root.players[seat].has_die():
        return [SEQUENCE_B]
    fork = foreseen(root, before_the_die(plan))
    use = use_of(plan)
    others = [
        node
        for move in fork.state.legal
        if (move.kind in _WITH_THE_DIE if use or SEQUENCE_B in plan else move is not plan[0])
        for node in _finishes(bot, root, fork.then(move))
        if use is None or use not in node.moves()
    ]
    if not others:
        return []
    return moves_of(max(others, key=lambda node: (node.state.players[seat].vp, node.value)))


def _finishes(bot: PlanningBot, root: State, begun: SearchNode) -> list[SearchNode]:
    """The best few ways on from `begun`, each as a foreseen line from `root`."""
    if begun.is_finished():
        return [begun]
    nodes = []
    for turn in bot.explored(begun.state).turns:
        nodes.append(settled(bot, root, moves_of(begun) + moves_of(turn)))
        nodes[-1].value = turn.value
    return nodes
