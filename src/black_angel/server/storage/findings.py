"""A review as it is stored, a step at a time.

A step is stored only onto the step before it, so it counts once even if two processes take it.
"""

from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import ColumnElement, Connection, delete, insert, select, update
from typing_extensions import TypedDict

from black_angel.coach.review import Verdict
from black_angel.server.bodies import json_text
from black_angel.server.storage.schema import reviews


class Whose(NamedTuple):
    table_id: str
    seat: int


class Stop(TypedDict):
    """The position after `index` moves, as `seat`'s turn begins. The last is the game's end."""

    index: int
    round: int
    seat: int | None
    scores: list[int]


class JudgedTurn(Verdict):
    """A turn that began after `index` moves."""

    index: int


class Findings(TypedDict):
    """`chances` is empty at first, and then has each player's chance of winning at each stop."""

    stops: list[Stop]
    chances: list[list[float]]
    turns: list[JudgedTurn]


class Review(Findings):
    """It is complete when `done` reaches `total`. `problem` says why it has stopped short."""

    done: int
    total: int
    problem: str | None


# Raise it when reviews that are stored should be worked out again.
METHOD = 2


class _Stored(Findings):
    """`method` marks how the figures were worked out. The first release stored no mark."""

    method: int


_STORED = TypeAdapter(_Stored)


def read(connection: Connection, whose: Whose) -> Review | None:
    """Returns the review, or None if it is not begun, is damaged or used another method."""
    row = connection.execute(select(reviews).where(_is(whose))).first()
    if row is None:
        return None
    try:
        stored = _STORED.validate_json(row.result)
    except ValidationError:
        return None
    if stored["method"] != METHOD:
        return None
    return {**_findings(stored), "done": row.done, "total": row.total, "problem": None}


def replace(connection: Connection, whose: Whose, review: Review) -> None:
    """The table must be locked in this transaction."""
    connection.execute(delete(reviews).where(_is(whose)))
    connection.execute(insert(reviews).values(**whose._asdict(), **_columns(review)))


def add_step(connection: Connection, whose: Whose, review: Review) -> bool:
    """False if another process has got there first, or the table has been deleted."""
    step = update(reviews).where(_is(whose), reviews.c.done == review["done"] - 1)
    return connection.execute(step.values(_columns(review))).rowcount > 0


def unfinished(connection: Connection) -> list[Whose]:
    rows = select(reviews.c.table_id, reviews.c.seat).where(reviews.c.done < reviews.c.total)
    return [Whose(*row) for row in connection.execute(rows)]


def _is(whose: Whose) -> ColumnElement[bool]:
    return (reviews.c.table_id == whose.table_id) & (reviews.c.seat == whose.seat)


def _findings(whole: Findings) -> Findings:
    return Findings(stops=whole["stops"], chances=whole["chances"], turns=whole["turns"])


def _columns(review: Review) -> dict[str, object]:
    stored: _Stored = {**_findings(review), "method": METHOD}
    return {"done": review["done"], "total": review["total"], "result": json_text(stored)}
