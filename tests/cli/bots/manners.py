import random


def any_move(game):
    return random.choice(game.legal_moves())
