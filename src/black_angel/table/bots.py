"""A bot's turn at a table: what it is given, what it answers, and who moves if it fails."""

import secrets
from collections.abc import Container
from dataclasses import dataclass

from black_angel.bots.roster import bot_from_entry, strength
from black_angel.content.messages import Message, msg
from black_angel.game import Game, game_at, position
from black_angel.table.changes import AddNotice, Change
from black_angel.table.table import Table

# The quick bots that may move for one that has failed, the stronger first.
_SIMPLER = ("normal", "easy")
# A bot may fail at every move, so the same notice is not given again for so long.
_QUIET_MINUTES = 10


def sample_for_bot(table: Table) -> Game:
    """Returns the game as the seat that is to move sees it. A bot never has the true game.

    The sample follows from the deal, by a one-way hash. So on one deal, the same moves meet the
    same answers.
    """
    state = table.state
    seed = f"{state.chance.key.hex()} {state.chance.used} {state.turn}"
    return game_at(state).sample(state.step.seat, seed)


def choose_moves(entry: str, sample: Game) -> list[str]:
    """Returns the bot's moves, up to one that reveals something or hands over the decision."""
    state = position(sample)
    bot = bot_from_entry(entry, state.chance.key.hex())
    seat = sample.current_seat
    reveals = state.reveals
    moves = []
    while sample.current_seat == seat and state.reveals == reveals:
        move = bot.choose(sample.copy())
        sample.play(move)
        moves.append(str(move))
    return moves


def check_moves(table: Table, moves: list[str]) -> None:
    """Raises ValueError unless the moves are legal, and all for the seat that is to move."""
    if not moves:
        raise ValueError("it made no move")
    game = game_at(table.state)
    for move in moves:
        if game.current_seat != table.current_seat:
            raise ValueError("it moved for another seat")
        game.play(move)


def simpler_than(bot: str, own: Container[str] = ()) -> str | None:
    """Returns the bot that replaces one that has failed, or None if only `any_move` is left.

    The host's `own` bots count as the strongest, whatever their names.
    """
    simpler = (name for name in _SIMPLER if bot in own or strength(name) < strength(bot))
    return next(simpler, None)


def any_move(table: Table) -> str:
    """Returns a legal move at random."""
    return str(secrets.choice(table.state.legal))


@dataclass(frozen=True)
class Replacement:
    """The bot that should have moved, whether it overran or else failed, and the one that moved."""

    bot: str
    overran: bool
    by: str

    def notice(self, table: Table) -> Message:
        """Returns what to tell the table, given as it was when the bot was due."""
        name = table.occupants[table.state.step.seat].name
        fault = "overran" if self.overran else "failed"
        return msg("notice-bot-replaced", name=name, bot=self.bot, fault=fault, by=self.by)

    def announced(self, table: Table) -> Change:
        """Returns the change that gives the notice."""
        return Change(AddNotice(table.id, self.notice(table), _QUIET_MINUTES))
