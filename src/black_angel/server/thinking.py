"""A bot's work, as a worker process does it. The worker is sent a sample, never the true game."""

from black_angel.bots import make_bot
from black_angel.engine.game import Game, position


def think(kind: str, sample: Game) -> list[str]:
    """The bot's moves up to the first that reveals something, or hands over the decision."""
    bot = make_bot(kind)
    seat = sample.current_seat
    state = position(sample)
    reveals = state.reveals
    moves = []
    while sample.current_seat == seat and state.reveals == reveals:
        move = bot.choose(sample)
        sample.play(move)
        moves.append(str(move))
    return moves
