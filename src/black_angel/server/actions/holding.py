"""The tables that a browser holds keys to: its list, and adding to it and taking from it."""

import json
from collections import defaultdict
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Executable, Row, String, cast, select, update

from black_angel.server.bodies import OwnSeat, OwnTable
from black_angel.server.refusals import Refusal, no_such_table, wrong_token
from black_angel.server.storage import keys, schema
from black_angel.server.storage.keys import digest, token_of
from black_angel.server.storage.rows import sitters_from
from black_angel.server.storage.schema import tables
from black_angel.server.storage.store import Store
from black_angel.server.table import HOST, INVITED, OPEN, check_id

# The time is read as text, so that a damaged one spoils only its own row.
_LISTED = select(
    tables.c.id,
    tables.c.seats,
    tables.c.source,
    tables.c.summary,
    cast(tables.c.updated, String).label("updated"),
).order_by(tables.c.updated.desc())

_UNKNOWN: dict[str, Any] = {
    "updated": datetime.fromtimestamp(0, UTC),
    "seats": [],
    "source": "dealt",
    "started": False,
    "advanced": False,
    "hal_start": None,
    "current_seat": None,
    "is_over": False,
    "scores": [],
    "winners": [],
    "advances": 0,
    "advances_to_spes": 0,
}


def own_tables(store: Store, browser: str) -> list[OwnTable]:
    """The latest played first."""
    held = select(schema.keys).where(schema.keys.c.browser == digest(browser))
    ids = held.with_only_columns(schema.keys.c.table_id)
    return _list(store, browser, held, _LISTED.where(tables.c.id.in_(ids)))


def own_table(store: Store, table_id: str, browser: str) -> OwnTable:
    """It has no tokens if the browser holds none."""
    check_id(table_id)
    held = select(schema.keys).where(
        schema.keys.c.table_id == table_id, schema.keys.c.browser == digest(browser)
    )
    for table in _list(store, browser, held, _LISTED.where(tables.c.id == table_id)):
        return table
    raise no_such_table()


def _list(store: Store, browser: str, held: Executable, listed: Executable) -> list[OwnTable]:
    tokens: defaultdict[str, dict[int, str | None]] = defaultdict(dict)
    with store.database.reading() as connection:
        for key in connection.execute(held):
            token = token_of(browser, str(key.salt))
            tokens[key.table_id][key.role] = token if digest(token) == key.token else None
        return [_shown(row, tokens[row.id]) for row in connection.execute(listed)]


def _shown(row: Row[Any], tokens: dict[int, str | None]) -> OwnTable:
    known = {
        "id": row.id,
        "hosting": HOST in tokens,
        "host_token": tokens.get(HOST),
        "invitation": tokens.get(INVITED),
    }
    try:
        sitters = sitters_from(row.seats)
        return OwnTable(
            **known,
            **json.loads(row.summary),
            damaged=False,
            updated=datetime.fromisoformat(row.updated).replace(tzinfo=UTC),
            seats=[OwnSeat(**s.shown(), token=tokens.get(n)) for n, s in enumerate(sitters)],
            source=row.source,
            started=all(sitter.kind != OPEN for sitter in sitters),
        )
    except (ValueError, TypeError):
        return OwnTable(**known, **_UNKNOWN, damaged=True)


def remember(store: Store, table_id: str, tokens: list[str], browser: str) -> None:
    """Gives the browser tokens of its own for the roles that these give, at any rematch too."""
    offered = [digest(token) for token in tokens]
    # So that its tokens are the same at each of these tables, as everyone else's are.
    salts: defaultdict[int, str] = defaultdict(keys.new_salt)
    with store.database.writing() as connection:
        store.lock(connection, table_id)
        if not keys.roles(connection, table_id).keys() >= set(offered):
            raise wrong_token()
        while True:
            _grant_alike(connection, table_id, offered, browser, salts)
            rematch = connection.scalar(select(tables.c.rematch).where(tables.c.id == table_id))
            if rematch is None or not store.has(connection, rematch):
                return
            table_id = rematch
            store.lock(connection, table_id)


def _grant_alike(
    connection: Connection, table_id: str, offered: list[str], browser: str, salts: dict[int, str]
) -> None:
    known = keys.roles(connection, table_id)
    roles = {known[token] for token in offered if token in known}
    if HOST in roles and INVITED in known.values() and keys.has_room(known, INVITED):
        roles.add(INVITED)
    roles -= keys.held(connection, table_id, browser).keys()
    for role in roles:
        if not keys.has_room(known, role):
            raise Refusal(429, "this link is open in too many browsers; ask for a new one")
        keys.grant(connection, table_id, role, browser, salts[role])
    if HOST not in roles and any(role >= 0 for role in roles):
        # A seat's link was passed on alone, so its holder may not be the host.
        connection.execute(update(tables).where(tables.c.id == table_id).values(shared=True))


def forget(store: Store, table_id: str, browser: str) -> None:
    """The browser's links go on working."""
    with store.database.writing() as connection:
        store.lock(connection, table_id)
        if HOST in keys.held(connection, table_id, browser):
            raise Refusal(409, "the host cannot leave a table, but can delete it")
        held = (schema.keys.c.table_id == table_id) & (schema.keys.c.browser == digest(browser))
        connection.execute(update(schema.keys).where(held).values(browser=None))


def check_host(connection: Connection, table_id: str, token: str | None, browser: str) -> None:
    """The host is known by their token or by their browser."""
    by_token = token is not None and keys.roles(connection, table_id).get(digest(token)) == HOST
    if not by_token and HOST not in keys.held(connection, table_id, browser):
        raise Refusal(403, "only the table's host may do that")
