"""The tables that a browser holds keys to: its list, and adding to it and taking from it."""

import json
from collections import defaultdict
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Executable, Row, String, case, cast, exists, select, update

from black_angel.server.bodies import OwnSeat, OwnTable, Remember
from black_angel.server.refusals import Refusal, no_such_table, wrong_token
from black_angel.server.storage import chat, keys, schema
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
    tables.c.rematch,
    tables.c.summary,
    cast(tables.c.updated, String).label("updated"),
)

_UNKNOWN: dict[str, Any] = {
    "updated": datetime.fromtimestamp(0, UTC),
    "seats": [],
    "source": "dealt",
    "rematch": None,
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


def own_tables(
    store: Store, browser: str, offset: int, limit: int, lessons: bool = False
) -> list[OwnTable]:
    """Returns a page of the browser's tables, or of its unfinished `lessons`.

    Turns that others wait for come first, then its other turns, then the unfinished games. Within
    each, the latest played is first.
    """
    mine = schema.keys.c.browser == digest(browser)
    to_decide = exists().where(
        mine, schema.keys.c.table_id == tables.c.id, schema.keys.c.role == tables.c.awaited
    )
    urgency = case(
        (to_decide & tables.c.shared, 0), (to_decide, 1), (~tables.c.is_over, 2), else_=3
    )
    listed = _LISTED.where(tables.c.id.in_(select(schema.keys.c.table_id).where(mine)))
    if lessons:
        listed = listed.where(tables.c.source == "guided", ~tables.c.is_over)
    order = (urgency, tables.c.updated.desc(), tables.c.id)
    page = _list(store, browser, listed.order_by(*order).offset(offset).limit(limit))
    return sorted(page, key=lambda table: table.damaged)


def own_table(store: Store, table_id: str, browser: str) -> OwnTable:
    """It has no tokens if the browser holds none."""
    check_id(table_id)
    for table in _list(store, browser, _LISTED.where(tables.c.id == table_id)):
        return table
    raise no_such_table()


def _list(store: Store, browser: str, listed: Executable) -> list[OwnTable]:
    tokens: defaultdict[str, dict[int, str | None]] = defaultdict(dict)
    with store.database.reading() as connection:
        rows = connection.execute(listed).all()
        held = select(schema.keys).where(
            schema.keys.c.browser == digest(browser),
            schema.keys.c.table_id.in_([row.id for row in rows]),
        )
        for key in connection.execute(held):
            token = token_of(browser, str(key.salt))
            tokens[key.table_id][key.role] = token if digest(token) == key.token else None
    return [_shown(row, tokens[row.id]) for row in rows]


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
            rematch=row.rematch,
            started=all(sitter.kind != OPEN for sitter in sitters),
        )
    except (ValueError, TypeError):
        return OwnTable(**known, **_UNKNOWN, damaged=True)


def remember(store: Store, table_id: str, request: Remember, browser: str) -> list[str]:
    """Gives the browser tokens of its own for the roles that a link gives, at any rematch too.

    A link may hold several tokens, and those that still work count. Returns the tables at which
    everyone has been told that a seat is now at another person's screen.
    """
    offered = [digest(token) for token in request.tokens]
    # So that its tokens are the same at each of these tables, as everyone else's are.
    salts: defaultdict[int, str] = defaultdict(keys.new_salt)
    told = []
    with store.database.writing() as connection:
        store.lock(connection, table_id)
        if keys.roles(connection, table_id).keys().isdisjoint(offered):
            raise wrong_token()
        current: str | None = table_id
        while current is not None:
            store.lock(connection, current)
            known = keys.roles(connection, current)
            given = {known[token] for token in offered if token in known}
            held = keys.held(connection, current, browser).keys()
            seats = sorted(role for role in given - held if role >= 0)
            if seats and held - given - {INVITED}:
                _share_screen(store, connection, current, seats, request.share_screen)
                told.append(current)
            if HOST in given and INVITED in known.values() and keys.has_room(known, INVITED):
                given.add(INVITED)
            for role in given - held:
                if not keys.has_room(known, role):
                    raise Refusal(429, "this link is open in too many browsers; ask for a new one")
                keys.grant(connection, current, role, browser, salts[role])
            if seats and HOST not in given:
                # A seat's link was passed on alone, so its holder may not be the host.
                store.mark_shared(connection, current)
            current = connection.scalar(select(tables.c.rematch).where(tables.c.id == current))
    return told


def _share_screen(
    store: Store, connection: Connection, table_id: str, seats: list[int], agreed: bool
) -> None:
    """Tells the table that another person's seats join a browser that has a place there."""
    sitters = store.read(connection, table_id)[0].sitters
    names = " and ".join(sitters[seat].name for seat in seats)
    if not agreed:
        raise Refusal(409, f"this link is for the seat of {names}, and you already have a place")
    notice = f"The link of {names} was opened at a screen that someone else uses too."
    chat.give_notice(connection, table_id, notice)
    store.database.announce(connection, table_id)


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
