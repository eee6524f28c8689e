"""A bot that lets the network choose among the turns that the hand evaluation proposes."""

from typing import Final

from black_angel.bots.evaluation.features import describe, margin
from black_angel.bots.evaluation.predictor import Predictor, shipped_predictor
from black_angel.bots.evaluation.weights import Weights
from black_angel.bots.planning_bot import PlanningBot
from black_angel.bots.search.node import SearchNode, best_of
from black_angel.bots.search.planner import Breadth
from black_angel.engine.dice import NO_DIE
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.hand import Discard, Keep
from black_angel.engine.state import State

# The two judges err in different ways, so their blend plays better than either.
_HAND_SHARE: Final = 0.35


class NetworkBot(PlanningBot):
    """A bot that has a network value the `shortlist` turns that the hand evaluation ranks best.

    With no `predict`, it uses the shipped network for the game's pack.
    """

    def __init__(
        self,
        key: bytes,
        weights: Weights,
        breadth: Breadth,
        shortlist: int,
        predict: Predictor | None = None,
    ) -> None:
        super().__init__(key, weights, breadth)
        self.shortlist = shortlist
        self.predict = predict

    def __reduce__(self) -> tuple[object, ...]:
        made = (self.chance.key, self.weights, self.breadth, self.shortlist, self.predict)
        return NetworkBot, made, {"chance": self.chance}

    def plan(self, sample: State) -> SearchNode:
        return self.ranked(sample)[0] if needs_network(sample) else super().plan(sample)

    def ranking(self, sample: State) -> list[SearchNode]:
        if not needs_network(sample):
            return super().ranking(sample)
        ranked = self.ranked(sample)
        for node in ranked:
            node.value = node.expected
        return ranked

    def ranked(self, root: State) -> list[SearchNode]:
        """Returns the turns, best first, valued by the network and the hand evaluation together."""
        planner = self.explored(root)
        turns = best_of(planner.turns, self.shortlist)
        self.value(turns + planner.rolls, root.step.seat)
        if planner.rolls:
            rolls = planner.rolls
            sequence_b = rolls[0]
            sequence_b.value = planner.sequence_b_value()
            sequence_b.expected = sum([roll.expected for roll in rolls]) / len(rolls)
            turns.append(sequence_b)
        return best_of(turns, len(turns))

    def value(self, nodes: list[SearchNode], seat: int) -> None:
        prices = self.prices(nodes[0].state)
        predict = self.predict or shipped_predictor(prices.pack)
        changes = predict([describe(prices, node.state, seat) for node in nodes])
        for index, node in enumerate(nodes):
            node.expected = margin(node.state, seat) + changes[index]
            node.value = node.expected + _HAND_SHARE * (node.value - node.expected)
        self.positions += len(nodes)


def needs_network(state: State) -> bool:
    """Returns whether the network should value this decision.

    It knows only positions just after a seat's own turn, and a last turn can be scored exactly.
    """
    step = state.step
    drawn = isinstance(step, (Keep, Discard)) and state.die == NO_DIE
    return step.seat == state.active and not drawn and not is_last_turn(state)
