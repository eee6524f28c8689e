"""A bot's best few turns, with their values."""

from copy import deepcopy
from typing import NamedTuple, SupportsIndex

from black_angel.bots.bot import Bot, deciding
from black_angel.bots.easy import EasyBot
from black_angel.bots.planning_bot import Follower
from black_angel.engine.arguments import shown, whole_number
from black_angel.engine.moves import END_TURN, Move
from black_angel.game import Game


class Plan(NamedTuple):
    """A turn's `moves`, as far as chance and the other seats let them be known, and its value."""

    moves: tuple[Move, ...]
    value: float


def best_turns(bot: Bot, game: Game, count: SupportsIndex = 3) -> list[Plan]:
    """Returns up to `count` ways to go on with the turn, in the order that the bot prefers.

    The bot is one of ours: `normal`, a level above it, or one with a style. It sees only a sample,
    and neither it nor the game is changed.
    """
    if not isinstance(bot, Follower) or isinstance(bot, EasyBot):
        raise ValueError("only normal, the levels above it and the bots with a style rank turns")
    most = whole_number(count)
    if most is None or most < 1:
        raise ValueError(f"count must be a whole number from 1, not {shown(count)}")
    thinker = deepcopy(bot)
    values: dict[tuple[Move, ...], float] = {}
    for line in thinker.ranking(thinker.sample(deciding(game))):
        moves = tuple([step.move for step in line.steps() if step.move is not None])
        values.setdefault(moves or (END_TURN,), line.value)
    return [Plan(moves, value) for moves, value in values.items()][:most]
