"""The daily deal: the game that a date deals, when a try at it counts, and its par."""

from datetime import date, datetime, timedelta

from black_angel.bots.roster import make_bot
from black_angel.content.messages import msg
from black_angel.game import Game
from black_angel.table.errors import Refusal

# A day is the player's own, and the world's clocks run from 12 hours behind UTC to 14 ahead.
_MOST_BEHIND = timedelta(hours=12)
_MOST_AHEAD = timedelta(hours=14)


def _seed(day: date) -> str:
    return f"daily {day.isoformat()}"


def daily_game(day: date) -> Game:
    """Returns the day's game. People compare their scores across releases, so it never changes."""
    return Game.new(1, _seed(day), advanced=False, hal_start=10)


def check_has_come(day: date, now: datetime) -> None:
    """Refuses a date that has not begun anywhere. `now` is in UTC."""
    if day > (now + _MOST_AHEAD).date():
        raise Refusal(422, msg("refusal-daily-too-soon", date=day.isoformat()))


def has_passed(day: date, now: datetime) -> bool:
    """Returns whether the date is over everywhere. `now` is in UTC."""
    return day < (now - _MOST_BEHIND).date()


def par(day: date) -> int:
    """Returns what `normal` scores on the day's deal.

    A bot with a network would not do, as two processors may round its sums differently.
    """
    game, bot = daily_game(day), make_bot("normal", _seed(day))
    while not game.is_over:
        game.play(bot.choose(game))
    return game.scores()[0]
