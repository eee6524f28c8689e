"""A beginner: it plans as `normal` does, but with a newcomer's blind spots."""

from typing import Final

from black_angel.bots.evaluation.weights import Weights
from black_angel.bots.planning_bot import PlanningBot
from black_angel.bots.search.node import SearchNode, best_of
from black_angel.bots.search.planner import Breadth
from black_angel.engine.moves import OWN, TURN_DIE
from black_angel.engine.state import State

# What takes a game or two to see the point of.
_UNSEEN: Final[tuple[str, ...]] = (
    "fourth_worker", "more_workers", "lines", "best_line", "free_line", "matching_die",
    "ready_to_place", "die_for_sale", "mission_growth", "advanced_prospect", "future_cap",
    "visitors", "owners_share", "rival_vp", "rival_resources", "rival_pips", "rival_dice",
)  # fmt: skip
# What pays later, and so seems less than VP now.
_UNDERRATED: Final[tuple[str, ...]] = ("outlet", "ejection", "flying_ship")
_FORGETS_CARD_ONE_IN: Final = 4


class EasyBot(PlanningBot):
    """The `easy` bot. It uses its own dice as they fell, locks none, and may forget its card."""

    def __init__(self, key: bytes, values: dict[str, float]) -> None:
        beginners = dict(values)
        for name in _UNSEEN:
            beginners[name] = 0.0
        for name in _UNDERRATED:
            beginners[name] *= 0.7
        super().__init__(key, Weights(beginners), Breadth(1, 1))
        self.values = values

    def __reduce__(self) -> tuple[object, ...]:
        return EasyBot, (self.chance.key, self.values), {"chance": self.chance}

    def plan(self, sample: State) -> SearchNode:
        has_die = sample.players[sample.step.seat].has_die()
        if has_die:
            forgets = self.chance.below(_FORGETS_CARD_ONE_IN) == 0
            sample.legal = [
                move
                for move in sample.legal
                if move.kind != "lock" and not (forgets and move.kind == "card")
            ]
        planner = self.explored(sample)
        habits = [node for node in planner.turns if _uses_own_die_as_it_fell(node)]
        return best_of(habits, 1)[0] if habits else planner.best()


def _uses_own_die_as_it_fell(node: SearchNode) -> bool:
    return not any(
        move is TURN_DIE or (move.kind == "take" and move.detail < OWN) for move in node.moves()
    )
