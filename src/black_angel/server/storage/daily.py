"""Players' first tries at the daily deals, which are read from their progress."""

from collections.abc import Collection
from datetime import date

from sqlalchemy import Connection

from black_angel.server.club_schemas import DailyScore
from black_angel.server.storage.progress import find
from black_angel.table.progress import DailyBegun, GameFinished, HintTaken


def first_try(connection: Connection, player: str, day: date) -> str | None:
    """Returns the id of the table at which the player first tried the day's deal, if they have."""
    tries = find(connection, DailyBegun, [player], [day.isoformat()])
    return next((begun.table for begun in tries.values()), None)


def daily_scores(
    connection: Connection, players: Collection[str], days: Collection[date]
) -> list[DailyScore]:
    """Returns each first try that the players made on these days."""
    tries = find(connection, DailyBegun, players, [day.isoformat() for day in days])
    tables = [begun.table for begun in tries.values()]
    games = find(connection, GameFinished, players, tables)
    hints = find(connection, HintTaken, players, tables)
    scores = {key: game.score for key, game in games.items() if not game.forfeited}
    return [
        DailyScore(
            player=player,
            date=date.fromisoformat(day),
            score=scores.get((player, begun.table)),
            hinted=(player, begun.table) in hints,
        )
        for (player, day), begun in sorted(tries.items())
    ]
