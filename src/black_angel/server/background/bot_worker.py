"""A bot's work, as a worker process does it. The worker is sent a sample, never the true game."""

import secrets

from black_angel.bots.own import told
from black_angel.bots.roster import bot_from_entry
from black_angel.engine.game import Game, position


class BotFault(Exception):
    """What went wrong in a bot, and where. Its own error may not survive the way to the server."""


def think(entry: str, sample: Game) -> list[str]:
    """The bot's moves up to the first that reveals something, or hands over the decision."""
    try:
        return _moves(entry, sample)
    except BaseException as error:
        # A SystemExit would be raised again in the server, and stop it.
        raise BotFault(told(error)) from None


def _moves(entry: str, sample: Game) -> list[str]:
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
