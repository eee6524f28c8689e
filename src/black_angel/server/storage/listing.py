"""The list of the tables to which a browser holds tokens."""

import json
from collections import defaultdict
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Executable, Row, String, case, cast, exists, select

from black_angel.server.storage import schema
from black_angel.server.storage.database import Database
from black_angel.server.storage.keys import digest, token_of
from black_angel.server.storage.schema import tables
from black_angel.table.errors import no_such_table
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
    database: Database, browser: str, offset: int, limit: int, lessons: bool = False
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
    page = _list(database, browser, listed.order_by(*order).offset(offset).limit(limit))
    return sorted(page, key=lambda table: table.damaged)


def own_table(database: Database, table_id: str, browser: str) -> OwnTable:
    """Returns one table as the browser's list would show it, with any tokens that it holds."""
    check_id(table_id)
    for table in _list(database, browser, _LISTED.where(tables.c.id == table_id)):
        return table
    raise no_such_table()


def _list(database: Database, browser: str, listed: Executable) -> list[OwnTable]:
    tokens: defaultdict[str, dict[int, str | None]] = defaultdict(dict)
    with database.reading() as connection:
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
        )
    except (ValueError, TypeError):
        return OwnTable(**known, **_UNKNOWN, damaged=True)
