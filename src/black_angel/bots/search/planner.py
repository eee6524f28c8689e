"""Plans a turn with a narrow beam. It works on a sample, so it may look at everything."""

from typing import Final

from black_angel.bots.evaluation.evaluator import Evaluator
from black_angel.bots.search.card_plays import card_plays
from black_angel.bots.search.node import SearchNode, best_of, run_on
from black_angel.bots.search.shortlist import dice_to_try, shortlist
from black_angel.engine.dice import FACES, colour_of, make_die
from black_angel.engine.moves import END_TURN, PASS, SEQUENCE_B
from black_angel.engine.rules.firing import Fire
from black_angel.engine.rules.missions import Activate
from black_angel.engine.rules.ravagers import Destroy
from black_angel.engine.rules.repair import Repair
from black_angel.engine.rules.sequence_a import EndTurn, PlayCard, TakeDie, UseDie
from black_angel.engine.rules.technology import Discover
from black_angel.engine.rules.turns import Turn
from black_angel.engine.state import State, Step

# A pack may chain many choices. Past so many in a row, the beam prunes before it goes on.
_UNPRUNED: Final = 4
_BOOSTS_ON_A_DIE: Final = 2
# Offsets into the faces that keep high and low dice mixed in each trial roll.
_STAGGER: Final[tuple[int, ...]] = (0, 4, 2, 5, 1, 3)


class Breadth:
    """How many card plays a plan follows up, how many ways through each action it follows at
    once, and how many of that action's outcomes it keeps."""

    def __init__(self, openings: int, width: int, kept: int = 1, every_owner: bool = False) -> None:
        self.openings = openings
        self.width = width
        self.kept = kept
        self.every_owner = every_owner

    def __reduce__(self) -> tuple[object, ...]:
        return Breadth, (self.openings, self.width, self.kept, self.every_owner)


def pips_left(step: Step, otherwise: int) -> int:
    """Returns what is left of an action that is between two pips. A firing has none left."""
    if isinstance(step, Activate):
        return step.uses
    if isinstance(step, Discover):
        return step.pips
    if isinstance(step, Repair):
        return step.pips
    if isinstance(step, Destroy):
        return step.pips
    return 0 if isinstance(step, Fire) else otherwise


def _can_be_evaluated(state: State) -> bool:
    step = state.step
    return not state.legal or isinstance(
        step, (EndTurn, TakeDie, Fire, Activate, Discover, Repair, Destroy, Turn)
    )


