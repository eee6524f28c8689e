"""A bot's turn: one worker chooses its moves, and the other plays them."""

import logging

from black_angel.browser.playing import POLICY, perform
from black_angel.browser.records import Records, Write, table_of
from black_angel.table import commands
from black_angel.table.bots import any_move, check_moves, choose_moves, sample_for_bot, simpler_than
from black_angel.table.roles import BOT

log = logging.getLogger(__name__)


def choose(records: Records) -> list[str]:
    """Returns the moves of the bot that is due. One that fails is replaced by a simpler one."""
    table = table_of(records)
    bot = table.bot_to_move
    while bot is not None:
        try:
            # A backup could name anything, and `choose_moves` would import it.
            moves = choose_moves(POLICY.check_bot(bot), sample_for_bot(table))
            check_moves(table, moves)
        except Exception:
            log.exception("The bot %s failed, and is replaced", bot)
            bot = simpler_than(bot)
        else:
            return moves
    return [any_move(table)]


def play(records: Records, version: int, move: str) -> list[Write]:
    return perform(records, BOT, commands.Play(version, move))
