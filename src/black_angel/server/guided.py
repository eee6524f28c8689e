"""The guided first game."""

from black_angel.engine.game import Game


def guided_game() -> Game:
    return Game.new(players=1, seed=1)
