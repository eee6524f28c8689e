"""An unofficial digital edition of the board game Black Angel."""

from black_angel.content.loading import load_pack
from black_angel.content.pack import Pack, PackError
from black_angel.engine.moves import IllegalMove, Move
from black_angel.engine.saves.format import SaveError
from black_angel.game import Game

__all__ = ["Game", "IllegalMove", "Move", "Pack", "PackError", "SaveError", "load_pack"]
