"""A bot's turn: one worker chooses its moves, and the other plays them."""

import logging

from typing_extensions import TypedDict

from black_angel.browser.playing import POLICY, perform
from black_angel.browser.records import Records, Write, table_of
from black_angel.content.messages import Message
from black_angel.table import commands
from black_angel.table.bots import (
    Replacement,
    any_move,
    check_moves,
    choose_moves,
    sample_for_bot,
    simpler_than,
)
from black_angel.table.roles import BOT
from black_angel.table.table import Table

log = logging.getLogger(__name__)


class Choice(TypedDict):
    """A bot's moves, with a `notice` for the table if a simpler bot had to choose them."""

    moves: list[str]
    notice: Message | None


def choose(records: Records, crashes: int = 0) -> Choice:
    """Returns the moves of the bot that is due. One that fails is replaced by a simpler one.

    So many `crashes` of the worker each count as one bot's failure.
    """
    table = table_of(records)
    due = bot = table.bot_to_move
    for _ in range(crashes):
        bot = bot and simpler_than(bot)
    moves, by = _first_to_succeed(table, bot)
    if due is None or by == due:
        return Choice(moves=moves, notice=None)
    return Choice(moves=moves, notice=Replacement(due, False, by or "random").notice(table))


def _first_to_succeed(table: Table, bot: str | None) -> tuple[list[str], str | None]:
    """Returns moves, and which bot chose them: this one, a simpler one, or None for chance."""
    while bot is not None:
        try:
            # A backup could name anything, and `choose_moves` would import it.
            moves = choose_moves(POLICY.check_bot(bot), sample_for_bot(table))
            check_moves(table, moves)
        except Exception:
            log.exception("The bot %s failed, and is replaced", bot)
            bot = simpler_than(bot)
        else:
            return moves, bot
    return [any_move(table)], None


def play(records: Records, version: int, move: str) -> list[Write]:
    return perform(records, BOT, commands.Play(version, move))
