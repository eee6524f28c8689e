"""A table's chat, and the server's notices in it."""

from datetime import UTC

from sqlalchemy import Connection, delete, exists, func, insert, select

from black_angel.server.bodies import Message
from black_angel.server.refusals import damage_reported
from black_angel.server.storage.database import now
from black_angel.server.storage.schema import messages

_NOTICES_KEPT = 200


def give_notice(connection: Connection, table_id: str, text: str) -> None:
    say(connection, table_id, None, "", text, _NOTICES_KEPT)


def say(
    connection: Connection,
    table_id: str,
    seat: int | None,
    name: str,
    text: str,
    kept: int,
    key: str | None = None,
) -> None:
    """Adds a message, unless the seat has already sent one with this key.

    The table must be locked, or just changed, in this transaction.
    """
    here = messages.c.table_id == table_id
    sent = exists().where(here, messages.c.seat == seat, messages.c.key == key)
    if key and connection.scalar(select(sent)):
        return
    last = connection.scalar(select(func.max(messages.c.number)).where(here)) or 0
    connection.execute(
        insert(messages).values(
            table_id=table_id, number=last + 1, seat=seat, name=name, text=text, time=now(), key=key
        )
    )
    # Each kind is thinned apart, so that no flood of talk can push out a notice.
    alike = here & (messages.c.seat.is_(None) if seat is None else messages.c.seat.is_not(None))
    old = select(messages.c.number).where(alike).order_by(messages.c.number.desc()).offset(kept)
    connection.execute(delete(messages).where(here, messages.c.number.in_(old)))


def messages_after(connection: Connection, table_id: str, number: int) -> list[Message]:
    rows = connection.execute(
        select(messages)
        .where(messages.c.table_id == table_id, messages.c.number > number)
        .order_by(messages.c.number)
    )
    with damage_reported():
        return [
            Message(
                number=row.number,
                seat=row.seat,
                name=row.name,
                text=row.text,
                time=row.time.replace(tzinfo=UTC),
            )
            for row in rows
        ]
