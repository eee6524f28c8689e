"""Each browser's results, which outlive their tables."""

from sqlalchemy import Connection, Integer, cast, func, insert, select

from black_angel.server.storage.keys import digest
from black_angel.server.storage.schema import keys, results
from black_angel.table.record import Result
from black_angel.table.schemas import RecordRow


def add_result(connection: Connection, table_id: str, result: Result) -> None:
    """Adds the result to the record of each browser that holds its seat."""
    row = {
        "bot": result.bot,
        "hal_start": result.hal_start,
        "won": result.won,
        "score": result.score,
    }
    holders = select(keys.c.browser).filter_by(table_id=table_id, role=result.seat)
    for browser in set(connection.scalars(holders)) - {None}:
        connection.execute(insert(results).values(browser=browser, table_id=table_id, **row))


def record_of(connection: Connection, browser: str, without: str = "") -> list[RecordRow]:
    """Returns the browser's record against each opponent, the most played first.

    It leaves out the table whose id is `without`.
    """
    rows = connection.execute(
        select(
            results.c.bot,
            results.c.hal_start,
            func.count().label("games"),
            func.sum(cast(results.c.won, Integer)).label("wins"),
            func.max(results.c.score).label("best"),
        )
        .where(results.c.browser == digest(browser), results.c.table_id != without)
        .group_by(results.c.bot, results.c.hal_start)
        .order_by(func.count().desc(), results.c.bot.nulls_first(), results.c.hal_start)
    )
    return [RecordRow(**row) for row in rows.mappings()]
