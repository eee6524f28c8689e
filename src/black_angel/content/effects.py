"""What a Mission, a tile or a bonus does (rule 6.4)."""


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

    `flights` has the range of each ship move. `per_space` and `per_ejected` have the VP for each
    such Mission by colour, and are empty if there are none.
    """

    __slots__ = ("cost", "flights", "goods", "per_ejected", "per_space", "robot_moves", "vp")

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


class Effect:
    """A choice among options. `number` is its place in the pack's list, by which saves name it."""

    __slots__ = ("has_free_option", "number", "options")

    def __init__(self, number: int, options: tuple[Option, ...]) -> None:
        self.number = number
        self.options = options
        self.has_free_option = any(option.cost is None for option in options)
