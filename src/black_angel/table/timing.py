"""Keeping a table's clock in step with its game, and what happens when time runs out."""

from dataclasses import replace

from black_angel.content.messages import msg
from black_angel.table.changes import AddNotice, Change, Create, Nudged, Update, Write
from black_angel.table.clock import PAUSES_EACH, Clock, Countdown
from black_angel.table.errors import Refusal
from black_angel.table.roles import HOST, Role, require_seat, seat_in
from black_angel.table.seats import DEFAULT_BOT, OPEN
from black_angel.table.table import Table

# An undo passes no other player's move, so it cannot go back through many turns.
_EARLIER_KEPT = 4


def timed(change: Change, now: float) -> Change:
    """Returns the change with the clock of each of its tables set for the time `now`.

    It refuses an undo that returns to a turn whose time has run out.
    """
    return Change(*(_timed(write, now) for write in change.writes))


def _timed(write: Write, now: float) -> Write:
    if not isinstance(write, Create | Update) or not write.table.options.turn_seconds:
        return write
    table, seconds = write.table, write.table.options.turn_seconds
    clock = (table.clock or Clock(seconds)).at(now)
    table = _with_seats_returned(table)
    if table.is_over:
        return replace(write, table=replace(table, clock=None))
    pauser = clock.pause and table.occupants[clock.pause.seat]
    if pauser and (pauser.resigned or pauser.kind == OPEN):
        clock = clock.resumed()
    running, seat = clock.running, table.awaited
    if running and (running.turn, running.seat) == (table.state.turn, seat):
        return replace(write, table=replace(table, clock=clock))
    if isinstance(write, Update) and table.played < write.was.played:
        clock = replace(clock, running=_returned_to(clock, table))
    else:
        clock = replace(clock, running=_countdown(clock, table))
    if running and isinstance(write, Update) and write.is_move:
        clock = replace(clock, earlier=(*clock.earlier, running)[-_EARLIER_KEPT:])
        table = table.with_occupant(running.seat, replace(table.occupants[running.seat], misses=0))
    return replace(write, table=replace(table, clock=clock))


def _countdown(clock: Clock, table: Table) -> Countdown | None:
    seat = table.awaited
    return (
        None if seat is None else Countdown(table.state.turn, seat, clock.reading + clock.seconds)
    )


def _returned_to(clock: Clock, table: Table) -> Countdown | None:
    """Returns the countdown as if the undone moves had never been made."""
    for countdown in reversed(clock.earlier):
        if (countdown.turn, countdown.seat) == (table.state.turn, table.awaited):
            if countdown.deadline <= clock.reading:
                raise Refusal(422, msg("refusal-undo-too-late"))
            return countdown
    return _countdown(clock, table)


def _with_seats_returned(table: Table) -> Table:
    """Returns the table without the bots that stood in for a turn which has ended."""
    for seat, occupant in enumerate(table.occupants):
        if occupant.late_in is not None and (table.is_over or occupant.late_in != table.state.turn):
            returned = replace(occupant, late_in=None) if occupant.absent else occupant.returned()
            table = table.with_occupant(seat, returned)
        elif table.is_over and occupant.forfeits and not occupant.resigned:
            table = table.with_occupant(seat, replace(occupant, absent=True))
    return table


def run_out(table: Table) -> Change:
    """Returns the change that ends a pause or a turn whose time is up, if either is."""
    clock = table.clock
    if clock is None or clock.due is None or clock.due > clock.now:
        return Change()
    if clock.pause:
        return _with_clock(table, clock.resumed(), AddNotice(table.id, msg("notice-pause-over")))
    assert clock.running is not None
    seat = clock.running.seat
    was = table.occupants[seat]
    late = replace(was.relieved_by(DEFAULT_BOT), misses=was.misses + 1, late_in=table.state.turn)
    if late.forfeits:
        late, notice = replace(late, absent=True), msg("notice-absent", name=was.name)
    else:
        notice = msg("notice-out-of-time", name=was.name)
    return Change(Update(table, table.reseated(seat, late)), AddNotice(table.id, notice))


def pause(table: Table, role: Role) -> Change:
    seat, clock = _playing_seat(table, role), _clock(table)
    if clock.pause:
        return Change()
    if not clock.pauses_left(seat):
        raise Refusal(429, msg("refusal-no-pauses-left", most=PAUSES_EACH))
    notice = msg("notice-paused", name=table.occupants[seat].name)
    return _with_clock(table, clock.paused(seat), AddNotice(table.id, notice))


def resume(table: Table, role: Role) -> Change:
    clock = _clock(table)
    if not clock.pause:
        return Change()
    # At a rated table the host is only one of the rivals.
    if seat_in(role) != clock.pause.seat and (role != HOST or table.options.rated):
        raise Refusal(403, msg("refusal-not-your-pause"))
    return _with_clock(table, clock.resumed(), AddNotice(table.id, msg("notice-pause-over")))


def nudge(table: Table, role: Role) -> Change:
    seat, awaited = _playing_seat(table, role), table.awaited
    if awaited is None or awaited == seat:
        raise Refusal(409, msg("refusal-nobody-to-nudge"))
    return Change(Nudged(table, by=seat, seat=awaited))


def _with_clock(table: Table, clock: Clock, notice: AddNotice) -> Change:
    return Change(Update(table, replace(table, clock=clock, version=table.version + 1)), notice)


def _clock(table: Table) -> Clock:
    if table.clock is None:
        raise Refusal(409, msg("refusal-no-clock"))
    return table.clock


def _playing_seat(table: Table, role: Role) -> int:
    """Returns the role's seat, if it is still in a game that is under way."""
    seat = require_seat(role)
    if not table.started:
        raise Refusal(409, msg("refusal-not-started"))
    if table.is_over:
        raise Refusal(409, msg("refusal-game-over"))
    if table.occupants[seat].resigned:
        raise Refusal(409, msg("refusal-resigned", name=table.occupants[seat].name))
    return seat
