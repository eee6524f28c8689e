"""Moving, undoing and redoing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from black_angel.content.messages import msg, verbatim
from black_angel.engine.arguments import legal_move
from black_angel.engine.moves import IllegalMove, Move
from black_angel.engine.recording import is_final, move_of, play_recorded
from black_angel.engine.state import State
from black_angel.present.shortcuts import free_firing, times_in_a_row
from black_angel.table.changes import AddClubResult, AddProgress, AddResult, Change, Update, Write
from black_angel.table.commands import Play, Redo, Undo
from black_angel.table.errors import Refusal, Stale, damage_reported
from black_angel.table.places import places
from black_angel.table.progress import game_finished
from black_angel.table.record import counts_for_record, result_of
from black_angel.table.roles import BOT, Role, seat_in
from black_angel.table.stored import position_from
from black_angel.table.table import Entry, Table


def play(table: Table, role: Role, command: Play) -> Change:
    by_bot = _check_mover(table, role, command.version)
    state = table.state if command.after is None else _after(table.state, command.after)
    if command.times > 1:
        most = times_in_a_row(state, _legal(state, command.move))
        if command.times > most:
            raise Refusal(422, verbatim(f"{command.move!r} cannot be played {command.times} times"))
    first = [] if command.after is None else [command.after]
    return _moved(table, first + [command.move] * command.times, by_bot, command.shortcuts)


def _after(state: State, notation: str) -> State:
    """Returns the position after a move that another may follow in the same request."""
    later = state.copy()
    # Otherwise a refusal of the second move would tell what the first had drawn.
    if (
        is_final(play_recorded(later, _legal(later, notation)))
        or later.step.seat != state.step.seat
    ):
        raise Refusal(422, verbatim(f"no move can be sent together with {notation!r}"))
    return later


def redo(table: Table, role: Role, command: Redo) -> Change:
    _check_mover(table, role, command.version)
    if not table.can_redo(seat_in(role)):
        raise Refusal(422, msg("refusal-nothing-to-redo"))
    return _moved(table, table.undone[0], by_bot=False, shortcuts=False)


def _moved(table: Table, notations: Sequence[str], by_bot: bool, shortcuts: bool) -> Change:
    """Returns the change for moves by whoever decides, which one Undo takes back."""
    seat, state = table.state.step.seat, table.state.copy()
    played = [play_recorded(state, _legal(state, notation)) for notation in notations]
    while shortcuts and (firing := free_firing(state)):
        played.append(play_recorded(state, firing))
    undoable = (table.undoable if table.can_undo(seat) else 0) + len(played)
    final = by_bot or any(map(is_final, played))
    as_before = table.undone[:1] == (tuple(str(move_of(events)) for events in played),)
    now = replace(
        table,
        state=state,
        version=table.version + len(played),
        played=table.played + len(played),
        undoable=0 if final else undoable,
        undo_seat=seat,
        undone=table.undone[1:] if as_before and not final else (),
    )
    if not by_bot and table.occupants[seat].forfeits:
        now = now.with_occupant(seat, replace(table.occupants[seat], misses=0))
    entries = [
        Entry(table.played + n, table.version + n, by_bot, events)
        for n, events in enumerate(played, 1)
    ]
    return Change(Update(table, now, entries), *(_results(now) if now.is_over else ()))


def _results(table: Table) -> Iterator[Write]:
    """Yields what is kept of a table that has just ended."""
    if result := result_of(table):
        if counts_for_record(table):
            yield AddResult(table.id, result)
        yield AddProgress(table.id, result.seat, game_finished(table, result))
    if table.options.challenge:
        # Imported here, so that the static site starts without the challenges.
        from black_angel.table.challenges import earnings

        yield from earnings(table)
    if table.options.club:
        yield AddClubResult(table, places(table))


def _legal(state: State, notation: str) -> Move:
    try:
        return legal_move(state, notation)
    except IllegalMove as error:
        # The page offers only legal moves, so no player reads this.
        raise Refusal(422, verbatim(str(error))) from None


def undo(table: Table, role: Role, command: Undo) -> Change:
    seat, kept = seat_in(role), command.kept
    _check(table, seat, command.version)
    snapshots = {n: move.before for n, move in enumerate(kept) if move.before is not None}
    if not table.can_undo(seat) or not snapshots:
        raise Refusal(422, msg("refusal-nothing-to-undo"))
    starts = [*snapshots] if command.restart else [max(snapshots)]
    with damage_reported():
        moves = [str(move_of(move.entry.events)) for move in kept]
    undone = [tuple(moves[start:end]) for start, end in pairwise([*starts, len(kept)])]
    taken_back = len(kept) - starts[0]
    now = replace(
        table,
        state=position_from(snapshots[starts[0]], table.state),
        version=table.version + 1,
        played=table.played - taken_back,
        undoable=table.undoable - taken_back,
        undone=(*undone, *table.undone),
    )
    return Change(Update(table, now))


def _check_mover(table: Table, role: Role, version: int) -> bool:
    """Refuses a role that may not move now. Returns whether it is a bot's move."""
    by_bot = role == BOT and table.bot_to_move is not None
    seat = table.current_seat if by_bot else seat_in(role)
    _check(table, seat, version)
    deciding = table.current_seat
    if deciding is not None and seat is not None and seat != deciding:
        raise Refusal(403, msg("refusal-not-your-decision", deciding=deciding, seat=seat))
    if table.bot_to_move and not by_bot:
        raise Refusal(403, msg("refusal-bot-plays"))
    return by_bot


def _check(table: Table, seat: int | None, version: int) -> None:
    if seat is None:
        raise Refusal(403, msg("refusal-move-needs-seat"))
    if version != table.version:
        raise Stale
    if not table.started:
        raise Refusal(409, msg("refusal-not-started"))
