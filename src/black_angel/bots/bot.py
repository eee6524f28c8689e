"""What a bot is, and the simplest one."""

from typing import Protocol

from black_angel.engine.chance import Chance
from black_angel.engine.game import Game, position
from black_angel.engine.moves import Move
from black_angel.engine.state import State


class Bot(Protocol):
    def choose(self, game: Game) -> Move:
        """One of the game's legal moves, for its current seat. The game is left unchanged."""


def deciding(game: Game) -> State:
    state = position(game)
    if not state.legal:
        raise ValueError("there is no move to choose: the game is over")
    return state


class RandomBot:
    def __init__(self, key: bytes) -> None:
        self.chance = Chance(key)

    def choose(self, game: Game) -> Move:
        moves = deciding(game).legal
        return moves[self.chance.below(len(moves))]


def shown_to(bot: Bot, game: Game, seed: str) -> Game:
    """A sample for the deciding seat. `random` reads only the legal moves, so it is spared one."""
    return game if type(bot) is RandomBot else game.sample(game.current_seat, seed)
