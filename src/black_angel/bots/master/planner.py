"""Plans a turn, steered by the network alone. It works on a sample, so it may look at everything.

A turn is an opening, a die and an action, and these are nearly independent. So it searches the
actions for few openings and once for each kind of die, and then tries the best that it has found
with the other dice of that kind, and after the other openings.
"""

from typing import Final

from black_angel.bots.master.beam import Beam, awaits_die, then
from black_angel.bots.master.choices import Chooser
from black_angel.bots.master.judge import Judge, Outcome, arriving
from black_angel.bots.master.openings import best_openings
from black_angel.bots.master.rolls import sequence_b
from black_angel.bots.master.scopes import ALL, Scope
from black_angel.bots.master.wants import Wants
from black_angel.bots.search.node import SearchNode, best_of
from black_angel.bots.search.shortlist import dice_to_try, shortlist
from black_angel.content.terms import COMMAND
from black_angel.engine.dice import NO_DIE, counts_as, value_of
from black_angel.engine.moves import OWN, PASS, SEQUENCE_B, Move
from black_angel.engine.rules.sequence_a import EndTurn, PlayCard, TakeDie, UseDie
from black_angel.engine.rules.turns import Turn
from black_angel.engine.state import State, Step

_CHANGES_TO_A_DIE: Final = 2
# In VP. A line that the seat's own score puts further behind the best is not looked at again.
_WITHIN: Final = 5.0
# With more pips than these to lose, neither a sketch nor a full plan thinks of Sequence B.
_PIPS_TO_LOSE: Final = 1
_MOST_PIPS_TO_LOSE: Final = 5


class _Die:
    """A die that is `ready` for its action, from a `holder`. Its `twins` would do the same."""

    __slots__ = ("holder", "opening", "ready", "twins")

    def __init__(self, opening: SearchNode, ready: SearchNode, holder: int) -> None:
        self.opening = opening
        self.ready = ready
        self.holder = holder
        self.twins: list[_Die] = []


def plan(state: State, judge: Judge, scope: Scope) -> list[Outcome]:
    """Returns the best ways to finish the turn from the state's decision, best first."""
    root = SearchNode(state, None, None)
    seat = state.step.seat
    lines = _Planner(root, judge, scope).finalists()
    may_roll = isinstance(state.step, Turn)
    if may_roll and state.legal[-1] is PASS:
        lines.append(then(root, PASS))
    if not lines and not may_roll:
        lines.append(then(root, state.legal[0]))
    outcomes = [judge.outcome(node, seat, judge.after(node.state)) for node in lines]
    if outcomes:
        judge.score(outcomes, seat)
    if may_roll and SEQUENCE_B in state.legal:
        pips = sum([value_of(die) for die in state.players[seat].held_dice()])
        if pips <= (_PIPS_TO_LOSE if scope.sketch else _MOST_PIPS_TO_LOSE) or not outcomes:
            outcomes.append(sequence_b(root, judge, not scope.sketch))
    outcomes.sort(key=_by_lead)
    return outcomes


def _by_lead(outcome: Outcome) -> float:
    return -outcome.lead


