"""Reviews as they are stored, a step at a time.

A step is stored only onto the step before it, so it counts once even if two processes take it.
"""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from black_angel.server.storage.database import Database
from black_angel.server.storage.progress import add_for_seat
from black_angel.server.storage.schema import reviews
from black_angel.server.storage.writer import lock
from black_angel.table.changes import AddProgress
from black_angel.table.review import Review, Reviewer, review_from, stored_text

_SPECTATORS = -1


class ReviewKey(NamedTuple):
    """Names one seat's review of a table, or with no seat the spectators'."""

    table_id: str
    seat: int | None


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, key: ReviewKey) -> Review | None:
        """Returns the review, or None if there is none that can be shown."""
        with self._database.reading() as connection:
            return _read(connection, key)

    def begin(self, key: ReviewKey, reviewer: Reviewer) -> Review:
        """Returns the stored review if the reviewer can go on with it, or else stores a new one."""
        new = reviewer.begin()
        with self._database.writing() as connection:
            lock(connection, key.table_id)
            stored = _read(connection, key)
            if stored is not None and reviewer.can_continue(stored):
                return stored
            connection.execute(delete(reviews).where(_is(key)))
            row = {"table_id": key.table_id, "seat": _seat_column(key), **_columns(new)}
            connection.execute(insert(reviews).values(row))
        return new

    def add_step(self, key: ReviewKey, review: Review, progress: AddProgress | None) -> bool:
        """Stores a step, and any progress that it makes.

        Returns False if another process was first, or the table is deleted.
        """
        step = update(reviews).where(_is(key), reviews.c.done == review["done"] - 1)
        with self._database.writing() as connection:
            added = connection.execute(step.values(_columns(review))).rowcount > 0
            if added and progress:
                add_for_seat(connection, progress)
            return added

    def unfinished(self) -> list[ReviewKey]:
        rows = select(reviews.c.table_id, reviews.c.seat).where(reviews.c.done < reviews.c.total)
        with self._database.reading() as connection:
            return [
                ReviewKey(table_id, None if seat == _SPECTATORS else seat)
                for table_id, seat in connection.execute(rows)
            ]


def _read(connection: Connection, key: ReviewKey) -> Review | None:
    row = connection.execute(select(reviews).where(_is(key))).first()
    return None if row is None else review_from(row.result, row.done, row.total)


def _seat_column(key: ReviewKey) -> int:
    return _SPECTATORS if key.seat is None else key.seat


def _is(key: ReviewKey) -> ColumnElement[bool]:
    return (reviews.c.table_id == key.table_id) & (reviews.c.seat == _seat_column(key))


def _columns(review: Review) -> dict[str, object]:
    return {"done": review["done"], "total": review["total"], "result": stored_text(review)}
