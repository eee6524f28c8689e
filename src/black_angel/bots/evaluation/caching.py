"""An evaluator for the interpreter, which keeps the parts that one turn's positions share.

Compiled, working a part out again is quicker than looking it up. Both give the same values.
"""

from typing import Final

from black_angel.bots.evaluation.evaluator import Evaluator, can_command
from black_angel.bots.evaluation.prices import Prices
from black_angel.engine.player import Player
from black_angel.engine.state import State

# A compiled method has no bytecode.
_INTERPRETED: Final = hasattr(Evaluator.value, "__code__")


def evaluator_for_search(prices: Prices, root: State, seat: int) -> Evaluator:
    return CachingEvaluator(prices, root, seat) if _INTERPRETED else Evaluator(prices, root, seat)


class CachingEvaluator(Evaluator):
    """Each part is kept under all that it reads of the position."""

    def __init__(self, prices: Prices, root: State, seat: int) -> None:
        super().__init__(prices, root, seat)
        self._dice: dict[object, float] = {}
        self._ships: dict[object, float] = {}
        self._hands: dict[object, float] = {}
        self._caps: dict[object, float] = {}
        self._nearness: dict[object, float] = {}

    def dice(self, state: State, player: Player) -> float:
        key = (player.dice, player.locker, player.workstations, state.damage, state.raiders)
        worth = self._dice.get(key)
        if worth is None:
            worth = self._dice[key] = super().dice(state, player)
        return worth

    def ships(self, state: State, player: Player) -> float:
        key = (player.fleet, state.advances)
        worth = self._ships.get(key)
        if worth is None:
            worth = self._ships[key] = super().ships(state, player)
        return worth

    def hand(self, state: State, player: Player) -> float:
        dice = (player.dice, player.locker) if can_command(player) else None
        key = (player.missions, player.grid, player.free_slots, not player.ravagers, dice)
        worth = self._hands.get(key)
        if worth is None:
            worth = self._hands[key] = super().hand(state, player)
        return worth

    def caps_to_come(self, state: State, player: Player, colour: int) -> float:
        key = (player.seat, colour, state.placed, state.advances, state.ending)
        caps = self._caps.get(key)
        if caps is None:
            caps = self._caps[key] = super().caps_to_come(state, player, colour)
        return caps

    def nearness(self, player: Player) -> float:
        total = self._nearness.get(player.grid)
        if total is None:
            total = self._nearness[player.grid] = super().nearness(player)
        return total
