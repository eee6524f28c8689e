"""Games in progress, with the moves that come next, for the server's benchmarks."""

from dataclasses import dataclass
from functools import cache

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.game import game_at, position

SEATS = 4


@dataclass(frozen=True)
class Script:
    """A save, which took `played` moves to reach, and the next `moves` with their seats."""

    save: str
    played: int
    moves: list[tuple[int, str]]


@cache
def whole_game(seed: int) -> Game:
    game = Game.new(SEATS, seed)
    bot = make_bot("normal", seed)
    while not game.is_over:
        game.play(bot.choose(game))
    return game


def script_of(seed: int, progress: float, moves: int, history: bool = True) -> Script:
    """Returns a script from a seeded game.

    `progress` runs from 0, at the setup, to 1, where only `moves` are left.
    """
    every_move = whole_game(seed).history()
    played = int(progress * (len(every_move) - moves))
    game = Game.new(SEATS, seed)
    for move in every_move[:played]:
        game.play(move)
    save = (game if history else game_at(position(game))).dumps()
    coming = []
    for move in every_move[played : played + moves]:
        coming.append((position(game).step.seat, str(move)))
        game.play(move)
    return Script(save, played if history else 0, coming)
