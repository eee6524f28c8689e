"""A bot that plays `master`'s first plan, with no trials. It may have a bias."""

from collections.abc import Callable

from black_angel.bots.master.features.encoder import Moment
from black_angel.bots.master.forecast import Forecast
from black_angel.bots.master.judge import Judge, Outcome, lead_of
from black_angel.bots.master.planner import plan
from black_angel.bots.master.scopes import LIGHT, WIDE
from black_angel.bots.planning_bot import Follower
from black_angel.bots.search.node import SearchNode
from black_angel.engine.player import Player
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.state import State

# How much a player likes a position for its own sake, in VP. Only differences within a turn count.
Bias = Callable[[State, Player], float]


class BiasedJudge(Judge):
    """Adds its `bias`, while it has one, to the score of the seat that is planning."""

    bias: Bias | None = None

    def rank(self, nodes: list[SearchNode], seat: int, moment: Moment, carded: bool) -> None:
        super().rank(nodes, seat, moment, carded)
        bias = self.bias
        if bias is not None:
            for node in nodes:
                node.value += bias(node.state, node.state.players[seat])

    def score(self, outcomes: list[Outcome], seat: int) -> None:
        super().score(outcomes, seat)
        bias = self.bias
        if bias is not None:
            for outcome in outcomes:
                state = outcome.node.state
                outcome.scores[seat] += bias(state, state.players[seat])
                outcome.lead = lead_of(outcome.scores, seat, outcome.turns)


class QuickBot(Follower):
    """It plans narrowly, but its last turn widely and with no bias."""

    def __init__(self, key: bytes, forecast: Forecast, bias: Bias | None) -> None:
        super().__init__(key)
        self.forecast = forecast
        self.bias = bias
        self._judge: BiasedJudge | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return QuickBot, (self.chance.key, self.forecast, self.bias), {"chance": self.chance}

    def plan(self, sample: State) -> SearchNode:
        return self.ranking(sample)[0]

    def ranking(self, sample: State) -> list[SearchNode]:
        judge = self._judge
        if judge is None or judge.encoder.pack is not sample.pack:
            judge = self._judge = BiasedJudge(sample.pack, self.forecast)
        is_last = is_last_turn(sample)
        bias = judge.bias = None if is_last else self.bias
        so_far = 0.0 if bias is None else bias(sample, sample.players[sample.step.seat])
        outcomes = plan(sample, judge, WIDE if is_last else LIGHT)
        for outcome in outcomes:
            outcome.node.value = outcome.lead - so_far
        return [outcome.node for outcome in outcomes]
