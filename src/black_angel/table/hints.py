"""Who may have a hint, what it is worked out from, and what it marks."""

from black_angel.content.messages import msg
from black_angel.game import Game, game_at
from black_angel.table.changes import AddProgress
from black_angel.table.errors import Refusal, Stale
from black_angel.table.progress import HintTaken
from black_angel.table.roles import Role, require_seat, seat_in
from black_angel.table.table import Table


def sample_for_hint(table: Table, role: Role, version: int) -> Game:
    """Returns the game as the role's seat sees it, for `coach.hints.hint` to think about."""
    seat = seat_in(role)
    if seat is None:
        raise Refusal(403, msg("refusal-hint-needs-seat"))
    if not table.hints_for(seat):
        raise Refusal(403, msg("refusal-no-hints"))
    if version != table.version:
        raise Stale
    if not table.decides(seat):
        raise Refusal(403, msg("refusal-no-decision"))
    return game_at(table.state).sample(seat)


def mark_for_hint(table: Table, role: Role) -> AddProgress | None:
    """Returns what a host must store before it gives the role a hint, if anything."""
    if not table.options.is_first_try:
        return None
    return AddProgress(table.id, require_seat(role), HintTaken(key=table.id))
