"""Plays a game among `master`s, and notes what the network is to learn from."""

import math
from dataclasses import dataclass, field

from black_angel.bots.master.judge import Outcome
from black_angel.bots.master.planner import plan
from black_angel.bots.master.playing import is_roll, roll, to_next_turn
from black_angel.bots.master.scopes import NARROW
from black_angel.engine.chance import Chance
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.scoring import scores
from black_angel.engine.state import State
from black_angel.lab.learning.master.teacher import Teacher

# In VP. A turn that is this far behind the best is played e times less often.
HEAT = 0.2
_DRAWS = 256


@dataclass
class Chronicle:
    """A game's turns. Each has a row for each player, with what they had `banked`.

    `regrets` has how much more each player expected from the best turn than from the one that
    happened. Adding it to a later result takes out the luck of a roll and the cost of exploring.
    """

    rows: list[bytes] = field(default_factory=list)
    banked: list[int] = field(default_factory=list)
    regrets: list[float] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)


def play_out(state: State, teacher: Teacher, taught: float, chance: Chance) -> Chronicle:
    """Plays with the teacher's judge. The teacher notes a lesson on the share `taught` of turns."""
    judge = teacher.judge
    chronicle = Chronicle()
    while to_next_turn(state, judge):
        outcomes = plan(state, judge, NARROW)
        if _uniform(chance) < taught and not is_last_turn(state):
            teacher.teach(state, outcomes, chance)
        played = _drawn(outcomes, chance)
        if is_roll(played):
            played = roll(state, judge)
        chronicle.rows.append(played.rows)
        chronicle.banked += played.banked
        chronicle.regrets += [a - b for a, b in zip(outcomes[0].scores, played.scores, strict=True)]
        state = played.node.state
    chronicle.scores = scores(state)
    return chronicle


def _uniform(chance: Chance) -> float:
    return (chance.below(_DRAWS) + 0.5) / _DRAWS


def _drawn(outcomes: list[Outcome], chance: Chance) -> Outcome:
    weights = [math.exp((outcome.lead - outcomes[0].lead) / HEAT) for outcome in outcomes]
    left = sum(weights) * _uniform(chance)
    for outcome, weight in zip(outcomes, weights, strict=True):
        left -= weight
        if left <= 0:
            return outcome
    return outcomes[0]
