"""Each browser's record in the games that it has finished alone against Hal or bots."""

from sqlalchemy import Connection, Integer, cast, func, insert, select

from black_angel.bots.roster import NAMES
from black_angel.engine.rules.scoring import scores
from black_angel.server.bodies import Tally
from black_angel.server.storage.keys import digest
from black_angel.server.storage.schema import keys, results
from black_angel.server.table import Table


def add_result(connection: Connection, table: Table) -> None:
    """A resignation is a loss. A game that a bot played part of is otherwise left out."""
    if table.source != "dealt" or len(table.people) != 1:
        return
    (seat,) = table.people
    sitter = table.sitters[seat]
    if sitter.relieved and not sitter.resigned:
        return
    result = {
        "table_id": table.id,
        "opponent": _opponent(table),
        "won": seat in table.winners,
        "score": 0 if sitter.resigned else scores(table.state)[seat],
    }
    holders = select(keys.c.browser).where(keys.c.table_id == table.id, keys.c.role == seat)
    for browser in set(connection.scalars(holders)) - {None}:
        connection.execute(insert(results).values(browser=browser, **result))


def _opponent(table: Table) -> str:
    """Hal's level, or the strongest bot. A host's own bot counts as the strongest."""
    bots = [sitter.kind for sitter in table.sitters if not sitter.is_person]
    if not bots:
        return f"Hal on {table.state.hal_start}"
    return max(bots, key=lambda bot: NAMES.index(bot) if bot in NAMES else len(NAMES))


def record_of(connection: Connection, browser: str) -> list[Tally]:
    """The most played first."""
    rows = connection.execute(
        select(
            results.c.opponent,
            func.count().label("games"),
            func.sum(cast(results.c.won, Integer)).label("wins"),
            func.max(results.c.score).label("best"),
        )
        .where(results.c.browser == digest(browser))
        .group_by(results.c.opponent)
        .order_by(func.count().desc(), results.c.opponent)
    )
    return [Tally(**row) for row in rows.mappings()]
