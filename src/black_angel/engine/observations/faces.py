"""A pack's faces as rows of an observation. Beside its id, each is told by what it does.

Where a column names one of several things, it counts from 1, and 0 is none.
"""

from typing import Final, assert_never

from black_angel.content.effects import Effect, Goods, Option
from black_angel.content.faces import Mission, StripFace, Tile
from black_angel.content.pack import Pack
from black_angel.content.terms import ASTEROIDS, LANES, MAX_OPTIONS
from black_angel.engine.dice import DIE_CODES, colour_of, counts_as, value_of
from black_angel.engine.observations.layout import TABLES

MOST: Final = 255
_COSTS: Final = 6
_OPTION: Final = TABLES["options"].width


def one_hot(index: int, length: int) -> list[int]:
    return [int(index == place) for place in range(length)]


def nothing(table: str, rows: int = 1) -> bytes:
    return bytes(TABLES[table].width * rows)


# The last is for NO_DIE, which is -1.
DICE: Final = [
    bytes(one_hot(colour_of(die), 3) + one_hot(counts_as(die), 3) + [value_of(die)])
    for die in range(DIE_CODES)
] + [nothing("taken_die")]


def _goods(goods: Goods) -> list[int]:
    return [goods.resources, goods.debris, goods.ships, goods.robots]


def _option(option: Option) -> list[int]:
    cost = option.cost or Goods()
    vp = per_mission = robot_moves = flight = 0
    goods = Goods()
    for kind in option.gains:
        match kind:
            case "goods":
                goods = option.goods
            case "vp":
                vp = option.vp
            case "vp-per-space" | "vp-per-ejected":
                per_mission = max(option.per_space + option.per_ejected)
            case "robot-moves":
                robot_moves = option.robot_moves
            case "flights":
                flight = sum(option.flights)
            case _:
                assert_never(kind)
    gains = _goods(goods) + [vp, per_mission, robot_moves, flight]
    amounts = _goods(cost) + [cost.ravagers, cost.tiles] + gains
    return [min(amount, MOST) for amount in amounts]


def _summary(effect: Effect | None) -> list[int]:
    """Returns the number of options, then the most of each thing that any costs or gives."""
    rows = [] if effect is None else [_option(option) for option in effect.options]
    return [len(rows)] + [max([0] + [row[column] for row in rows]) for column in range(_OPTION)]


def _options(effect: Effect) -> bytes:
    rows = [bytes(_option(option)) for option in effect.options]
    return b"".join(rows) + nothing("options", MAX_OPTIONS - len(rows))


def _mission(card: Mission) -> bytes:
    return bytes(
        [card.key + 1]
        + one_hot(card.colour, 3)
        + [int(card.activation)]
        + _summary(card.effect)
        + _summary(card.visitor)[1 + _COSTS :]
        + _summary(card.reward)[1 + _COSTS :]
        + [card.technologies.count(colour) for colour in range(3)]
    )


def _end_scoring(tile: Tile) -> bytes:
    end_scoring = tile.end_scoring
    return bytes(
        [0, 0, 0]
        if end_scoring is None
        else [end_scoring.rate, end_scoring.item + 1, end_scoring.colour + 1]
    )


def _tile(tile: Tile, number: int) -> bytes:
    boost = tile.boost
    back = [0, 0, 0] if boost is None else [boost.kind + 1, boost.colour + 1, boost.action + 1]
    return bytes([number] + one_hot(tile.colour, 3) + _summary(tile.effect) + back) + _end_scoring(
        tile
    )


def _lanes(face: StripFace) -> list[bytes]:
    return [
        bytes(one_hot(face.terrain[n], ASTEROIDS + 1) + [face.ravagers[n], int(face.comets[n])])
        for n in range(LANES)
    ]


class Faces:
    """Effects and strips are listed by their numbers."""

    def __init__(self, pack: Pack) -> None:
        self.missions = {card: _mission(card) for card in pack.all_missions}
        self.tiles: dict[Tile | None, bytes] = {None: nothing("grids")}
        self.end_scorings: dict[Tile | None, bytes] = {None: nothing("tallies")}
        for index, tile in enumerate(pack.all_tiles):
            self.tiles[tile] = _tile(tile, index + 1)
            self.end_scorings[tile] = _end_scoring(tile)
        self.effects = [bytes(_summary(effect)) for effect in pack.effects]
        self.no_effect = bytes(_summary(None))
        self.options = [_options(effect) for effect in pack.effects]
        self.lanes = [_lanes(face) for face in pack.strip_faces]
        self.actions = [
            bytes(one_hot(action.colour, 3) + [action.kind + 1]) for action in pack.actions
        ]
