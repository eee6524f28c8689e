"""A table's chat, and the server's notices in it."""

from datetime import UTC, timedelta

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, exists, func, insert, select

from black_angel.content.messages import Message, msg
from black_angel.content.translator import translator
from black_angel.server.schemas import ChatMessage
from black_angel.server.storage.database import now
from black_angel.server.storage.schema import messages
from black_angel.table.changes import AddChat, AddNotice, Nudged
from black_angel.table.errors import Refusal, damage_reported
from black_angel.table.schemas import json_text

_NOTICES_KEPT = 200
_NUDGE_MINUTES = 60
_NOTICE = TypeAdapter(Message)


def add_line(connection: Connection, line: AddChat, kept: int) -> None:
    """Adds a line to a locked table's chat, of which the last `kept` lines stay."""
    here = messages.c.table_id == line.table_id
    sent = exists().where(here, messages.c.seat == line.seat, messages.c.key == line.key)
    if not (line.key and connection.scalar(select(sent))):
        _add(
            connection, line.table_id, line.seat, kept, name=line.name, text=line.text, key=line.key
        )


def add_notice(connection: Connection, write: AddNotice, key: str | None = None) -> None:
    """Adds a notice to a locked table's chat, as a message and in English."""
    notice = json_text(write.notice)
    given_lately = exists().where(
        messages.c.table_id == write.table_id,
        messages.c.notice == notice,
        messages.c.time > now() - timedelta(minutes=write.quiet_minutes),
    )
    if not (write.quiet_minutes and connection.scalar(select(given_lately))):
        text = translator().text(write.notice)
        columns = {"name": "", "text": text, "notice": notice, "key": key}
        _add(connection, write.table_id, None, _NOTICES_KEPT, **columns)


def add_nudge(connection: Connection, nudge: Nudged) -> None:
    """Adds the notice of a nudge, and refuses it if anyone has nudged that seat lately."""
    key, occupants = f"nudge {nudge.seat}", nudge.table.occupants
    name = occupants[nudge.seat].name
    lately = exists().where(
        messages.c.table_id == nudge.table_id,
        messages.c.seat.is_(None),
        messages.c.key == key,
        messages.c.time > now() - timedelta(minutes=_NUDGE_MINUTES),
    )
    if connection.scalar(select(lately)):
        raise Refusal(429, msg("refusal-nudged-lately", name=name))
    notice = msg("notice-nudged", by=occupants[nudge.by].name, name=name)
    add_notice(connection, AddNotice(nudge.table_id, notice), key)


def _add(
    connection: Connection, table_id: str, seat: int | None, kept: int, **columns: str | None
) -> None:
    here = messages.c.table_id == table_id
    last = connection.scalar(select(func.max(messages.c.number)).where(here)) or 0
    connection.execute(
        insert(messages).values(
            table_id=table_id, number=last + 1, seat=seat, time=now(), **columns
        )
    )
    # Each kind is thinned apart, so that no flood of talk can push out a notice.
    alike = here & (messages.c.seat.is_(None) if seat is None else messages.c.seat.is_not(None))
    old = select(messages.c.number).where(alike).order_by(messages.c.number.desc()).offset(kept)
    connection.execute(delete(messages).where(here, messages.c.number.in_(old)))


def messages_after(connection: Connection, table_id: str, number: int) -> list[ChatMessage]:
    rows = connection.execute(
        select(messages)
        .where(messages.c.table_id == table_id, messages.c.number > number)
        .order_by(messages.c.number)
    )
    with damage_reported():
        return [
            ChatMessage(
                number=row.number,
                seat=row.seat,
                name=row.name,
                text=row.text,
                notice=row.notice and _NOTICE.validate_json(row.notice),
                time=row.time.replace(tzinfo=UTC),
            )
            for row in rows
        ]
