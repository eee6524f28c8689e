"""What a bot is, how one is asked for a move, and the simplest one."""

from typing import Protocol

from black_angel.engine.arguments import legal_move
from black_angel.engine.chance import Chance
from black_angel.engine.moves import Move
from black_angel.engine.state import State
from black_angel.game import Game, position


class Bot(Protocol):
    def choose(self, game: Game) -> Move:
        """Returns one of the game's legal moves, for its current seat.

        The game is left unchanged.
        """


def deciding(game: Game) -> State:
    state = position(game)
    if not state.legal:
        raise ValueError("there is no move to choose: the game is over")
    return state


class RandomBot:
    def __init__(self, key: bytes) -> None:
        self.chance = Chance(key)

    def choose(self, game: Game) -> Move:
        return self.pick(deciding(game).legal)

    def pick(self, moves: list[Move]) -> Move:
        return moves[self.chance.below(len(moves))]


def choice_of(bot: Bot, game: Game, seed: str) -> Move:
    """Returns the bot's move, or raises IllegalMove.

    The bot is handed the sample that the seed deals, never the game.
    """
    if type(bot) is RandomBot:
        # A sample would cost more than all the rest of its move.
        return bot.pick(game.legal_moves())
    return legal_move(position(game), bot.choose(game.sample(game.current_seat, seed)))
