"""A bot's work, as a worker process does it. The worker is sent a sample, never the true game."""

from black_angel.bots.plugins import error_line, find_class
from black_angel.bots.roster import make_bot, read_entry
from black_angel.coach.hints import adviser
from black_angel.content.loading import standard_pack
from black_angel.game import Game
from black_angel.table.bots import choose_moves


class BotFault(Exception):
    """What went wrong in a bot, and where. Its own error may not survive the way to the server."""


def warm_up() -> None:
    """Loads the code and the data that our bots and hints need, before any is timed."""
    standard_pack()
    adviser()
    make_bot("master")


def import_own_bot(entry: str) -> None:
    """Imports the module of a host's bot, which may take longer than any of its moves."""
    try:
        find_class(read_entry(entry).name)
    except ValueError as error:
        raise BotFault(str(error)) from None


def think(entry: str, sample: Game) -> list[str]:
    """Returns the bot's moves, up to one that reveals something or hands over the decision."""
    try:
        return choose_moves(entry, sample)
    except BaseException as error:
        # A SystemExit would be raised again in the server, and stop it.
        raise BotFault(error_line(error)) from None
