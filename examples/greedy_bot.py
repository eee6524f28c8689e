"""Tries ten random ends to the turn after each move, and plays the move that scored most."""

import random

from black_angel import Game, Move


class GreedyBot:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def choose(self, game: Game) -> Move:
        return max(game.legal_moves() * 10, key=lambda move: self.vp_after(game.copy(), move))

    def vp_after(self, game: Game, move: Move) -> int:
        seat = game.current_seat or 0
        game.play(move)
        while game.current_seat == seat and str(move) not in ("end-turn", "sequence-b"):
            game.play(move := self.random.choice(game.legal_moves()))
        return game.scores()[seat]
