"""What each of a pack's effects takes and gives. No feature names a face, so any pack plays.

A worth is in quarters of a VP, at rough prices. It only sums things up for the network, which
learns what they are really worth.
"""

from typing import Final

from black_angel.bots.master.features.writing import QUARTERS
from black_angel.content.effects import Effect, Goods, Option
from black_angel.content.pack import Pack
from black_angel.content.terms import COMMAND

# What an option is paid with.
FREE: Final = 0
RESOURCES: Final = 1
DEBRIS: Final = 2
SHIPS: Final = 3
ROBOTS: Final = 4
RAVAGERS: Final = 5
TILES: Final = 6
KINDS: Final = 7
_PRICES: Final[tuple[int, ...]] = (0, 3, 3, 2, 3, 6, 3)
_MOVE_PRICE: Final = 2

# A yield packs VP, the four goods that can be gained, robot moves and flights into one number, so
# that yields are summed by one addition. A good's field has the number of its kind.
FIELDS: Final = 7
_FIELD_BITS: Final = 8
_MOST_IN_A_FIELD: Final = 12


def field(packed: int, index: int) -> int:
    return packed >> index * _FIELD_BITS & 255


def _amounts(goods: Goods) -> list[int]:
    return [
        0,
        goods.resources,
        goods.debris,
        goods.ships,
        goods.robots,
        goods.ravagers,
        goods.tiles,
    ]


def _price(goods: Goods) -> int:
    return sum([amount * _PRICES[kind] for kind, amount in enumerate(_amounts(goods))])


def _gains(option: Option) -> list[int]:
    return [option.vp, *_amounts(option.goods)[1:RAVAGERS], option.robot_moves, len(option.flights)]


class Trade:
    """One option. It takes `amount` of one `kind`, the dearest part of its cost.

    `flat` is the worth of its gains but for those that count Missions, and `net` its whole worth.
    """

    __slots__ = ("amount", "flat", "kind", "net", "per_ejected", "per_space")

    def __init__(self, option: Option) -> None:
        cost = option.cost or Goods()
        amounts = _amounts(cost)
        prices = [amount * _PRICES[kind] for kind, amount in enumerate(amounts)]
        self.kind = prices.index(max(prices))
        self.amount = max(1, amounts[self.kind])
        self.per_space = option.per_space
        self.per_ejected = option.per_ejected
        moves = option.robot_moves + len(option.flights)
        self.flat = option.vp * QUARTERS + _price(option.goods) + moves * _MOVE_PRICE
        counted = (sum(option.per_space) + sum(option.per_ejected)) * QUARTERS
        self.net = max(0, self.flat + counted - _price(cost))

    def payout(self, in_space: list[int], ejected: list[int]) -> int:
        """Returns its worth to a player who has so many Missions of each colour."""
        vp = 0
        for colour in range(len(self.per_space)):
            vp += self.per_space[colour] * in_space[colour]
        for colour in range(len(self.per_ejected)):
            vp += self.per_ejected[colour] * ejected[colour]
        return self.flat + vp * QUARTERS


class Reading:
    """One effect. `yields` has the most of each thing that any of its options gives."""

    __slots__ = ("best", "trades", "worth", "yields")

    def __init__(self, effect: Effect) -> None:
        self.trades = [Trade(option) for option in effect.options]
        worths = [trade.net for trade in self.trades]
        self.worth = max(worths)
        self.best = self.trades[worths.index(self.worth)]
        self.yields = 0
        for index in range(FIELDS):
            most = max([_gains(option)[index] for option in effect.options])
            self.yields |= min(most, _MOST_IN_A_FIELD) << index * _FIELD_BITS


def actions_by_colour(pack: Pack) -> list[int]:
    """Returns the three Command actions, and then the three special ones."""
    order = [(action.kind != COMMAND, action.colour) for action in pack.actions]
    return [order.index(action) for action in sorted(order)]


def read_effects(pack: Pack) -> list[Reading]:
    """Returns a reading for each effect, by its number."""
    return [Reading(effect) for effect in pack.effects]
