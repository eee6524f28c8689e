"""Prints a digest of each of many seeded games, for one build to be compared with another."""

from hashlib import sha256
from itertools import product
from random import Random

from black_angel import Game
from black_angel.bots import make_bot

# How many games each bot plays in each mode.
BOTS = {"random": 2, "easy": 1, "normal": 1, "expert": 1}
RANDOM_GAMES = 25
EXPERT_BUDGET = 4000


def transcript(players, advanced, seed, name):
    game = Game.new(players, seed, advanced)
    chance = Random(seed)
    bot = name and make_bot(name, seed, budget=EXPERT_BUDGET if name == "expert" else None)
    while not game.is_over:
        game.play(bot.choose(game) if bot else chance.choice(game.legal_moves()))
    digest = sha256(game.dumps().encode()).hexdigest()
    return f"{name or 'any move'}, {players=}, {advanced=}, {seed=}: {game.scores()} {digest}"


def transcripts():
    return [
        transcript(players, advanced, seed, name)
        for players, advanced in product((1, 2, 3, 4), (False, True))
        for name, games in {None: RANDOM_GAMES, **BOTS}.items()
        for seed in range(games)
    ]


if __name__ == "__main__":
    print(*transcripts(), sep="\n")
