"""Plans a turn with a narrow beam. It works on a sample, so it may look at everything."""

from typing import Final

from black_angel.bots.judging.judge import Judge
from black_angel.bots.lines import Line, best_of, run_on
from black_angel.bots.openings import card_plays
from black_angel.bots.shortlist import dice_to_try, shortlist
from black_angel.engine.dice import FACES, colour_of, make_die
from black_angel.engine.moves import (
    ACTION,
    ACTIVATE,
    END_TURN,
    PASS,
    SEQUENCE_B,
    TAKE,
)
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


def _pips_left(step: Step) -> int:
    if isinstance(step, Activate):
        return step.uses
    if isinstance(step, Discover):
        return step.pips
    if isinstance(step, Repair):
        return step.pips
    if isinstance(step, Destroy):
        return step.pips
    return 0


def _can_be_judged(state: State) -> bool:
    step = state.step
    return not state.legal or isinstance(
        step, (EndTurn, TakeDie, Fire, Activate, Discover, Repair, Destroy, Turn)
    )


class Planner:
    """Gathers whole turns: the best few for each card play, die and use of that die."""

    def __init__(self, judge: Judge, breadth: Breadth) -> None:
        self.judge = judge
        self.breadth = breadth
        self.positions = 0
        self.turns: list[Line] = []
        # Sequence B once for each of a few fair rolls, if it is legal.
        self.rolls: list[Line] = []

    def explore(self, state: State) -> None:
        root = Line(state, None, None)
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
        for line in self.rolls:
            total += line.value
        return total / len(self.rolls)

    def best(self) -> Line:
        best = best_of(self.turns, 1)
        if self.rolls and (
            not best
            or self.sequence_b_value() + self.judge.weights.sequence_b * self.judge.usable
            > best[0].value
        ):
            return self.rolls[0]
        return best[0]

    def _open(self, root: Line) -> None:
        state = root.state
        if PASS in state.legal:
            self.turns.append(self._judged(root.then(PASS)))
        if SEQUENCE_B in state.legal:
            self._roll(root)
        openings: list[Line] = []
        for line in card_plays(root, self.judge.prices):
            openings.extend(best_of(self._finish([line]), self.breadth.width))
        if state.legal[0].kind == TAKE:
            root.value = self.judge.value(state)
            openings.append(root)
        self._continue(openings)

    def _continue(self, lines: list[Line]) -> None:
        """Takes the best lines that have yet to take a die through the rest of the turn."""
        waiting = []
        for line in lines:
            if isinstance(line.state.step, (PlayCard, TakeDie, UseDie)) or line.before is None:
                waiting.append(line)
            else:
                self.turns.append(line)
        for line in best_of(waiting, self.breadth.openings):
            if isinstance(line.state.step, UseDie):
                self._use_die(line, 0)
            else:
                self._take_dice(line)

    def _take_dice(self, line: Line) -> None:
        for move in dice_to_try(line.state, self.breadth.every_owner):
            self._use_die(line.then(move), 0)

    def _use_die(self, line: Line, changes: int) -> None:
        step = line.state.step
        if isinstance(step, UseDie) or not _action_is_chosen(line.state):
            for move in shortlist(line.state):
                if move.kind == ACTION or move.kind == ACTIVATE:
                    self._act(line.then(move))
                elif changes < _BOOSTS_ON_A_DIE or not isinstance(step, UseDie):
                    self._use_die(line.then(move), changes + isinstance(step, UseDie))
        else:
            self._act(line)

    def _act(self, line: Line) -> None:
        self.turns.extend(best_of(self._finish([line]), self.breadth.kept))

    def _roll(self, root: Line) -> None:
        """Each die shows each of its faces once, so the mean is fair whatever the sample rolled."""
        rolled = root.state.copy()
        rolled.apply(SEQUENCE_B)
        for turn in range(len(FACES)):
            state = rolled.copy()
            player = state.players[self.judge.seat]
            dice = [
                make_die(colour_of(die), FACES[(turn + _STAGGER[index % 6]) % len(FACES)])
                for index, die in enumerate(player.dice)
            ]
            player.dice = tuple(sorted(dice))
            run_on(state, self.judge.seat)
            line = Line(state, SEQUENCE_B, root)
            line.broken = True
            self.rolls.extend(best_of(self._finish([line]), 1))

    def _finish(self, beam: list[Line]) -> list[Line]:
        """The lines that the beam leads to, at the turn's end or at the taking of its die."""
        finished: list[Line] = []
        while beam:
            going: list[Line] = []
            for line in beam:
                if _is_goal(line):
                    finished.append(self._judged(line))
                else:
                    self._branch(line, finished, going, 1)
            beam = best_of(going, self.breadth.width)
        return finished

    def _branch(self, line: Line, finished: list[Line], going: list[Line], depth: int) -> None:
        for move in shortlist(line.state):
            child = line.then(move)
            if _is_goal(child):
                finished.append(self._judged(child))
            elif depth >= _UNPRUNED or _can_be_judged(child.state):
                self._judged(child)
                child.value += _pips_left(child.state.step) * self.judge.weights.unspent_pip
                going.append(child)
            else:
                self._branch(child, finished, going, depth + 1)

    def _judged(self, line: Line) -> Line:
        self.positions += 1
        line.value = self.judge.value(line.state)
        return line


def _is_goal(line: Line) -> bool:
    return line.is_finished() or isinstance(line.state.step, (TakeDie, UseDie, Turn, PlayCard))


def _action_is_chosen(state: State) -> bool:
    return any(isinstance(step, EndTurn) for step in state.pending())
