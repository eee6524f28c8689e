"""Computer players. A bot is any object with a `choose` method."""

from black_angel.bots.advice import best_turns
from black_angel.bots.bot import Bot
from black_angel.bots.roster import make_bot

__all__ = ["Bot", "best_turns", "make_bot"]
