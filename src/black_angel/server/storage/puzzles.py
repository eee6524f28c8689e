"""Players' first answers to puzzles, which are a part of their progress."""

from sqlalchemy import Connection, func, select

from black_angel.server.storage import progress, schema
from black_angel.server.storage.keys import player_of
from black_angel.table.progress import PuzzleTried


def tried_by(connection: Connection, browser: str) -> list[PuzzleTried]:
    """Returns the first answers of the browser's player, oldest first."""
    return progress.of_kind(connection, PuzzleTried, player_of(connection, browser))


def count_answers(connection: Connection) -> int:
    answers = select(func.count()).select_from(schema.progress).filter_by(kind="puzzle")
    return connection.execute(answers).scalar_one()


def add_answer(connection: Connection, browser: str, entry: PuzzleTried) -> None:
    progress.add(connection, player_of(connection, browser), entry)
