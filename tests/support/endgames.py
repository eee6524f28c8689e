"""A finished game whose history is only its last few turns, so that it is quick to review."""

from functools import cache

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.engine.rules.turns import Turn
from black_angel.game import game_at, position


@cache
def endgame() -> Game:
    """Of two seats. Seat 0 plays those turns at random, so that some of them cost it."""
    game = Game.new(2, 5)
    normal, careless = make_bot("normal", 1), make_bot("random", 1)
    starts = []
    while not game.ending:
        if isinstance(position(game).step, Turn):
            starts.append(position(game).copy())
        game.play(normal.choose(game))
    game = game_at(starts[-2])
    while not game.is_over:
        game.play((careless if game.current_seat == 0 else normal).choose(game))
    return game
