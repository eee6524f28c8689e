"""Moving and undoing: who may, and what is stored."""

from dataclasses import replace

from black_angel.engine.arguments import legal_move
from black_angel.engine.moves import IllegalMove
from black_angel.engine.recording import is_final, play_recorded
from black_angel.server.refusals import Refusal, Stale
from black_angel.server.storage.store import Store
from black_angel.server.table import Entry, Moved, Table, seat_in


def play(
    store: Store, table_id: str, token: str | None, version: int, notation: str
) -> tuple[Moved, int | None]:
    """A person's move, with their role."""
    if recalled := store.recall(table_id, token, version):
        table, role = recalled
        try:
            return _play(store, table, seat_in(role), version, notation), role
        except Refusal as refusal:
            # Any other reason must come from the table as it is now.
            if refusal.status >= 500:
                raise
    table, role = store.open_as(table_id, token)
    return _play(store, table, seat_in(role), version, notation), role


def _play(store: Store, table: Table, seat: int | None, version: int, notation: str) -> Moved:
    _check(table, seat, version)
    if table.current_seat is not None and seat != table.current_seat:
        raise Refusal(403, f"this decision is seat {table.current_seat}'s, not seat {seat}'s")
    if table.bot_to_move:
        raise Refusal(403, "a bot is playing this seat")
    return make_move(store, table, notation)


def make_move(store: Store, table: Table, notation: str) -> Moved:
    """Stores a move for whoever decides."""
    try:
        move = legal_move(table.state, notation)
    except IllegalMove as error:
        raise Refusal(422, str(error)) from None
    seat = table.state.step.seat
    by_bot = table.bot_to_move is not None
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
    moved = Moved(now, Entry(now.played, now.version, by_bot, events), table.state)
    store.add_move(table, moved)
    return moved


def undo(store: Store, table_id: str, token: str | None, version: int) -> tuple[Table, int | None]:
    """With the role of whoever asked."""
    table, role = store.open_as(table_id, token)
    seat = seat_in(role)
    _check(table, seat, version)
    if not table.can_undo(seat):
        raise Refusal(422, "nothing can be undone past a roll, a draw or another player's move")
    now = replace(
        table,
        state=store.state_before(table),
        version=version + 1,
        played=table.played - 1,
        undoable=table.undoable - 1,
    )
    store.take_back(table, now)
    return now, role


def _check(table: Table, seat: int | None, version: int) -> None:
    if seat is None:
        raise Refusal(403, "a move needs its seat's token, as 'Authorization: Bearer <token>'")
    if version != table.version:
        raise Stale
    if not table.started:
        raise Refusal(409, "the game starts once every seat is taken")
