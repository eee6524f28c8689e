"""A bot that plans on a sample of the game, and follows its plan while the game does."""

import gc

from black_angel.bots.bot import deciding
from black_angel.bots.evaluation.caching import evaluator_for_search
from black_angel.bots.evaluation.prices import Prices
from black_angel.bots.evaluation.weights import Weights
from black_angel.bots.search.node import SearchNode, best_of
from black_angel.bots.search.planner import Breadth, Planner
from black_angel.engine.chance import KEY_BYTES, Chance
from black_angel.engine.moves import END_TURN, Move
from black_angel.engine.sampling import sample_of
from black_angel.engine.state import State
from black_angel.game import Game


class Follower:
    """Follows the plan that a subclass makes."""

    def __init__(self, key: bytes) -> None:
        self.chance = Chance(key)
        self._plan: list[SearchNode] = []

    def choose(self, game: Game) -> Move:
        return self.decide(deciding(game))

    def decide(self, state: State) -> Move:
        if state.legal[0] is END_TURN:
            return END_TURN
        if not self._plan or not _goes_as_planned(state, self._plan[0]):
            self._plan = self.best_line(state).steps()
        move = self._plan.pop(0).move
        assert move is not None
        return move

    def forget(self) -> None:
        self._plan = []

    def best_line(self, state: State) -> SearchNode:
        # A search makes no cycles, and looking for them among its positions took half its time.
        collecting = gc.isenabled()
        gc.disable()
        try:
            return self.plan(self.sample(state))
        finally:
            if collecting:
                gc.enable()

    def plan(self, sample: State) -> SearchNode:
        raise NotImplementedError

    def ranking(self, sample: State) -> list[SearchNode]:
        """Returns lines in the order in which the bot prefers them, each with its value in VP."""
        raise NotImplementedError

    def sample(self, state: State) -> State:
        key = bytes([self.chance.below(256) for _ in range(KEY_BYTES // 4)])
        return sample_of(state, state.step.seat, key)


class PlanningBot(Follower):
    def __init__(self, key: bytes, weights: Weights, breadth: Breadth) -> None:
        super().__init__(key)
        self.weights = weights
        self.breadth = breadth
        self.positions = 0
        self._prices: Prices | None = None

    def __reduce__(self) -> tuple[object, ...]:
        """Lets the bot be copied and pickled, even when compiled. The copy plans afresh."""
        return PlanningBot, (self.chance.key, self.weights, self.breadth), {"chance": self.chance}

    def plan(self, sample: State) -> SearchNode:
        return self.explored(sample).best()

    def ranking(self, sample: State) -> list[SearchNode]:
        planner = self.explored(sample)
        turns = planner.turns
        if planner.rolls:
            planner.rolls[0].value = planner.sequence_b_merit()
            turns = [*turns, planner.rolls[0]]
        return best_of(turns, len(turns))

    def prices(self, state: State) -> Prices:
        if self._prices is None or self._prices.pack is not state.pack:
            self._prices = Prices(state.pack, self.weights.for_pack(state.pack))
        return self._prices

    def explored(self, sample: State) -> Planner:
        evaluator = evaluator_for_search(self.prices(sample), sample, sample.step.seat)
        planner = Planner(evaluator, self.breadth)
        planner.explore(sample)
        self.positions += planner.positions
        return planner


def _goes_as_planned(state: State, next_step: SearchNode) -> bool:
    """Returns whether the game is as planned, in all that the deciding seat can see."""
    assert next_step.before is not None
    expected = next_step.before.state
    move = next_step.move
    seat = state.step.seat
    if (
        state.turn != expected.turn
        or state.step.record() != expected.step.record()
        or move not in state.legal
        or state.die != expected.die
        or state.occupied != expected.occupied
    ):
        return False
    mine = state.players[seat]
    planned = expected.players[seat]
    return (
        mine.vp == planned.vp
        and mine.resources == planned.resources
        and mine.robots == planned.robots
        and mine.missions == planned.missions
        and mine.dice == planned.dice
        and mine.grid == planned.grid
    )
