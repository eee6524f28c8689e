"""The `expert` bot: a wide plan, the network's ranking, then trials over sampled secrets.

Each trial deals the secrets afresh, plays a candidate turn, lets the others answer, and values
the best turn that the seat then has. All candidates meet the same deals, and after each stage the
worse half drop out.
"""

from typing import Final

from black_angel.bots.evaluation.features import margin
from black_angel.bots.evaluation.predictor import Predictor
from black_angel.bots.evaluation.weights import Weights
from black_angel.bots.network_bot import NetworkBot, needs_network
from black_angel.bots.search.node import SearchNode, run_on, take_step
from black_angel.bots.search.planner import Breadth
from black_angel.engine.rules.flow import step_moves
from black_angel.engine.rules.turns import Turn
from black_angel.engine.state import State

DEFAULT_BUDGET: Final = 10_000

_CANDIDATES: Final = 6
# In VP. A turn that the network puts further behind its favourite is not tried.
_WITHIN: Final = 2.5
# The network's own opinion counts as so many trials.
_PRIOR_TRIALS: Final = 4.0


class _Candidate:
    def __init__(self, node: SearchNode) -> None:
        self.node = node
        self.total = node.value * _PRIOR_TRIALS
        # The same sum without the hand evaluation's part, so that its mean is a lead.
        self.expected = node.expected * _PRIOR_TRIALS
        self.trials = _PRIOR_TRIALS

    def note(self, lead: float) -> None:
        self.total += lead
        self.expected += lead
        self.trials += 1.0


def _by_total(candidate: _Candidate) -> float:
    return -candidate.total


class ExpertBot(NetworkBot):
    """The `expert` bot. `budget` is how many positions it may judge in a turn.

    Its first plan is made whatever the budget.
    """

    def __init__(
        self, key: bytes, weights: Weights, predict: Predictor | None, budget: int
    ) -> None:
        super().__init__(key, weights, Breadth(6, 2, 3, True), 300, predict)
        self.budget = budget
        self.stand_in = NetworkBot(key, weights, Breadth(1, 1), 10, predict)

    def __reduce__(self) -> tuple[object, ...]:
        made = (self.chance.key, self.weights, self.predict, self.budget)
        return ExpertBot, made, {"chance": self.chance, "stand_in": self.stand_in}

    def plan(self, sample: State) -> SearchNode:
        if not needs_network(sample) or not isinstance(sample.step, Turn):
            return super().plan(sample)
        return self._tried(sample)[0]

    def ranking(self, sample: State) -> list[SearchNode]:
        if not needs_network(sample) or not isinstance(sample.step, Turn):
            return super().ranking(sample)
        return self._tried(sample)

    def _tried(self, sample: State) -> list[SearchNode]:
        """Returns the turns by how long they lasted in the trials, and then those not tried."""
        start = self._spent()
        ranked = self.ranked(sample)
        candidates = _different(ranked)
        dropped: list[_Candidate] = []
        while len(candidates) > 1:
            stages = (len(candidates) - 1).bit_length()
            until = self._spent() + (start + self.budget - self._spent()) // stages
            while self._spent() < until:
                deal = self.sample(sample)
                for candidate in candidates:
                    candidate.note(self._trial(deal, candidate.node))
            candidates = sorted(candidates, key=_by_total)
            kept = (len(candidates) + 1) // 2
            dropped = candidates[kept:] + dropped
            candidates = candidates[:kept]
        nodes = [candidate.node for candidate in candidates + dropped]
        for node in ranked:
            node.value = node.expected
        for candidate in candidates + dropped:
            candidate.node.value = candidate.expected / candidate.trials
        return nodes + [node for node in ranked if node not in nodes]

    def _spent(self) -> int:
        return self.positions + self.stand_in.positions

    def _trial(self, deal: State, node: SearchNode) -> float:
        state = deal.copy()
        seat = state.active
        for step in node.steps():
            assert step.move is not None
            state.apply(step.move)
            if not step.broken:
                run_on(state, seat)
        return self.outlook(state, seat)

    def outlook(self, state: State, seat: int) -> float:
        """Plays `state` on to the seat's next turn, and returns the margin that it expects."""
        self.positions += 1
        self.stand_in.forget()
        while not (isinstance(state.step, Turn) and state.active == seat and needs_network(state)):
            if not take_step(state, self.stand_in.decide):
                return margin(state, seat)
        state.legal = step_moves(state)
        return self.stand_in.ranked(state)[0].expected


def _different(ranked: list[SearchNode]) -> list[_Candidate]:
    """Returns the best few turns, with at most two that use the same die in the same way."""
    candidates: list[_Candidate] = []
    uses: list[tuple[int, object]] = []
    for node in ranked:
        if len(candidates) == _CANDIDATES or node.value < ranked[0].value - _WITHIN:
            break
        use = (node.state.die, tuple(node.state.step.record()))
        if uses.count(use) < 2 and all(node.value != c.node.value for c in candidates):
            uses.append(use)
            candidates.append(_Candidate(node))
    return candidates
