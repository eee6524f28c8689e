"""What goods and cards are worth to a seat just now, by the network's own account.

One small batch gives these prices. With them, most of a turn's lesser choices are made without
trying any of their moves.
"""

from typing import Final

from black_angel.bots.master.features.encoder import Moment
from black_angel.bots.master.judge import Judge
from black_angel.content.effects import Effect, Option
from black_angel.content.faces import Mission
from black_angel.engine.player import Player
from black_angel.engine.state import State
from black_angel.engine.tuples import add, without

# Goods are priced by so many at a time. The first is taken to be worth more than later ones.
_LOT: Final = 2
_SHARES: Final[tuple[float, ...]] = (1.15, 0.85, 0.65, 0.5)
_FLIGHT: Final = 0.5
_TILE: Final = 0.8


class Wants:
    """Prices in VP. `cards` has what each Mission in hand would be missed by, by its key, and
    `workers` what moving a robot to each workstation would gain."""

    def __init__(self, judge: Judge, root: State, moment: Moment) -> None:
        held = self.held = root.players[root.step.seat]
        trials = [held.copy() for _ in range(6)]
        trials[1].resources += _LOT
        trials[2].debris += _LOT
        trials[3].ships += _LOT
        trials[4].robots += _LOT
        trials[5].ravagers = held.ravagers[1:]
        for card in held.missions:
            trials.append(held.copy())
            trials[-1].missions = without(held.missions, card)
        for colour in range(3 if _moves_robots(held) else 0):
            trials.append(held.copy())
            trials[-1].workstations = add(held.workstations, colour, 1)
        values = judge.variants(root, trials, moment)
        base = values[0]
        self.resource = (values[1] - base) / _LOT
        self.debris = (values[2] - base) / _LOT
        self.ship = (values[3] - base) / _LOT
        self.robot = (values[4] - base) / _LOT
        self.ravager = base - values[5]
        self.cards = {card.key: base - values[6 + n] for n, card in enumerate(held.missions)}
        self.workers = [value - base - self.robot for value in values[6 + len(held.missions) :]]
        self._robot_move = max([0.0, *self.workers])

    def of_card(self, card: Mission) -> float:
        return self.cards.get(card.key, 0.0)

    def of_effect(self, effect: Effect, player: Player) -> float:
        best = 0.0
        for option in effect.options:
            best = max(best, self.of_option(option, player))
        return best

    def of_option(self, option: Option, player: Player) -> float:
        """Returns what the option is worth to the player, who may have gained goods meanwhile."""
        held = self.held
        goods = option.goods
        worth = (
            option.vp
            + self.resource * _shares(player.resources - held.resources, goods.resources)
            + self.debris * _shares(player.debris - held.debris, goods.debris)
            + self.ship * _shares(player.ships - held.ships, goods.ships)
            + self.robot
            * _shares(player.robots - held.robots, min(goods.robots, player.robot_supply))
            + self._robot_move * option.robot_moves
            + _FLIGHT * len(option.flights)
        )
        if option.per_space or option.per_ejected:
            worth += sum(option.per_space) + sum(option.per_ejected)
        cost = option.cost
        if cost is not None:
            worth -= (
                self.resource * cost.resources
                + self.debris * cost.debris
                + self.ship * cost.ships
                + self.robot * cost.robots
                + self.ravager * cost.ravagers
                + _TILE * cost.tiles
            )
        return worth


def _shares(gained: int, more: int) -> float:
    total = 0.0
    for count in range(gained, gained + more):
        total += _SHARES[min(max(count, 0), len(_SHARES) - 1)]
    return total


def _moves_robots(player: Player) -> bool:
    for tile in player.grid:
        if tile is not None:
            for option in tile.effect.options:
                if option.robot_moves:
                    return True
    return False
