"""The greedy turn: what a player does who counts well, but never plans.

They take three kinds of step, and each time the one that adds most at once to their final score:

1. The card and all that it fires, or no card.
2. The die, their own or a bought one, and its use. They count every use of every die to its end.
3. Each pip of that use, with all that it entails, such as a tile, its slide and its place.

Between equal gains they prefer more goods, and then fewer moves. Any tie that is left goes
whichever way turns out best. They never turn, set or recolour a die, which gains nothing at once.
"""

from collections.abc import Hashable

from black_angel.bots.search.node import SearchNode
from black_angel.coach.puzzles.mining.equivalence import distinct_moves, position_key
from black_angel.content.terms import ACTION_BOOST
from black_angel.engine.moves import PASS, SEQUENCE_B, TURN_DIE, Move
from black_angel.engine.rules.boosts import boost_at
from black_angel.engine.rules.scoring import score_if_ended
from black_angel.engine.state import State

# The steps at which a pip is spent.
_PIPS = frozenset(("command", "discover", "repair", "destroy", "activate"))


def score_at(node: SearchNode) -> int:
    return score_if_ended(node.state, node.state.players[node.state.active])


def greedy_turn(state: State) -> SearchNode:
    """Returns the end of the greedy turn, from the start of a last turn."""
    root = SearchNode(state, None, None)
    openings = _stops(root, before_die=True)
    uses = [use for opening in _most_gainful(openings) for use in _stops(opening)]
    known: dict[Hashable, SearchNode] = {}
    ends = [_spent(use, known) for use in uses]
    if PASS in state.legal:
        ends.append(root.then(PASS))
    return max(ends, key=score_at)


def _spent(node: SearchNode, known: dict[Hashable, SearchNode]) -> SearchNode:
    """Returns the end of the turn, once each pip that is left has been spent greedily."""
    if node.is_finished():
        return node
    key = _key(node)
    if key not in known:
        ends = [_spent(stop, known) for stop in _most_gainful(_stops(node))]
        known[key] = max(ends, key=score_at)
    return known[key]


def _most_gainful(nodes: list[SearchNode]) -> list[SearchNode]:
    gains = [_gain(node) for node in nodes]
    most = max(gains, default=None)
    return [node for node, gain in zip(nodes, gains, strict=True) if gain == most]


def _gain(node: SearchNode) -> tuple[int, int, int]:
    player = node.state.players[node.state.active]
    goods = player.resources + player.debris + player.ships + player.robots + len(player.ravagers)
    return score_at(node), goods + player.cubes.bit_count(), -len(node.moves())


def _stops(start: SearchNode, before_die: bool = False) -> list[SearchNode]:
    """Returns each position in which one step can end: before the die, or else before a pip."""
    stops = [start] if before_die and _offers_die(start) else []
    seen: set[Hashable] = set()
    going = [start]
    for node in going:
        for move in distinct_moves(node.state):
            if not _considers(node.state, move, before_die):
                continue
            child = node.then(move)
            if child.is_finished() or child.state.step.name in _PIPS:
                stops.append(child)
            elif (key := _key(child)) not in seen:
                seen.add(key)
                if before_die and _offers_die(child):
                    stops.append(child)
                going.append(child)
    return stops


def _key(node: SearchNode) -> Hashable:
    return position_key(node.state), node.state.players[node.state.active].vp


def _offers_die(node: SearchNode) -> bool:
    state = node.state
    return state.step.name == "use-die" or any(move.kind == "take" for move in state.legal)


def _considers(state: State, move: Move, before_die: bool) -> bool:
    if move is SEQUENCE_B or move is PASS or move is TURN_DIE:
        return False
    if move.kind == "boost":
        boost = boost_at(state.players[state.active], move.target)
        return boost.kind == ACTION_BOOST and not before_die
    if move.kind == "flip":
        # Only a tile that a card or a cube can still fire is worth turning.
        return state.step.name in (("turn", "card") if before_die else ("cube",))
    if move.kind == "card":
        return before_die
    return not before_die or move.kind not in ("take", "action", "activate")
