"""Two bots that play alike, given the same seed."""

from random import Random


class One:
    def __init__(self, seed):
        self.random = Random(seed)

    def choose(self, game):
        return self.random.choice(game.legal_moves())


class Other(One):
    pass
