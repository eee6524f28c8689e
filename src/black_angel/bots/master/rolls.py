"""The worth of Sequence B, over a fair spread of rolls."""

from typing import Final

from black_angel.bots.master.judge import Judge, Outcome, lead_of
from black_angel.bots.search.node import SearchNode
from black_angel.engine.dice import FACES, colour_of, make_die, value_of
from black_angel.engine.moves import DONE, SEQUENCE_B
from black_angel.engine.rules.boosts import lock_die
from black_angel.engine.rules.flow import step_moves
from black_angel.engine.rules.sequence_b import Lock
from black_angel.engine.rules.turns import NextTurn
from black_angel.engine.state import State

# Offsets into the faces that keep high and low dice mixed in each roll.
_STAGGER: Final[tuple[int, ...]] = (0, 4, 2, 5, 1, 3)
_ROLLS: Final = 6


def sequence_b(root: SearchNode, judge: Judge, thorough: bool) -> Outcome:
    """Returns the mean outcome, with no rows.

    Each new die shows each of its faces once, so the mean is fair whatever the sample rolled.
    """
    seat = root.state.step.seat
    done = _played_out(root.state)
    moment = judge.after(done)
    outcomes: list[Outcome] = []
    for roll in range(_ROLLS):
        for state in _with_locks(_rolled(root.state, done, roll), seat, thorough):
            node = SearchNode(state, SEQUENCE_B, root)
            node.group = roll
            outcomes.append(judge.outcome(node, seat, moment))
    judge.score(outcomes, seat)
    best: dict[int, Outcome] = {}
    for outcome in outcomes:
        roll = outcome.node.group
        if roll not in best or outcome.lead > best[roll].lead:
            best[roll] = outcome
    mean = Outcome(outcomes[0].node, outcomes[0].turns)
    mean.node.broken = True
    for taker in range(moment.clock.takers):
        total = 0.0
        for outcome in best.values():
            total += outcome.scores[taker]
        mean.scores.append(total / _ROLLS)
    mean.lead = lead_of(mean.scores, seat, mean.turns)
    return mean


def _played_out(root: State) -> State:
    """Returns the end of Sequence B, with no die locked, and the first of any other choices."""
    state = root.copy()
    state.apply(SEQUENCE_B)
    while not isinstance(state.step, NextTurn):
        state.apply(DONE if isinstance(state.step, Lock) else step_moves(state)[0])
    return state


def _rolled(root: State, done: State, roll: int) -> State:
    state = done.copy()
    player = state.players[root.step.seat]
    dice = [_die(die, roll + _STAGGER[index % _ROLLS]) for index, die in enumerate(player.dice)]
    dice.sort()
    player.dice = tuple(dice)
    neutral = state.players[-1]
    if neutral.is_neutral():
        old = root.players[-1].dice
        neutral.dice = tuple(
            [
                die if value_of(die) and die in old else _die(die, 2 * _ROLLS - roll - 2 * index)
                for index, die in enumerate(neutral.dice)
            ]
        )
    return state


def _die(die: int, face: int) -> int:
    return make_die(colour_of(die), FACES[face % _ROLLS])


def _with_locks(state: State, seat: int, thorough: bool) -> list[State]:
    states = [state]
    player = state.players[seat]
    last = -1
    for die in player.dice:
        if player.resources and value_of(die) == 3 and die != last and (thorough or last < 0):
            last = die
            locked = state.copy()
            locked.players[seat].resources -= 1
            lock_die(locked, locked.players[seat], die, True)
            states.append(locked)
    return states
