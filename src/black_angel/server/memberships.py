"""Which browsers hold which roles at a table: checking that, adding to it and taking from it."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Row, select

from black_angel.content.messages import msg, verbatim
from black_angel.server.errors import wrong_token
from black_angel.server.schemas import Remember
from black_angel.server.storage import keys
from black_angel.server.storage.schema import tables
from black_angel.table.changes import AddNotice, Change, Forget, Grant, MarkShared, Write
from black_angel.table.errors import Refusal, damage_reported, no_such_table
from black_angel.table.options import TableOptions
from black_angel.table.roles import HOST, INVITED, Role
from black_angel.table.stored import occupants_from
from black_angel.table.table import check_id

_TableRow = Row[*tuple[Any, ...]]


def host_role(connection: Connection, table_id: str, token: str | None, browser: str) -> Role:
    """Returns HOST if the token or the browser is the host's, without opening the game."""
    _row(connection, table_id)
    by_token = (
        token is not None and keys.roles(connection, table_id).get(keys.digest(token)) == HOST
    )
    return HOST if by_token or HOST in keys.held(connection, table_id, browser) else None


def remember(connection: Connection, table_id: str, link: Remember, browser: str) -> Change:
    """Returns the change that gives the browser the roles that a link gives, at any rematch too.

    A link may hold several tokens, and those that still work count.
    """
    offered = {keys.digest(token) for token in link.tokens}
    _row(connection, table_id)
    if offered.isdisjoint(keys.roles(connection, table_id)):
        raise wrong_token()
    # So that its tokens are the same at each of these tables, as everyone else's are.
    salts: defaultdict[int, str] = defaultdict(keys.new_salt)
    writes: list[Write] = []
    current: str | None = table_id
    while current is not None:
        row = _row(connection, current)
        known = keys.roles(connection, current)
        given = {known[token]: token for token in offered if token in known}
        held = keys.held(connection, current, browser).keys()
        seats = sorted(role for role in given.keys() - held if role >= 0)
        if _is_rated_in_play(row) and sum(role >= 0 for role in given.keys() | held) > 1:
            raise Refusal(409, msg("refusal-rated-one-seat"))
        if seats and held - given.keys() - {INVITED}:
            writes.append(_screen_is_shared(row, seats, link.share_screen))
        if HOST in given and INVITED in known.values() and keys.has_room(known, INVITED):
            given[INVITED] = given[HOST]
        for role in given.keys() - held:
            if not keys.has_room(known, role):
                raise Refusal(429, msg("refusal-link-in-many-browsers"))
            is_last = row.rematch is None
            writes.append(
                Grant(
                    current, role, voucher=given[role], salt=salts[role], before_any_rematch=is_last
                )
            )
        if seats and HOST not in given:
            # A seat's link was passed on alone, so its holder may not be the host.
            writes.append(MarkShared(current))
        current = row.rematch
    return Change(*writes)


def _screen_is_shared(row: _TableRow, seats: list[int], agreed: bool) -> AddNotice:
    """Returns the notice that another person's seats join a browser with a place at the table."""
    with damage_reported():
        names = [verbatim(occupants_from(row.seats)[seat].name) for seat in seats]
    if not agreed:
        raise Refusal(409, msg("refusal-link-of-another", names=names))
    return AddNotice(row.id, msg("notice-link-shares-screen", names=names))


def forget(connection: Connection, table_id: str, browser: str) -> Change:
    """Returns the change that takes a table off the browser's list."""
    if host_role(connection, table_id, None, browser) == HOST:
        raise Refusal(409, msg("refusal-host-cannot-leave"))
    return Change(Forget(table_id))


def check_not_rated_in_play(connection: Connection, table_id: str) -> None:
    """Refuses to let the host delete a rated game that they may be losing."""
    row = _row(connection, table_id)
    if _is_rated_in_play(row) and (row.played or row.undone != "[]"):
        raise Refusal(409, msg("refusal-rated-delete"))


def _is_rated_in_play(row: _TableRow) -> bool:
    # A damaged table must still be one that can be deleted.
    with suppress(ValueError):
        return not row.is_over and TableOptions.model_validate_json(row.table_options).rated
    return False


def _row(connection: Connection, table_id: str) -> _TableRow:
    check_id(table_id)
    columns = select(
        *tables.c["id", "seats", "rematch", "table_options", "is_over", "played", "undone"]
    )
    row = connection.execute(columns.where(tables.c.id == table_id)).first()
    if row is None:
        raise no_such_table()
    return row
