"""The faces of the components. Games share them, and never change them.

Actions are counted from 0 here, and from 1 wherever people read them.
"""

from black_angel.content.effects import Effect, Goods
from black_angel.content.terms import (
    ASTEROIDS,
    COLOURLESS,
    COLOURS,
    MAX_MISSIONS,
    RAVAGER,
    ActionCode,
    BoostCode,
    ItemCode,
    PenaltyCode,
)


class Card:
    __slots__ = ("colour", "id")

    def __init__(self, id: str, colour: int) -> None:
        self.id = id
        self.colour = colour


class Mission(Card):
    """`visitor` is what a multi-effect neutralization pays to each ship."""

    __slots__ = ("activation", "effect", "key", "name", "reward", "technologies", "visitor")

    def __init__(
        self,
        colour: int,
        index: int,
        name: str,
        activation: bool,
        effect: Effect,
        visitor: Effect | None,
        reward: Effect,
        technologies: tuple[int, ...],
    ) -> None:
        self.id = mission_id(colour, index)
        self.colour = colour
        self.key = colour * MAX_MISSIONS + index
        self.name = name
        self.activation = activation
        self.effect = effect
        self.visitor = visitor
        self.reward = reward
        self.technologies = technologies


def mission_id(colour: int, index: int) -> str:
    return f"{COLOURS[colour]}-{index + 1}"


class Ravager(Card):
    """`die_colour` is for the penalty that damages a die."""

    __slots__ = ("action", "die_colour", "penalty")

    def __init__(self, index: int, action: int, penalty: PenaltyCode, die_colour: int) -> None:
        self.id = f"ravager-{index + 1}"
        self.colour = RAVAGER
        self.action = action
        self.penalty = penalty
        self.die_colour = die_colour


class Boost:
    """`colour` is the die's, or the action's."""

    __slots__ = ("action", "colour", "kind")

    def __init__(self, kind: BoostCode, colour: int, action: int) -> None:
        self.kind = kind
        self.colour = colour
        self.action = action


class EndScoring:
    """What an advanced tile pays for: `rate` VP for each item, of any colour if COLOURLESS."""

    __slots__ = ("colour", "item", "rate")

    def __init__(self, rate: int, item: ItemCode, colour: int) -> None:
        self.rate = rate
        self.item = item
        self.colour = colour


class Tile:
    """A standard tile has a boost and an advanced tile a tally. A starting tile has neither."""

    __slots__ = ("boost", "colour", "effect", "end_scoring", "id")

    def __init__(
        self,
        id: str,
        colour: int,
        effect: Effect,
        boost: Boost | None,
        end_scoring: EndScoring | None,
    ) -> None:
        self.id = id
        self.colour = colour
        self.effect = effect
        self.boost = boost
        self.end_scoring = end_scoring


class StripFace:
    """One side of a strip, lane by lane. Strip n has the faces numbered 2n and 2n + 1."""

    __slots__ = ("comets", "id", "lanes_of", "number", "raided_lanes", "ravagers", "terrain")

    def __init__(
        self,
        number: int,
        terrain: tuple[int, ...],
        ravagers: tuple[int, ...],
        comets: tuple[bool, ...],
    ) -> None:
        self.id = f"strip-{number // 2 + 1}{'ab'[number % 2]}"
        self.number = number
        self.terrain = terrain
        self.ravagers = ravagers
        self.comets = comets
        # For each terrain, a bit for each lane that shows it.
        self.lanes_of = tuple(
            sum(1 << lane for lane, shown in enumerate(terrain) if shown == kind)
            for kind in range(ASTEROIDS + 1)
        )
        self.raided_lanes = sum(1 << lane for lane, icons in enumerate(ravagers) if icons)


class Action:
    __slots__ = ("colour", "kind")

    def __init__(self, kind: ActionCode, colour: int = COLOURLESS) -> None:
        self.kind = kind
        self.colour: int = kind if colour == COLOURLESS else colour


class HalHalf:
    __slots__ = ("action", "clockwise", "colour", "kind", "standard_only")

    def __init__(
        self, action: int, kind: ActionCode, colour: int, clockwise: bool, standard_only: bool
    ) -> None:
        self.action = action
        self.kind = kind
        self.colour = colour
        self.clockwise = clockwise
        self.standard_only = standard_only


class HalCard:
    __slots__ = ("halves", "id")

    def __init__(self, index: int, halves: tuple[HalHalf, ...]) -> None:
        self.id = f"hal-{index + 1}"
        self.halves = halves


class HalChart:
    """The VP that Hal takes in place of each thing (rule 13.2)."""

    __slots__ = ("advanced", "goods", "robot_move", "ship_move")

    def __init__(self, goods: Goods, advanced: int, robot_move: int, ship_move: int) -> None:
        self.goods = goods
        self.advanced = advanced
        self.robot_move = robot_move
        self.ship_move = ship_move
