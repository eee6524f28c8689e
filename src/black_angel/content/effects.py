"""What a Mission, a tile or a bonus does (rule 6.4)."""

from typing import Literal

# Each kind of thing that an option can give. Whatever applies, prices or describes an option
# matches on these, so the type checker shows each place that a new kind needs.
GainKind = Literal["goods", "vp", "vp-per-space", "vp-per-ejected", "robot-moves", "flights"]


class Goods:
    """Amounts paid or gained. Robots are paid from the break room, and gained into it."""

    __slots__ = ("debris", "ravagers", "resources", "robots", "ships", "tiles")

    def __init__(
        self,
        resources: int = 0,
        debris: int = 0,
        ships: int = 0,
        robots: int = 0,
        ravagers: int = 0,
        tiles: int = 0,
    ) -> None:
        self.resources = resources
        self.debris = debris
        self.ships = ships
        self.robots = robots
        self.ravagers = ravagers
        self.tiles = tiles


class Option:
    """One way to take an effect: a cost, if any, and then all of the gains.

    `gains` lists the kinds of thing that it gives, in the order in which they are described and
    taken. `flights` has the range of each ship move. `per_space` and `per_ejected` have the VP for
    each such Mission by colour, and are empty if there are none.
    """

    __slots__ = (
        "cost",
        "flights",
        "gains",
        "goods",
        "per_ejected",
        "per_space",
        "robot_moves",
        "vp",
    )

    def __init__(
        self,
        cost: Goods | None,
        goods: Goods,
        vp: int,
        robot_moves: int,
        flights: tuple[int, ...],
        per_space: tuple[int, ...],
        per_ejected: tuple[int, ...],
    ) -> None:
        self.cost = cost
        self.goods = goods
        self.vp = vp
        self.robot_moves = robot_moves
        self.flights = flights
        self.per_space = per_space
        self.per_ejected = per_ejected
        amounts: dict[GainKind, int] = {
            "goods": goods.resources + goods.debris + goods.ships + goods.robots,
            "vp": vp,
            "vp-per-space": sum(per_space),
            "vp-per-ejected": sum(per_ejected),
            "robot-moves": robot_moves,
            "flights": len(flights),
        }
        self.gains = tuple([kind for kind, amount in amounts.items() if amount])


class Effect:
    """A choice among options. `number` is its place in the pack's list, by which saves name it.

    Among several options, a free one that gives nothing is no move. To choose it is to decline.
    """

    __slots__ = ("has_free_option", "may_be_declined", "number", "options")

    def __init__(self, number: int, options: tuple[Option, ...]) -> None:
        self.number = number
        self.options = options
        free = [option for option in options if option.cost is None]
        offered = [option for option in free if option.gains or len(options) == 1]
        self.has_free_option = bool(offered)
        self.may_be_declined = not offered or len(offered) < len(free)
