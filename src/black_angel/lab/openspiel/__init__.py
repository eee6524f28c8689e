"""Importing this registers the game `python_black_angel` with OpenSpiel."""

from black_angel.lab.extras import extra

with extra("openspiel"):
    import pyspiel

from black_angel.lab.openspiel.game import DEFAULTS, BlackAngelGame, game_type
from black_angel.lab.openspiel.seated import SeatedBot

__all__ = ["SeatedBot"]

pyspiel.register_game(game_type(DEFAULTS["players"]), BlackAngelGame)
