"""The obvious alternative to a plan, against which a hint gives its reason."""

from collections.abc import Iterable, Iterator, Sequence

from black_angel.bots.master.beam import awaits_die
from black_angel.bots.master.forecast import shipped_forecast
from black_angel.bots.master.judge import Judge, lead_of
from black_angel.bots.master.planner import plan
from black_angel.bots.master.scopes import QUICK
from black_angel.bots.search.node import SearchNode
from black_angel.bots.search.shortlist import dice_to_try, shortlist
from black_angel.coach.lookahead import foreseen, is_whole, moves_of
from black_angel.engine.moves import SEQUENCE_B, TURN_DIE, Move
from black_angel.engine.rules.sequence_a import UseDie
from black_angel.engine.state import State

_WITH_THE_DIE = ("take", TURN_DIE, "action", "activate")


def use_of(moves: Sequence[Move]) -> Move | None:
    """The move that puts the die on an action or a Mission."""
    return next((move for move in moves if move.kind in ("action", "activate")), None)


def before_the_die(moves: Sequence[Move]) -> list[Move]:
    """The card and what it fires, in a plan that goes on to use a die."""
    return list(moves[: next((n for n, m in enumerate(moves) if m.kind in _WITH_THE_DIE), 0)])


def alternative(root: State, hinted: Sequence[Move]) -> list[Move]:
    """The other way that scores most at once: after the same card, it uses a die elsewhere.

    A seat that has no die of its own would think first of Sequence B. Empty if there is no other.
    """
    seat, first, use = root.step.seat, hinted[0], use_of(hinted)
    if SEQUENCE_B in root.legal and first is not SEQUENCE_B and not root.players[seat].has_die():
        return [SEQUENCE_B]
    if use or first is SEQUENCE_B:
        fork = foreseen(root, before_the_die(hinted))
        begun = [node for node in uses_of_dice(fork) if node.move is not use]
    else:
        begun = [foreseen(root, [move]) for move in root.legal if move is not first]
    others = finished(Judge(root.pack, shipped_forecast()), root, begun)
    if not others:
        return []
    return moves_of(max(others, key=lambda node: (node.state.players[seat].vp, node.value)))


def uses_of_dice(fork: SearchNode) -> Iterator[SearchNode]:
    """Yields the line with each die that is worth taking, turned or not, on each of its places."""
    state = fork.state
    moves = shortlist(state) if isinstance(state.step, UseDie) else dice_to_try(state, False)
    for move in moves:
        if move.kind in _WITH_THE_DIE:
            node = fork.then(move)
            yield from uses_of_dice(node) if awaits_die(node) else [node]


def finished(judge: Judge, root: State, begun: Iterable[SearchNode]) -> list[SearchNode]:
    """Returns the lines, each quickly planned to its end and valued by the lead that it gives.

    One that would go on to buy a tile that is face down at `root` is left out.
    """
    lines = []
    for node in begun:
        outcome = plan(node.state, judge, QUICK)[0]
        line = foreseen(root, moves_of(node) + moves_of(outcome.node))
        line.value = lead_of(outcome.scores, root.step.seat, outcome.turns)
        lines.append(line)
    return [line for line in lines if is_whole(line)]
