"""Offering a rematch, joining it and declining it."""

from dataclasses import replace

from black_angel.content.messages import msg
from black_angel.table.changes import AddNotice, Change, CopyTokens, Revoke, Update, Write
from black_angel.table.commands import DeclineRematch, Rematch
from black_angel.table.create import dealt_again
from black_angel.table.errors import Refusal
from black_angel.table.roles import HOST, Role, require_seat, seat_in
from black_angel.table.seats import DEFAULT_BOT, new_occupant
from black_angel.table.table import Table


def offer_or_join(table: Table, role: Role, command: Rematch) -> Change:
    """Makes the rematch the first time that it is asked for, and after that joins it."""
    seat, rematch = seat_in(role), command.rematch
    if seat is None and role != HOST:
        raise Refusal(403, msg("refusal-rematch-needs-player"))
    if not table.is_over:
        raise Refusal(409, msg("refusal-rematch-too-soon"))
    if rematch is None:
        return _offer(table, seat)
    if seat is None or not command.has_seat:
        return Change()
    if seat not in rematch.people or table.occupants[seat].rematch:
        return Change()
    return _join(table, seat, rematch)


def _offer(table: Table, asker: int | None) -> Change:
    """Makes a rematch with the same links. A stand-in stays, until its person joins.

    It is not rated, as it begins before the others have agreed to it.
    """
    seated = [
        replace(occupant.afresh(), stand_in=occupant.stand_in, relieved=True)
        if occupant.stand_in and seat != asker
        else occupant.afresh()
        for seat, occupant in enumerate(table.occupants)
    ]
    deal = dealt_again(table, seated)
    options = deal.table.options.model_copy(update={"rated": False})
    rematch = replace(deal.table, shared=table.shared, options=options)
    answered = tuple(
        replace(occupant, rematch="offered" if seat == asker else None)
        for seat, occupant in enumerate(table.occupants)
    )
    offered = replace(table, occupants=answered, rematch=rematch.id, version=table.version + 1)
    if asker is None:
        notice = msg("notice-host-offers-rematch")
    else:
        notice = msg("notice-offers-rematch", name=table.occupants[asker].name)
    return Change(
        Update(table, offered),
        replace(deal, table=rematch),
        CopyTokens(rematch.id, table.id, [HOST, *table.people]),
        AddNotice(table.id, notice),
    )


def _join(table: Table, seat: int, rematch: Table) -> Change:
    here, there = table.occupants[seat], rematch.occupants[seat]
    writes: list[Write] = [
        Update(table, table.reseated(seat, replace(here, rematch="joined"))),
        AddNotice(table.id, msg("notice-joined-rematch", name=here.name)),
    ]
    waits = there.absent or (here.stand_in and there.stand_in and there.late_in is None)
    if waits and not (there.resigned or rematch.is_over):
        writes += (
            Update(rematch, rematch.reseated(seat, there.returned())),
            AddNotice(rematch.id, msg("notice-seat-back", name=here.name)),
        )
    return Change(*writes)


def decline(table: Table, role: Role, command: DeclineRematch) -> Change:
    seat, rematch = require_seat(role), command.rematch
    if rematch is None:
        raise Refusal(409, msg("refusal-no-rematch"))
    occupant = table.occupants[seat]
    if occupant.rematch == "declined":
        return Change()
    answer = (
        Update(table, table.reseated(seat, replace(occupant, rematch="declined"))),
        AddNotice(table.id, msg("notice-declined-rematch", name=occupant.name)),
    )
    if not command.has_seat:
        return Change(*answer)
    if rematch.is_over or any(entry.seat == seat and not entry.by_bot for entry in command.entries):
        raise Refusal(409, msg("refusal-rematch-begun"))
    bot = new_occupant(seat, DEFAULT_BOT, others=[other.name for other in rematch.occupants])
    return Change(
        *answer,
        Update(rematch, rematch.reseated(seat, bot)),
        Revoke(rematch.id, seat),
        AddNotice(rematch.id, msg("notice-declined-for-bot", name=occupant.name)),
    )
