"""A second try at a turn of a finished game."""

from collections.abc import Sequence

from black_angel.coach.review import turns_of
from black_angel.content.messages import verbatim
from black_angel.engine.moves import Move
from black_angel.game import Game, game_at, position
from black_angel.table.attempts import Attempt, Click, attempt, table_for
from black_angel.table.errors import Refusal, replaying
from black_angel.table.history import History
from black_angel.table.review import reviewed_seat
from black_angel.table.roles import Role, require_seat


def retry(history: History, role: Role, index: int, clicks: Sequence[Click]) -> Attempt:
    """Plays the clicks in place of the role's turn that began after `index` moves.

    It starts from the sample on which the review judged that turn, so the same moves cost the same.
    """
    table = history.table
    seat = require_seat(reviewed_seat(table, role))
    with replaying():
        turns = turns_of(history.game(), seat)
    for turn in turns:
        if turn.index == index:
            start = table_for(table.id, table.occupants, position(turn.sample), index)
            return attempt(start, clicks)
    raise Refusal(404, verbatim(f"no turn of seat {seat} begins after {index} moves"))


def to_judge(tried: Attempt) -> tuple[Game, list[Move]]:
    """Returns the arguments of `judge_turn` for a retry that has ended."""
    return game_at(tried.start.state), tried.whole_turn()
