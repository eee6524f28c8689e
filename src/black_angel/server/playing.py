"""Making a table, moving and undoing: who may, and what is stored."""

from dataclasses import replace

from black_angel.content.loading import parse_pack, standard_pack
from black_angel.content.pack import Pack, PackError
from black_angel.engine.arguments import key_from, legal_move
from black_angel.engine.events import play_recorded
from black_angel.engine.moves import IllegalMove
from black_angel.engine.setup import STANDARD_HAL, set_up
from black_angel.engine.state import Event
from black_angel.server import keys
from black_angel.server.bodies import NewTable
from black_angel.server.refusals import Refusal, stale
from black_angel.server.store import Store
from black_angel.server.table import Sitter, Table

BOT_NAMES = ("Atlas", "Vega", "Rigel", "Lyra")


def make_table(store: Store, request: NewTable, maker: str) -> Table:
    table_id = keys.new_table_id()
    sitters = []
    for seat, kind in enumerate(request.seats):
        name = request.names[seat] if seat < len(request.names) else ""
        if kind == "human":
            token = keys.digest(keys.seat_token(maker, table_id, seat))
            sitters.append(Sitter(kind, name or f"Player {seat + 1}", token))
        else:
            sitters.append(Sitter(kind, name or BOT_NAMES[seat], None))
    hal_start = (request.hal_start or STANDARD_HAL) if len(sitters) == 1 else 0
    setup: list[Event] = []
    state = set_up(_pack(request), len(sitters), request.advanced, hal_start, key_from(None), setup)
    table = Table(table_id, sitters, state)
    store.add(table, maker, setup)
    return table


def _pack(request: NewTable) -> Pack:
    try:
        return standard_pack() if request.pack is None else parse_pack(request.pack)
    except PackError as error:
        raise Refusal(422, f"pack: {error}") from None


def play(store: Store, table: Table, seat: int | None, version: int, notation: str) -> Table:
    """Stores the move, and returns the table after it."""
    _check(table, seat, version)
    if table.current_seat is not None and seat != table.current_seat:
        raise Refusal(403, f"this decision is seat {table.current_seat}'s, not seat {seat}'s")
    try:
        move = legal_move(table.state, notation)
    except IllegalMove as error:
        raise Refusal(422, str(error)) from None
    state = table.state.copy()
    events = play_recorded(state, move)
    undoable = (table.undoable if table.can_undo(seat) else 0) + 1
    now = replace(
        table,
        state=state,
        version=version + 1,
        played=table.played + 1,
        undoable=0 if events[0]["final"] or table.bot_to_move else undoable,
        undo_seat=events[0]["seat"],
    )
    store.add_move(table, now, events)
    return now


def undo(store: Store, table: Table, seat: int | None, version: int) -> Table:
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
    return now


def _check(table: Table, seat: int | None, version: int) -> None:
    if seat is None:
        raise Refusal(403, "a move needs its seat's token, as 'Authorization: Bearer <token>'")
    if version != table.version:
        raise stale()
