"""Beginners: they plan as `normal` does, but with a newcomer's blind spots."""

from typing import Final

from black_angel.bots.evaluation.weights import Weights
from black_angel.bots.planning_bot import PlanningBot
from black_angel.bots.search.node import SearchNode, best_of
from black_angel.bots.search.planner import Breadth
from black_angel.engine.moves import OWN, TURN_DIE
from black_angel.engine.rules.ending import is_last_turn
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
_NARROW: Final = Breadth(1, 1)


class EasyBot(PlanningBot):
    """The `easy` bot. It uses its own dice as they fell, locks none, and may forget its card."""

    def __init__(self, key: bytes, normal: Weights) -> None:
        super().__init__(key, _as_seen(normal, 0.0), _NARROW)
        self.normal = normal

    def __reduce__(self) -> tuple[object, ...]:
        return EasyBot, (self.chance.key, self.normal), {"chance": self.chance}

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


class LearnerBot(EasyBot):
    """A bot that has come `skill` percent of the way from `easy` to `normal`.

    It sees that share of what `easy` does not. In that share of its plans, and always in its last
    turn, it looks at every option with `normal`'s `breadth`. In the rest it has `easy`'s habits.
    """

    def __init__(self, key: bytes, normal: Weights, breadth: Breadth, skill: int) -> None:
        super().__init__(key, normal)
        self.weights = _as_seen(normal, skill / 100)
        self.careful_breadth = breadth
        self.skill = skill

    def __reduce__(self) -> tuple[object, ...]:
        made = (self.chance.key, self.normal, self.careful_breadth, self.skill)
        return LearnerBot, made, {"chance": self.chance}

    def plan(self, sample: State) -> SearchNode:
        careful = is_last_turn(sample) or self.chance.below(100) < self.skill
        self.breadth = self.careful_breadth if careful else _NARROW
        return self.explored(sample).best() if careful else super().plan(sample)


def _as_seen(normal: Weights, insight: float) -> Weights:
    """Returns the weights as a beginner sees them. With an `insight` of 1, they are `normal`'s."""
    seen = dict(normal.values)
    for name in _UNSEEN:
        seen[name] *= insight
    for name in _UNDERRATED:
        seen[name] *= 0.7 + 0.3 * insight
    return Weights(seen, None if normal.on_lean is None else _as_seen(normal.on_lean, insight))


def _uses_own_die_as_it_fell(node: SearchNode) -> bool:
    return not any(
        move is TURN_DIE or (move.kind == "take" and move.detail < OWN) for move in node.moves()
    )
