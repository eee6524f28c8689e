"""Tries the best few turns on fresh deals of the secrets, and plays on for a round or more.

All candidates meet the same deals, and after each stage the worse half drop out.
"""

import math
from typing import Final

from black_angel.bots.master.judge import Judge, Outcome, lead_of
from black_angel.bots.master.planner import plan, use_of
from black_angel.bots.master.playing import is_roll, roll, to_next_turn
from black_angel.bots.master.scopes import NARROW, QUICK
from black_angel.engine.chance import KEY_BYTES, Chance
from black_angel.engine.rules.scoring import scores
from black_angel.engine.sampling import sample_of
from black_angel.engine.state import State


class Effort:
    """How a budget is spent: on so many `candidates`, `within` so many VP of the best, each played
    on for so many `rounds`, with the seat's `own` turns and the `others'` planned so widely.

    The network's first opinion counts as `prior` trials, and also has a `share` in each. `winning`
    is what a win adds to a lead, in VP for each VP of doubt about that lead.
    """

    def __init__(self, candidates: int, within: float, rounds: int) -> None:
        self.candidates = candidates
        self.within = within
        self.rounds = rounds
        self.own = NARROW
        self.others = QUICK
        self.prior = 1.0
        self.share = 0.2
        self.winning = 1.5


def effort_for(budget: int) -> Effort:
    return Effort(6, 1.5, 1) if budget < _DEEP_BUDGET else Effort(10, 2.0, 2)


# From this budget on, a trial is two rounds long.
_DEEP_BUDGET: Final = 20_000
# At most so many candidates use one die in one way.
_ALIKE: Final = 2


def doubt(turns: float) -> float:
    """Returns the lead, in VP, that wins about 88% of games with so many turns left."""
    return 0.5 + 3.2 * math.sqrt(turns)


class Candidate:
    """A turn, with the mean `lead` that its trials have given, and their `merit` as wins."""

    def __init__(self, outcome: Outcome, effort: Effort, stake: float) -> None:
        self.outcome = outcome
        self.share = effort.share
        self.stake = stake
        self.trials = effort.prior
        self.lead = outcome.lead
        self.first_merit = self.merit = _merit(outcome.lead, outcome.turns, stake)

    def note(self, lead: float, turns: float, weight: float) -> None:
        self.trials += weight
        merit = _merit(lead, turns, self.stake)
        merit += self.share * (self.first_merit - merit)
        lead += self.share * (self.outcome.lead - lead)
        self.lead += (lead - self.lead) * weight / self.trials
        self.merit += (merit - self.merit) * weight / self.trials


def _merit(lead: float, turns: float, stake: float) -> float:
    return lead + stake * math.tanh(lead / doubt(turns))


def _by_merit(candidate: Candidate) -> float:
    return -candidate.merit


class Trials:
    def __init__(self, root: State, judge: Judge, effort: Effort, chance: Chance) -> None:
        self.root = root
        self.seat = root.step.seat
        self.judge = judge
        self.effort = effort
        self.chance = chance

    def ranked(self, outcomes: list[Outcome], until: int) -> list[Candidate]:
        """Returns the turns that it tries until the judge counts `until`, best first."""
        judge = self.judge
        running = self._candidates(outcomes)
        dropped: list[Candidate] = []
        while len(running) > 1:
            stages = (len(running) - 1).bit_length()
            end = judge.positions + (until - judge.positions) // stages
            while judge.positions < end:
                key = bytes([self.chance.below(256) for _ in range(KEY_BYTES // 4)])
                for candidate in running:
                    self._try(candidate, key)
            running.sort(key=_by_merit)
            kept = (len(running) + 1) // 2
            dropped = running[kept:] + dropped
            running = running[:kept]
        return running + dropped

    def _candidates(self, outcomes: list[Outcome]) -> list[Candidate]:
        effort = self.effort
        stake = effort.winning * doubt(outcomes[0].turns + 1.0)
        candidates: list[Candidate] = []
        uses: list[int] = []
        last = math.inf
        for outcome in outcomes:
            if (
                len(candidates) == effort.candidates
                or outcome.lead < outcomes[0].lead - effort.within
            ):
                break
            use = use_of(outcome.node.state)
            if uses.count(use) < _ALIKE and outcome.lead != last:
                uses.append(use)
                last = outcome.lead
                candidates.append(Candidate(outcome, effort, stake))
        return candidates

    def _try(self, candidate: Candidate, key: bytes) -> None:
        judge, effort, seat = self.judge, self.effort, self.seat
        # Counted, so that trials end even where nothing is left to value.
        judge.positions += 1
        best = candidate.outcome
        state = sample_of(self.root if is_roll(best) else best.node.state, seat, key)
        luck = [0.0 for _ in best.scores]
        rounds = effort.rounds
        while True:
            if is_roll(best):
                rolled = roll(state, judge)
                for taker in range(len(luck)):
                    luck[taker] += rolled.scores[taker] - best.scores[taker]
                state = rolled.node.state
            if not to_next_turn(state, judge):
                final = [score - luck[taker] for taker, score in enumerate(scores(state))]
                candidate.note(lead_of(final, seat, 0.0), 0.0, rounds / effort.rounds)
                return
            mine = state.active == seat
            best = plan(state, judge, effort.own if mine else effort.others)[0]
            if mine:
                expected = [score - luck[taker] for taker, score in enumerate(best.scores)]
                candidate.note(lead_of(expected, seat, best.turns), best.turns, 1 / effort.rounds)
                rounds -= 1
                if not rounds:
                    return
            if not is_roll(best):
                state = best.node.state
