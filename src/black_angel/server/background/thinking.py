"""A bot's work, as a worker process does it. The worker is sent a sample, never the true game."""

import secrets

from black_angel.bots.roster import bot_from_entry
from black_angel.engine.game import Game, position


def think(entry: str, sample: Game) -> list[str]:
    """The bot's moves up to the first that reveals something, or hands over the decision."""
    bot = bot_from_entry(entry, secrets.token_hex())
    seat = sample.current_seat
    state = position(sample)
    reveals = state.reveals
    moves = []
    while sample.current_seat == seat and state.reveals == reveals:
        move = bot.choose(sample.copy())
        sample.play(move)
        moves.append(str(move))
    return moves
