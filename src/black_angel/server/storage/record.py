"""Each player's results, which outlive their tables."""

from sqlalchemy import Connection, Integer, cast, func, insert, select

from black_angel.server.storage.keys import player_of, players_in
from black_angel.server.storage.schema import results
from black_angel.table.record import Result
from black_angel.table.schemas import RecordRow


def add_result(connection: Connection, table_id: str, result: Result) -> None:
    """Adds the result to the record of each player who holds its seat."""
    row = {
        "bot": result.bot,
        "hal_start": result.hal_start,
        "won": result.won,
        "score": result.score,
    }
    for player in players_in(connection, table_id, result.seat):
        connection.execute(insert(results).values(player=player, table_id=table_id, **row))


def record_of(connection: Connection, browser: str, without: str = "") -> list[RecordRow]:
    """Returns the record of the browser's player against each opponent, most played first.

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
        .where(results.c.player == player_of(connection, browser), results.c.table_id != without)
        .group_by(results.c.bot, results.c.hal_start)
        .order_by(func.count().desc(), results.c.bot.nulls_first(), results.c.hal_start)
    )
    return [RecordRow(**row) for row in rows.mappings()]


def copy_results(connection: Connection, source: str, target: str) -> None:
    """Gives the player `target` each result of `source` that they lack."""
    counted = select(results.c.table_id).where(results.c.player == target)
    others = select(results).where(results.c.player == source, results.c.table_id.not_in(counted))
    for result in connection.execute(others).mappings().all():
        connection.execute(insert(results).values({**result, "player": target}))
