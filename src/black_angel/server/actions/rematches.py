"""Offering a rematch, joining it and declining it."""

from dataclasses import replace

from black_angel.server.actions.making import DEFAULT_BOT, add_table, dealt_again, new_sitter
from black_angel.server.refusals import Refusal
from black_angel.server.settings import Settings
from black_angel.server.storage import chat, keys
from black_angel.server.storage.store import Store
from black_angel.server.table import HOST, INVITED, Sitter, Table, seat_in


def offer_or_join(store: Store, table_id: str, token: str | None, settings: Settings) -> Table:
    """Returns the table's rematch, which is made the first time that it is asked for."""
    with store.database.reading() as connection:
        table, role = store.read(connection, table_id, token)
        if role is None or role == INVITED:
            raise Refusal(403, "only a player or the host may ask for a rematch")
        if not table.is_over:
            raise Refusal(409, "a rematch can be made once the game is over")
        rematch = store.read(connection, table.rematch)[0] if table.rematch else None
    if rematch is None:
        return _offer(store, table, role, settings)
    seat = seat_in(role)
    if seat is None or seat not in rematch.people or table.sitters[seat].rematch:
        return rematch
    sitter = replace(table.sitters[seat], rematch="joined")
    with store.changing(table, table.reseated(seat, sitter)) as connection:
        chat.give_notice(connection, table.id, f"{sitter.name} joined the rematch.")
        there = rematch.sitters[seat]
        if sitter.resigned and there.stand_in and not (there.resigned or rematch.is_over):
            was, rematch = rematch, rematch.reseated(seat, replace(there, stand_in=None))
            store.advance(connection, was, rematch)
            chat.give_notice(connection, rematch.id, f"{sitter.name} has their seat back.")
    return rematch


def _offer(store: Store, table: Table, role: int, settings: Settings) -> Table:
    """Makes a rematch with the same links. A bot plays for whoever resigned, until they join."""
    seated = [
        Sitter(sitter.kind, sitter.name, stand_in=DEFAULT_BOT, relieved=True)
        if sitter.resigned and seat != role
        else Sitter(sitter.kind, sitter.name)
        for seat, sitter in enumerate(table.sitters)
    ]
    plan = dealt_again(table, seated)
    plan = replace(plan, table=replace(plan.table, shared=table.shared))
    answered = tuple(
        replace(sitter, rematch="offered" if seat == role else None)
        for seat, sitter in enumerate(table.sitters)
    )
    offered = replace(table, sitters=answered, rematch=plan.table.id, version=table.version + 1)
    with store.changing(table, offered) as connection:
        add_table(store, connection, plan, settings)
        keys.copy(connection, table.id, plan.table.id, [HOST, *table.people])
        who = "The host" if role == HOST else table.sitters[role].name
        chat.give_notice(connection, table.id, f"{who} offers a rematch.")
    return plan.table


def decline(store: Store, table: Table, seat: int) -> Table:
    """Gives the person's seat at the rematch to a bot, and returns the rematch."""
    if table.rematch is None:
        raise Refusal(409, "no rematch is on offer")
    rematch = store.open(table.rematch)
    sitter = table.sitters[seat]
    if sitter.rematch == "declined":
        return rematch
    moves = store.entries(rematch.id)[1:]
    if rematch.is_over or any(m.events[0]["seat"] == seat and not m.by_bot for m in moves):
        raise Refusal(409, "you have already played in the rematch; open it to resign")
    names = [other.name for other in rematch.sitters]
    left = rematch.reseated(seat, new_sitter(seat, DEFAULT_BOT, others=names))
    declined = table.reseated(seat, replace(sitter, rematch="declined"))
    with store.changing(table, declined) as connection:
        chat.give_notice(connection, table.id, f"{sitter.name} declined the rematch.")
        store.advance(connection, rematch, left)
        keys.revoke(connection, rematch.id, seat)
        notice = f"{sitter.name} declined the rematch, and a bot has the seat."
        chat.give_notice(connection, rematch.id, notice)
    return left
