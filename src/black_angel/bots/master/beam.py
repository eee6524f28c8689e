"""Takes many lines to their ends at once, asking the network once for each level of the beam."""

from typing import Final

from black_angel.bots.master.choices import Chooser
from black_angel.bots.master.features.encoder import Moment
from black_angel.bots.master.judge import Judge
from black_angel.bots.master.scopes import Scope
from black_angel.bots.search.node import SearchNode, best_of
from black_angel.bots.search.planner import pips_left
from black_angel.engine.moves import END_TURN, Move
from black_angel.engine.rules.flow import step_moves
from black_angel.engine.rules.missions import Aftermath
from black_angel.engine.rules.sequence_a import PlayCard, TakeDie, UseDie
from black_angel.engine.rules.turns import NextTurn, Turn
from black_angel.engine.state import State

# A pack may chain many choices. Past so many in a row, the beam prunes before it goes on.
_UNPRUNED: Final = 4
_MID_STEP: Final = 4


def then(node: SearchNode, move: Move) -> SearchNode:
    """Returns the line with one more move, run on to its next choice."""
    return _played(node, node.state.copy(), move)


def _played(node: SearchNode, state: State, move: Move) -> SearchNode:
    seat = state.step.seat
    reveals = state.reveals
    state.apply(move)
    child = SearchNode(state, move, node)
    child.broken = run_on(state, seat) or state.reveals != reveals
    child.group = node.group
    return child


def run_on(state: State, seat: int) -> bool:
    """Goes on to the seat's next choice in this turn. If there is none, no move is left legal.

    It stops short of the Ravagers that a Mission draws, so that no plan counts on its luck. Others
    take the first of their choices, which is to gain what they can. Says if any had to.
    """
    guessed = False
    while not isinstance(state.step, (NextTurn, Aftermath, Turn)):
        moves = step_moves(state)
        if not moves or moves[0] is END_TURN:
            break
        if len(moves) > 1 and state.step.seat == seat:
            state.legal = moves
            return guessed
        guessed = guessed or len(moves) > 1
        state.apply(moves[0])
    state.legal = []
    return guessed


def awaits_die(node: SearchNode) -> bool:
    return isinstance(node.state.step, (TakeDie, UseDie, PlayCard))


def _has_ended(node: SearchNode) -> bool:
    legal = node.state.legal
    return not legal or legal[0] is END_TURN or awaits_die(node)


class Beam:
    """Searches from one `root`. Lines are valued at one `moment`, before a die if `carded`."""

    def __init__(
        self,
        judge: Judge,
        scope: Scope,
        chooser: Chooser,
        root: State,
        moment: Moment,
        carded: bool,
    ) -> None:
        self.chooser = chooser
        self.judge = judge
        self.scope = scope
        self.seat = root.step.seat
        self.reveals = root.reveals
        self.moment = moment
        self.carded = carded

    def finish(self, lines: list[SearchNode], also: SearchNode | None = None) -> list[SearchNode]:
        """Returns what the lines lead to, valued: the turn's end, or else the choice of a die.

        `also` is valued with them, as it stands.
        """
        finished = [] if also is None else [also]
        while lines:
            going: dict[int, list[SearchNode]] = {}
            for node in lines:
                if _has_ended(node):
                    finished.append(node)
                else:
                    self._branch(node, finished, going, 1)
            lines = self._pruned(going)
        self.judge.rank(finished, self.seat, self.moment, self.carded)
        return finished

    def _branch(
        self,
        node: SearchNode,
        finished: list[SearchNode],
        going: dict[int, list[SearchNode]],
        depth: int,
    ) -> None:
        unseen = node.state.reveals - self.reveals
        moves = self.chooser.moves(node.state, unseen)
        reused = moves[-1] if self.scope.sketch and node.before is not None else None
        for move in moves:
            child = _played(node, node.state if move is reused else node.state.copy(), move)
            if _has_ended(child):
                finished.append(child)
                continue
            pips = pips_left(child.state.step, _MID_STEP)
            if pips == _MID_STEP and depth < _UNPRUNED:
                self._branch(child, finished, going, depth + 1)
            else:
                # Lines compete only with those that have as many pips still to spend.
                going.setdefault(child.group * (_MID_STEP + 1) + pips, []).append(child)

    def _pruned(self, going: dict[int, list[SearchNode]]) -> list[SearchNode]:
        width = self.scope.width
        contested: list[SearchNode] = []
        for rivals in going.values():
            if len(rivals) > width:
                contested.extend(rivals)
        self.judge.rank(contested, self.seat, self.moment, self.carded)
        kept: list[SearchNode] = []
        for rivals in going.values():
            kept.extend(self._best(rivals) if len(rivals) > width else rivals)
        return kept

    def _best(self, rivals: list[SearchNode]) -> list[SearchNode]:
        width = self.scope.width
        if width == 1 or not self.moment.clock.turns(self.seat):
            return best_of(rivals, width)
        # The network gives two lines one value when they have reached one position.
        best: list[SearchNode] = []
        for node in best_of(rivals, len(rivals)):
            if len(best) < width and (not best or node.value != best[-1].value):
                best.append(node)
        return best
