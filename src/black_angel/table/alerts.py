"""Which alerts a change calls for. An alert says only what a spectator could see."""

from collections.abc import Iterator

from black_angel.content.messages import Message, msg, verbatim
from black_angel.table.changes import (
    Alert,
    AlertKind,
    Announce,
    Change,
    Create,
    Nudged,
    Update,
    Withdraw,
    Write,
)
from black_angel.table.table import Table


def with_alerts(change: Change, announcing: bool) -> Change:
    """Returns the change with its alerts, and if `announcing` its lines for a group's chat."""
    added: list[Write] = []
    for write in change.writes:
        if isinstance(write, Nudged):
            body = msg("alert-nudge", name=write.table.occupants[write.by].name)
            added.append(_alert(write.table, write.seat, "nudge", body))
        elif isinstance(write, Create | Update):
            was = write.was if isinstance(write, Update) else None
            added += _alerts(was, write.table)
            if announcing and (line := _announcement(was, write.table)):
                added.append(Announce(write.table_id, line, unless_watched=not write.table.shared))
    return Change(*change.writes, *added)


def warning(table: Table) -> list[Alert]:
    """Returns the alert that the running clock is about to run out, if one runs."""
    clock = table.clock
    if clock is None or clock.running is None or clock.pause:
        return []
    left = max(1, round(clock.seconds_left or 0))
    unit, n = next(
        (unit, round(left / size))
        for unit, size in (("hour", 3600), ("minute", 60), ("second", 1))
        if left >= 2 * size or size == 1
    )
    return [_alert(table, clock.running.seat, "clock", msg("alert-clock", unit=unit, n=n))]


def _alerts(was: Table | None, table: Table) -> Iterator[Write]:
    if was and was.awaited is not None and was.awaited != table.awaited:
        yield Withdraw(table.id, was.awaited)
    playing = [seat for seat in table.people if not table.occupants[seat].resigned]
    if table.is_over:
        for seat in playing if was and not was.is_over else ():
            body = msg("alert-won") if seat in table.winners else msg("alert-over")
            yield _alert(table, seat, "end", body)
    elif table.started and not (was and was.started):
        for seat in playing:
            body = msg("alert-started-first") if seat == table.awaited else msg("alert-started")
            yield _alert(table, seat, "start", body)
    elif was and _changed_hands(was, table):
        assert table.awaited is not None
        yield _alert(table, table.awaited, "turn", msg("alert-turn"))
    for seat in playing if was else ():
        now = table.occupants[seat]
        if was and now.misses > was.occupants[seat].misses:
            yield _alert(
                table, seat, "late", msg("alert-absent") if now.absent else msg("alert-late")
            )


def _changed_hands(was: Table, table: Table) -> bool:
    """Returns whether another person is now awaited. One who has just undone knows that."""
    return table.awaited not in (None, was.awaited) and table.played >= was.played


def _alert(table: Table, seat: int, kind: AlertKind, body: Message) -> Alert:
    title = _title(table, without=seat)
    return Alert(table.id, seat, kind, title, body, reminding=kind == "turn" and table.shared)


def _title(table: Table, without: int | None = None) -> Message:
    if table.options.title:
        return verbatim(table.options.title)
    names = [verbatim(each.name) for seat, each in enumerate(table.occupants) if seat != without]
    return msg("alert-title", names=names or [verbatim("Hal")])


def _announcement(was: Table | None, table: Table) -> Message | None:
    if len(table.people) < 2:
        return None
    if table.is_over and was and not was.is_over:
        names = [verbatim(table.occupants[seat].name) for seat in table.winners]
        return msg("channel-over", title=_title(table), n=len(names), names=names)
    if table.awaited is not None and (was is None or _changed_hands(was, table)):
        return msg("channel-turn", title=_title(table), name=table.occupants[table.awaited].name)
    return None