class _Planner:
    """A line's group is its place in `dice`, which has the die that it uses."""

    def __init__(self, root: SearchNode, judge: Judge, scope: Scope) -> None:
        self.root = root
        self.judge = judge
        self.scope = scope
        self.dice: list[_Die] = []
        self.chooser = Chooser(judge.encoder.readings, None, max(2, scope.moves))

    def finalists(self) -> list[SearchNode]:
        root = self.root
        state = root.state
        if awaits_die(root) and not isinstance(state.step, PlayCard):
            return self._after([root])
        if not _die_is_to_come(state):
            self.chooser.most = ALL
            lines = self._beam(state, False).finish([root])
            return best_of(lines, self.scope.finalists)
        beam = self._beam(state, True)
        if isinstance(state.step, (Turn, PlayCard)):
            wants = Wants(self.judge, state, beam.moment)
            self.chooser.wants = wants
            self.chooser.most = self.scope.moves
            openings = best_openings(root, beam, wants)
        else:
            openings = beam.finish([root])
            openings = best_of(openings, len(openings))
        return self._after(openings) if openings else []

    def _beam(self, state: State, carded: bool) -> Beam:
        moment = self.judge.before(state) if carded else self.judge.after(state)
        return Beam(self.judge, self.scope, self.chooser, self.root.state, moment, carded)

    def _after(self, openings: list[SearchNode]) -> list[SearchNode]:
        scope = self.scope
        starts: list[SearchNode] = []
        for place, opening in enumerate(openings[: scope.openings]):
            # The special actions depend little on the opening, so they are searched for fewer.
            self._start(starts, opening, place <= scope.openings // 3)
        if not starts:
            # A tile has been turned, and only a card can earn the resource for a die.
            return openings[:1]
        beam = self._beam(starts[0].state, False)
        if not beam.moment.clock.turns(beam.seat):
            # The prices were those of a seat that had a turn in which to spend.
            self.chooser.wants = None
        lines = beam.finish(starts)
        again: list[SearchNode] = []
        for line in self._different(lines, 2 * scope.lines, 1):
            die = self.dice[line.group]
            for twin in die.twins:
                self._replay(again, twin, _moves_between(die.ready, line))
        lines.extend(beam.finish(again))
        again = []
        for line in self._different(lines, scope.lines, 1):
            die = self.dice[line.group]
            moves = _moves_between(die.opening, line)
            for opening in openings[: scope.crossed]:
                if opening is not die.opening:
                    self._replay(again, _Die(opening, opening, die.holder), moves)
        lines.extend(beam.finish(again))
        return self._different(lines, scope.finalists, scope.kept)

    def _start(self, starts: list[SearchNode], opening: SearchNode, specials: bool) -> None:
        """Adds a line for each action of each kind of die."""
        ready: list[_Die] = []
        if isinstance(opening.state.step, (Turn, PlayCard, TakeDie)):
            for move in dice_to_try(opening.state, True):
                self._prepare(ready, opening, then(opening, move), move.detail, 0)
        else:
            self._prepare(ready, opening, opening, OWN, 0)
        kinds: dict[int, _Die] = {}
        for die in ready:
            state = die.ready.state
            step = state.step
            if not isinstance(step, UseDie):
                starts.append(self._grouped(die.ready, die))
                continue
            kind = (step.action * 3 + counts_as(state.die)) * 4 + value_of(state.die)
            if kind in kinds:
                kinds[kind].twins.append(die)
                continue
            kinds[kind] = die
            for move in state.legal:
                if move.kind == "activate" or (
                    move.kind == "action"
                    and (specials or state.pack.actions[move.target].kind == COMMAND)
                ):
                    starts.append(self._grouped(then(die.ready, move), die))

    def _prepare(
        self, ready: list[_Die], opening: SearchNode, node: SearchNode, holder: int, changes: int
    ) -> None:
        """Adds the die as it is, and as it could be turned or boosted."""
        choosing = isinstance(node.state.step, UseDie)
        if choosing or _end_of(node.state) is not None:
            ready.append(_Die(opening, node, holder))
            if not choosing or changes == _CHANGES_TO_A_DIE:
                return
        for move in shortlist(node.state):
            if move.kind != "action" and move.kind != "activate":
                self._prepare(ready, opening, then(node, move), holder, changes + choosing)

    def _grouped(self, node: SearchNode, die: _Die) -> SearchNode:
        node.group = len(self.dice)
        self.dice.append(die)
        return node

    def _replay(self, lines: list[SearchNode], die: _Die, moves: list[Move]) -> None:
        """Adds a line that makes as many of the moves as it can, if that begins an action."""
        node = die.ready
        for move in moves:
            if move in node.state.legal:
                node = then(node, move)
            elif move.kind != "take" or move.target != node.state.die:
                break
        if node is not die.ready and _end_of(node.state) is not None:
            lines.append(self._grouped(node, die))

    def _different(self, lines: list[SearchNode], most: int, kept: int) -> list[SearchNode]:
        """Returns the best lines, of which at most `kept` use one die in one way."""
        chosen: list[SearchNode] = []
        values: dict[int, list[float]] = {}
        floor = best_of(lines, 1)[0].value - _WITHIN
        close = [line for line in lines if line.value >= floor]
        for line in best_of(close, len(close)):
            use = use_of(line.state) * 8 + min(self.dice[line.group].holder, OWN)
            alike = values.setdefault(use * 2 + min(arriving(line.state), 1), [])
            if len(alike) < kept and line.value not in alike:
                alike.append(line.value)
                chosen.append(line)
                if len(chosen) == most:
                    break
        return chosen


def use_of(state: State) -> int:
    """Returns a number for the turn's die and the action or the Mission that it lies on."""
    end = _end_of(state)
    return -1 if end is None else ((end.hex + 1) * 8 + end.action + 1) * 64 + state.die


def _end_of(state: State) -> EndTurn | None:
    """Returns the step that will end the turn, once the die has been put to use."""
    step: Step | None = state.step
    while step is not None and not isinstance(step, EndTurn):
        step = step.below
    return step


def _die_is_to_come(state: State) -> bool:
    if isinstance(state.step, Turn):
        return True
    kinds = (PlayCard, TakeDie) if state.die == NO_DIE else (UseDie,)
    return any(isinstance(step, kinds) for step in state.pending())


def _moves_between(first: SearchNode, last: SearchNode) -> list[Move]:
    moves: list[Move] = []
    node = last
    while node is not first and node.move is not None and node.before is not None:
        moves.append(node.move)
        node = node.before
    moves.reverse()
    return moves
