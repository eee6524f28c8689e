"""The list of the tables to which a browser holds tokens."""

import json
from collections import defaultdict
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Executable, Row, String, case, cast, exists, select

from black_angel.server.storage import schema
from black_angel.server.storage.keys import digest, token_of
from black_angel.server.storage.rows import CLOCK
from black_angel.server.storage.schema import tables
from black_angel.server.storage.store import Store
from black_angel.table.errors import no_such_table
from black_angel.table.options import TableOptions
from black_angel.table.roles import HOST, INVITED
from black_angel.table.schemas import OwnSeat, OwnTable
from black_angel.table.seats import OPEN
from black_angel.table.stored import occupants_from
from black_angel.table.table import check_id

# The time is read as text, so that a damaged one spoils only its own row.
_LISTED = select(
    tables.c.id,
    tables.c.seats,
    tables.c.source,
    tables.c.rematch,
    tables.c.summary,
    tables.c.table_options,
    tables.c.clock,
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

    Turns that others wait for come first, then its other turns and games in which someone is
    absent, then the other unfinished games. Within each, the latest played is first.
    """
    mine = schema.keys.c.browser == digest(browser)
    to_decide = exists().where(
        mine, schema.keys.c.table_id == tables.c.id, schema.keys.c.role == tables.c.awaited
    )
    playing = ~tables.c.is_over
    # A quote within a name is escaped, so only the field can match.
    has_absentee = playing & tables.c.seats.contains('"absent":true')
    urgency = case(
        (to_decide & tables.c.shared, 0), (to_decide | has_absentee, 1), (playing, 2), else_=3
    )
    listed = _LISTED.where(tables.c.id.in_(select(schema.keys.c.table_id).where(mine)))
    if lessons:
        listed = listed.where(tables.c.source == "guided", ~tables.c.is_over)
    order = (urgency, tables.c.updated.desc(), tables.c.id)
    page = _list(store, browser, listed.order_by(*order).offset(offset).limit(limit))
    return sorted(page, key=lambda table: table.damaged)


def own_table(store: Store, table_id: str, browser: str) -> OwnTable:
    """Returns one table as the browser's list would show it, with any tokens that it holds."""
    check_id(table_id)
    for table in _list(store, browser, _LISTED.where(tables.c.id == table_id)):
        return table
    raise no_such_table()


def club_tables(store: Store, club_id: str, browser: str) -> list[OwnTable]:
    """Returns a club's unfinished tables, the latest played first."""
    playing = _LISTED.where(tables.c.club == club_id, ~tables.c.is_over)
    listed = _list(store, browser, playing.order_by(tables.c.updated.desc(), tables.c.id))
    return [table for table in listed if not table.damaged]


def all_tables(store: Store) -> list[OwnTable]:
    """Returns every table, with no tokens, the latest played first."""
    with store.database.reading() as connection:
        rows = connection.execute(_LISTED.order_by(tables.c.updated.desc(), tables.c.id)).all()
    now = store.time.now()
    return [_shown(row, {}, now) for row in rows]


def _list(store: Store, browser: str, listed: Executable) -> list[OwnTable]:
    with store.database.reading() as connection:
        rows = connection.execute(listed).all()
        tokens = _tokens(connection, browser, [row.id for row in rows])
    now = store.time.now()
    return [_shown(row, tokens[row.id], now) for row in rows]


def _tokens(
    connection: Connection, browser: str, table_ids: list[str]
) -> dict[str, dict[int, str | None]]:
    tokens: defaultdict[str, dict[int, str | None]] = defaultdict(dict)
    held = select(schema.keys).where(
        schema.keys.c.browser == digest(browser), schema.keys.c.table_id.in_(table_ids)
    )
    for key in connection.execute(held):
        token = token_of(browser, str(key.salt))
        tokens[key.table_id][key.role] = token if digest(token) == key.token else None
    return tokens


def _shown(row: Row[*tuple[Any, ...]], tokens: dict[int, str | None], now: float) -> OwnTable:
    known = {
        "id": row.id,
        "hosting": HOST in tokens,
        "host_token": tokens.get(HOST),
        "invitation": tokens.get(INVITED),
    }
    try:
        occupants = occupants_from(row.seats)
        return OwnTable(
            **known,
            **json.loads(row.summary),
            damaged=False,
            updated=datetime.fromisoformat(row.updated).replace(tzinfo=UTC),
            seats=[OwnSeat(**s.shown(), token=tokens.get(n)) for n, s in enumerate(occupants)],
            source=row.source,
            rematch=row.rematch,
            started=all(occupant.kind != OPEN for occupant in occupants),
            options=TableOptions.model_validate_json(row.table_options),
            clock=row.clock and CLOCK.validate_json(row.clock).at(now).face(len(occupants)),
        )
    except (ValueError, TypeError):
        return OwnTable(**known, **_UNKNOWN, damaged=True)
