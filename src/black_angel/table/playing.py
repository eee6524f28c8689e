"""Moving and undoing."""

from dataclasses import replace

from black_angel.content.messages import msg, verbatim
from black_angel.engine.arguments import legal_move
from black_angel.engine.moves import IllegalMove
from black_angel.engine.recording import is_final, play_recorded
from black_angel.table.changes import AddResult, Change, Update
from black_angel.table.commands import Play, Undo
from black_angel.table.errors import Refusal, Stale
from black_angel.table.record import result_of
from black_angel.table.roles import BOT, Role, seat_in
from black_angel.table.table import Entry, Table


def play(table: Table, role: Role, command: Play) -> Change:
    by_bot = role == BOT and table.bot_to_move is not None
    seat = table.current_seat if by_bot else seat_in(role)
    _check(table, seat, command.version)
    deciding = table.current_seat
    if deciding is not None and seat is not None and seat != deciding:
        raise Refusal(403, msg("refusal-not-your-decision", deciding=deciding, seat=seat))
    if table.bot_to_move and not by_bot:
        raise Refusal(403, msg("refusal-bot-plays"))
    update = _moved(table, command.move, by_bot)
    result = result_of(update.table)
    return Change(update, AddResult(table.id, result)) if result else Change(update)


def _moved(table: Table, notation: str, by_bot: bool) -> Update:
    """Returns the update for a move by whoever decides."""
    try:
        move = legal_move(table.state, notation)
    except IllegalMove as error:
        # The page offers only legal moves, so no player reads this.
        raise Refusal(422, verbatim(str(error))) from None
    seat = table.state.step.seat
    state = table.state.copy()
    events = play_recorded(state, move)
    undoable = (table.undoable if table.can_undo(seat) else 0) + 1
    now = replace(
        table,
        state=state,
        version=table.version + 1,
        played=table.played + 1,
        undoable=0 if is_final(events) or by_bot else undoable,
        undo_seat=seat,
    )
    return Update(table, now, Entry(now.played, now.version, by_bot, events))


def undo(table: Table, role: Role, command: Undo) -> Change:
    seat = seat_in(role)
    _check(table, seat, command.version)
    if not table.can_undo(seat) or command.before is None:
        raise Refusal(422, msg("refusal-nothing-to-undo"))
    now = replace(
        table,
        state=command.before,
        version=table.version + 1,
        played=table.played - 1,
        undoable=table.undoable - 1,
    )
    return Change(Update(table, now))


def _check(table: Table, seat: int | None, version: int) -> None:
    if seat is None:
        raise Refusal(403, msg("refusal-move-needs-seat"))
    if version != table.version:
        raise Stale
    if not table.started:
        raise Refusal(409, msg("refusal-not-started"))