class Planner:
    """Gathers whole turns: the best few for each card play, die and use of that die."""

    def __init__(self, evaluator: Evaluator, breadth: Breadth) -> None:
        self.evaluator = evaluator
        self.breadth = breadth
        self.positions = 0
        self.turns: list[SearchNode] = []
        # Sequence B once for each of a few fair rolls, if it is legal.
        self.rolls: list[SearchNode] = []

    def explore(self, state: State) -> None:
        root = SearchNode(state, None, None)
        step = state.step
        if isinstance(step, EndTurn):
            self.turns.append(root.then(END_TURN))
        elif isinstance(step, (Turn, PlayCard)):
            self._open(root)
        elif isinstance(step, TakeDie):
            self._take_dice(root)
        elif isinstance(step, UseDie):
            self._use_die(root, 0)
        else:
            self._continue(self._finish([root]))
        if not self.turns and not self.rolls:
            self.turns.append(root.then(state.legal[0]))

    def sequence_b_value(self) -> float:
        total = 0.0
        for node in self.rolls:
            total += node.value
        return total / len(self.rolls)

    def sequence_b_merit(self) -> float:
        """Returns its value, with what it is worth not to risk playing on."""
        return self.sequence_b_value() + self.evaluator.weights.sequence_b * self.evaluator.usable

    def best(self) -> SearchNode:
        best = best_of(self.turns, 1)
        if self.rolls and (not best or self.sequence_b_merit() > best[0].value):
            return self.rolls[0]
        return best[0]

    def _open(self, root: SearchNode) -> None:
        state = root.state
        if PASS in state.legal:
            self.turns.append(self._evaluated(root.then(PASS)))
        if SEQUENCE_B in state.legal:
            self._roll(root)
        openings: list[SearchNode] = []
        for node in card_plays(root, self.evaluator.prices):
            openings.extend(best_of(self._finish([node]), self.breadth.width))
        if state.legal[0].kind == "take":
            root.value = self.evaluator.value(state)
            openings.append(root)
        self._continue(openings)

    def _continue(self, nodes: list[SearchNode]) -> None:
        """Takes the best lines that have yet to take a die through the rest of the turn."""
        waiting = []
        for node in nodes:
            if isinstance(node.state.step, (PlayCard, TakeDie, UseDie)) or node.before is None:
                waiting.append(node)
            else:
                self.turns.append(node)
        for node in best_of(waiting, self.breadth.openings):
            if isinstance(node.state.step, UseDie):
                self._use_die(node, 0)
            else:
                self._take_dice(node)

    def _take_dice(self, node: SearchNode) -> None:
        for move in dice_to_try(node.state, self.breadth.every_owner):
            self._use_die(node.then(move), 0)

    def _use_die(self, node: SearchNode, changes: int) -> None:
        step = node.state.step
        if isinstance(step, UseDie) or not _action_is_chosen(node.state):
            for move in shortlist(node.state):
                if move.kind == "action" or move.kind == "activate":
                    self._act(node.then(move))
                elif changes < _BOOSTS_ON_A_DIE or not isinstance(step, UseDie):
                    self._use_die(node.then(move), changes + isinstance(step, UseDie))
        else:
            self._act(node)

    def _act(self, node: SearchNode) -> None:
        self.turns.extend(best_of(self._finish([node]), self.breadth.kept))

    def _roll(self, root: SearchNode) -> None:
        """Values Sequence B over several rolls.

        Each die shows each of its faces once, so the mean is fair whatever the sample rolled.
        """
        rolled = root.state.copy()
        rolled.apply(SEQUENCE_B)
        for turn in range(len(FACES)):
            state = rolled.copy()
            player = state.players[self.evaluator.seat]
            dice = [
                make_die(colour_of(die), FACES[(turn + _STAGGER[index % 6]) % len(FACES)])
                for index, die in enumerate(player.dice)
            ]
            player.dice = tuple(sorted(dice))
            run_on(state, self.evaluator.seat)
            node = SearchNode(state, SEQUENCE_B, root)
            node.broken = True
            self.rolls.extend(best_of(self._finish([node]), 1))

    def _finish(self, beam: list[SearchNode]) -> list[SearchNode]:
        """Returns the lines that the beam leads to, up to the turn's end or its die."""
        finished: list[SearchNode] = []
        while beam:
            going: list[SearchNode] = []
            for node in beam:
                if _is_goal(node):
                    finished.append(self._evaluated(node))
                else:
                    self._branch(node, finished, going, 1)
            beam = best_of(going, self.breadth.width)
        return finished

    def _branch(
        self, node: SearchNode, finished: list[SearchNode], going: list[SearchNode], depth: int
    ) -> None:
        for move in shortlist(node.state):
            child = node.then(move)
            if _is_goal(child):
                finished.append(self._evaluated(child))
            elif depth >= _UNPRUNED or _can_be_evaluated(child.state):
                self._evaluated(child)
                child.value += pips_left(child.state.step, 0) * self.evaluator.weights.unspent_pip
                going.append(child)
            else:
                self._branch(child, finished, going, depth + 1)

    def _evaluated(self, node: SearchNode) -> SearchNode:
        self.positions += 1
        node.value = self.evaluator.value(node.state)
        return node


def _is_goal(node: SearchNode) -> bool:
    return node.is_finished() or isinstance(node.state.step, (TakeDie, UseDie, Turn, PlayCard))


def _action_is_chosen(state: State) -> bool:
    return any(isinstance(step, EndTurn) for step in state.pending())
