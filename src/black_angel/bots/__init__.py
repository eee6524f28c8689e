"""Computer players. A bot is any object with a `choose` method."""

from black_angel.bots.bot import Bot
from black_angel.bots.roster import make_bot

__all__ = ["Bot", "make_bot"]
