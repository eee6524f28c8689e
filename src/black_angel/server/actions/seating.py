"""Changes of who sits where. Everyone is told of each, by a notice in the chat."""

from dataclasses import replace

from black_angel.server.actions.making import DEFAULT_BOT, dealt_again, new_sitter
from black_angel.server.bodies import Claim
from black_angel.server.names import clean_name, is_in_use, look_alike, reserved_names
from black_angel.server.refusals import Refusal
from black_angel.server.storage import chat, keys
from black_angel.server.storage.store import Store
from black_angel.server.table import HUMAN, INVITED, OPEN, Sitter, Table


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


def _free_name(table: Table, written: str, own_seat: int | None = None) -> str:
    """Returns the name cleaned, if nobody else at the table could be taken for its bearer."""
    name = clean_name(written)
    if not name:
        raise Refusal(422, "name: it needs a character that can be seen")
    if is_in_use(name, reserved_names(len(table.sitters))):
        raise Refusal(409, "the table uses that name for someone else; choose another")
    others = [s for seat, s in enumerate(table.sitters) if seat != own_seat and s.kind != OPEN]
    if is_in_use(name, [sitter.name for sitter in others]):
        raise Refusal(409, "someone at this table has that name; choose another")
    return name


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
    for seat in held:
        again = seat >= 0 and request.seat in (None, seat)
        if again and look_alike(table.sitters[seat].name, request.name):
            return table, seat, held[seat]
    name = _free_name(table, request.name)
    free = [seat for seat, sitter in enumerate(table.sitters) if sitter.kind == OPEN]
    if not free:
        raise Refusal(409, "every seat at this table is taken")
    seat = free[0] if request.seat is None else request.seat
    if _sitter(table, seat).kind != OPEN:
        raise Refusal(409, "that seat is taken")
    now = table.reseated(seat, Sitter(HUMAN, name, invited=True))
    with store.changing(table, now) as connection:
        chat.give_notice(connection, table.id, f"{name} took a seat.")
        return now, seat, keys.grant(connection, table.id, seat, browser)


def reissue(store: Store, table: Table, seat: int) -> tuple[Table, str, set[str]]:
    """Replaces the seat's tokens with a new one, here and in the games before this rematch.

    Returns the table, the token and the ids of those games.
    """
    sitter = _sitter(table, seat)
    if sitter.kind != HUMAN:
        raise Refusal(409, "no person holds that seat")
    now = replace(table, shared=True, version=table.version + 1)
    with store.changing(table, now) as connection:
        others = keys.tables_opened(connection, table.id, seat) - {table.id}
        if table.rematch in others:
            raise Refusal(409, "this game has a rematch; make the new link there")
        keys.revoke(connection, table.id, seat)
        token = keys.grant(connection, table.id, seat, None)
        notice = f"The host made a new link for {sitter.name}'s seat. The old one no longer works."
        for other in others:
            store.mark_shared(connection, other)
            keys.revoke(connection, other, seat)
            keys.copy(connection, table.id, other, [seat])
            chat.give_notice(connection, other, notice)
            store.database.announce(connection, other)
        if not table.shared and not table.is_over:
            notice += " Until now the host held every seat, and could see every hand and deck."
        chat.give_notice(connection, table.id, notice)
        return now, token, others


def rename(store: Store, table: Table, seat: int, name: str) -> Table:
    was = _player(table, seat)
    sitter = replace(was, name=_free_name(table, name, seat))
    return _reseat(store, table, seat, sitter, f"{was.name} is now called {sitter.name}.")


def vacate(store: Store, table: Table, seat: int, by_host: bool) -> Table:
    """Frees a person's seat before the first move. They saw its hand, so all is dealt again."""
    sitter = _player(table, seat)
    if table.played or table.source != "dealt":
        raise Refusal(409, "a seat can be freed only before the first move")
    freed = table.reseated(seat, new_sitter(seat, OPEN))
    plan = dealt_again(table, freed.sitters)
    now = replace(freed, state=plan.table.state, shared=True)
    with store.changing(table, now) as connection:
        setup = replace(plan.entries[0], version=now.version)
        store.replace_log(connection, table.id, [setup])
        keys.revoke(connection, table.id, seat)
        who = f"The host freed {sitter.name}'s seat" if by_host else f"{sitter.name} left the table"
        chat.give_notice(connection, table.id, f"{who}. The cards are dealt again.")
    return now


def invite(store: Store, table: Table, browser: str, replacing: bool) -> str:
    """Returns the browser's invitation to the table, which is made if it has none."""
    if table.started:
        raise Refusal(409, "every seat at this table is taken")
    with store.database.writing() as connection:
        store.lock(connection, table.id)
        if replacing:
            keys.revoke(connection, table.id, INVITED)
        held = keys.held(connection, table.id, browser)
        return held.get(INVITED) or keys.grant(connection, table.id, INVITED, browser)


def hand_to_bot(store: Store, table: Table, seat: int, bot: str, only_if_free: bool) -> Table:
    if _sitter(table, seat).kind == OPEN:
        notice = f"The host gave a free seat to a bot ({bot})."
        names = [sitter.name for sitter in table.sitters]
        return _reseat(store, table, seat, new_sitter(seat, bot, others=names), notice)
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
    sitter = _player(table, seat).after_resigning(DEFAULT_BOT)
    return _reseat(store, table, seat, sitter, f"{sitter.name} resigned, and a bot plays on.")
