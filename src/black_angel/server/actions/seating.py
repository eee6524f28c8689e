"""Changes of who sits where. Everyone is told of each, by a notice in the chat."""

from dataclasses import replace

from black_angel.server.actions.making import new_sitter
from black_angel.server.bodies import Claim
from black_angel.server.refusals import Refusal
from black_angel.server.storage import chat, keys
from black_angel.server.storage.store import Store
from black_angel.server.table import HUMAN, INVITED, OPEN, Sitter, Table

_AFTER_RESIGNING = "normal"


def _sitter(table: Table, seat: int) -> Sitter:
    if not 0 <= seat < len(table.sitters):
        raise Refusal(404, f"there is no seat {seat} at this table")
    return table.sitters[seat]


def _player(table: Table, seat: int) -> Sitter:
    """A person who is still in an unfinished game."""
    sitter = _sitter(table, seat)
    if table.is_over:
        raise Refusal(409, "the game is over")
    if sitter.kind != HUMAN:
        raise Refusal(409, "no person holds that seat")
    if sitter.resigned:
        raise Refusal(409, f"{sitter.name} has resigned")
    return sitter


def _reseat(store: Store, table: Table, seat: int, sitter: Sitter, notice: str) -> Table:
    if sitter == table.sitters[seat]:
        return table
    now = table.reseated(seat, sitter)
    with store.changing(table, now) as connection:
        chat.give_notice(connection, table.id, notice)
    return now


def claim(
    store: Store, table_id: str, token: str | None, request: Claim, browser: str
) -> tuple[Table, int, str]:
    """With the seat and its token. Asked again by one browser, it gives the same seat."""
    with store.database.reading() as connection:
        table, role = store.read(connection, table_id, token)
        held = keys.held(connection, table_id, browser)
    if role != INVITED:
        raise Refusal(403, "taking a seat needs the invitation, as 'Authorization: Bearer <token>'")
    for seat, sitter in enumerate(table.sitters):
        if sitter.kind != OPEN and sitter.name.casefold() == request.name.casefold():
            if seat in held and request.seat in (None, seat):
                return table, seat, held[seat]
            raise Refusal(409, "someone at this table has that name; choose another")
    free = [seat for seat, sitter in enumerate(table.sitters) if sitter.kind == OPEN]
    if not free:
        raise Refusal(409, "every seat at this table is taken")
    seat = free[0] if request.seat is None else request.seat
    if _sitter(table, seat).kind != OPEN:
        raise Refusal(409, "that seat is taken")
    now = table.reseated(seat, Sitter(HUMAN, request.name))
    with store.changing(table, now) as connection:
        chat.give_notice(connection, table.id, f"{request.name} took a seat.")
        return now, seat, keys.grant(connection, table.id, seat, browser)


def reissue(store: Store, table: Table, seat: int) -> tuple[Table, str]:
    """A new token for the seat, in place of all its old ones."""
    sitter = _sitter(table, seat)
    if sitter.kind != HUMAN:
        raise Refusal(409, "no person holds that seat")
    now = replace(table, shared=True, version=table.version + 1)
    with store.changing(table, now) as connection:
        if table.rematch is not None and store.has(connection, table.rematch):
            raise Refusal(409, "this game has a rematch; make the new link there")
        keys.revoke(connection, table.id, seat)
        notice = f"The host made a new link for {sitter.name}'s seat. The old one no longer works."
        if not table.shared and not table.is_over:
            notice += " Until now the host held every seat, and could see every hand and deck."
        chat.give_notice(connection, table.id, notice)
        return now, keys.grant(connection, table.id, seat, None)


def hand_to_bot(store: Store, table: Table, seat: int, bot: str, only_if_free: bool) -> Table:
    if _sitter(table, seat).kind == OPEN:
        notice = f"The host gave a free seat to a bot ({bot})."
        return _reseat(store, table, seat, new_sitter(seat, bot), notice)
    if only_if_free:
        raise Refusal(409, "that seat has just been taken")
    sitter = replace(_player(table, seat), stand_in=bot, relieved=True)
    notice = f"The host handed {sitter.name}'s seat to a bot ({bot})."
    return _reseat(store, table, seat, sitter, notice)


def hand_back(store: Store, table: Table, seat: int) -> Table:
    sitter = replace(_player(table, seat), stand_in=None)
    return _reseat(store, table, seat, sitter, f"{sitter.name} has their seat back.")


def resign(store: Store, table: Table, seat: int) -> Table:
    if table.sitters[seat].resigned:
        return table
    sitter = replace(_player(table, seat), stand_in=_AFTER_RESIGNING, relieved=True, resigned=True)
    return _reseat(store, table, seat, sitter, f"{sitter.name} resigned, and a bot plays on.")
