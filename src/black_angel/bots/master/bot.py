"""The `master` bot: a wide plan that the network steers, and then trials of the best turns."""

from typing import Final

from black_angel.bots.master.forecast import Forecast
from black_angel.bots.master.judge import Judge
from black_angel.bots.master.planner import plan
from black_angel.bots.master.scopes import MODEST, WIDE, WIDEST
from black_angel.bots.master.trials import Trials, effort_for
from black_angel.bots.planning_bot import Follower
from black_angel.bots.search.node import SearchNode
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.turns import Turn
from black_angel.engine.state import State

MASTERS_BUDGET: Final = 3_500
# With less, its first plan is a modest one.
_WIDE_BUDGET: Final = 1_000


class MasterBot(Follower):
    """`budget` is how many positions it may judge in a turn. One plan is made whatever it is."""

    def __init__(self, key: bytes, forecast: Forecast, budget: int) -> None:
        super().__init__(key)
        self.forecast = forecast
        self.budget = budget
        self.scope = MODEST if budget < _WIDE_BUDGET else WIDE
        self.effort = effort_for(budget)
        self._judge: Judge | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return MasterBot, (self.chance.key, self.forecast, self.budget), {"chance": self.chance}

    def plan(self, sample: State) -> SearchNode:
        return self.ranking(sample)[0]

    def ranking(self, sample: State) -> list[SearchNode]:
        judge = self._judge
        if judge is None or judge.encoder.pack is not sample.pack:
            judge = self._judge = Judge(sample.pack, self.forecast)
        until = judge.positions + self.budget
        outcomes = plan(sample, judge, WIDEST if is_last_turn(sample) else self.scope)
        for outcome in outcomes:
            outcome.node.value = outcome.lead
        nodes: list[SearchNode] = []
        is_final = sample.turn + 1 == sample.turn_limit
        if isinstance(sample.step, Turn) and not is_final and judge.positions < until:
            trials = Trials(sample, judge, self.effort, self.chance)
            for candidate in trials.ranked(outcomes, until):
                candidate.outcome.node.value = candidate.lead
                nodes.append(candidate.outcome.node)
        return nodes + [outcome.node for outcome in outcomes if outcome.node not in nodes]
