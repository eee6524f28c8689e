"""The alerts that are still to be sent. Each is stored with the change that calls for it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, or_, select, update

from black_angel.content.messages import Message, msg
from black_angel.server.storage.database import now, upsert
from black_angel.server.storage.keys import player_of
from black_angel.server.storage.schema import devices, keys, outbox, subscriptions
from black_angel.server.storage.subscriptions import Subscription
from black_angel.table.changes import Alert, Announce
from black_angel.table.schemas import json_text

IfLooking = Literal["send", "drop", "postpone"]

# It must outlast any one try at sending.
LEASE = timedelta(seconds=30)
CHANNEL = "channel"
WITHDRAWN = "withdrawn"
NO_TABLE = ""

_MOST_LINES = 100
_WORDS = TypeAdapter(list[Message])
_LONG_AGO = datetime(2000, 1, 1)
# The statements of every turn are built once.
_SUBSCRIBERS = (
    select(devices.c.browser, devices.c.player)
    .distinct()
    .select_from(keys.join(devices, devices.c.player == keys.c.player).join(subscriptions))
    .where(keys.c.table_id == bindparam("table"), keys.c.role == bindparam("seat"))
)
_DELETE = delete(outbox).where(
    outbox.c.table_id == bindparam("table"), outbox.c.serial == bindparam("was")
)
# The row is left for a sender to delete, since it may hold the lease of an alert on its way.
_WITHDRAW = (
    update(outbox)
    .where(outbox.c.table_id == bindparam("table"), outbox.c.seat == bindparam("of"))
    .values(kind=WITHDRAWN, due=outbox.c.made)
)


@dataclass(frozen=True)
class Parcel:
    """An alert that this process is to send. One with no `subscription` is for the channel."""

    table_id: str
    target: str
    serial: str
    seat: int | None
    kind: str
    words: str
    if_looking: IfLooking
    made: datetime
    failures: int
    subscription: Subscription | None

    @property
    def messages(self) -> list[Message]:
        return _WORDS.validate_json(self.words)


@dataclass(frozen=True)
class Later:
    """Another try after so many seconds. With `quiet`, the device gets nothing else until then."""

    seconds: float
    failed: bool = True
    quiet: bool = False


Outcome = Literal["done", "unsubscribed"] | Later


def add_alert(connection: Connection, alert: Alert, asker: str | None) -> None:
    """Adds the alert for each device of the seat's player. Whoever starts a game knows of it."""
    found = connection.execute(_SUBSCRIBERS, {"table": alert.table_id, "seat": alert.seat}).all()
    starter = player_of(connection, asker) if found and asker and alert.kind == "start" else None
    if_looking: IfLooking = "postpone" if alert.reminding else "drop"
    for device in found:
        if device.player != starter:
            row = _row(alert.kind, [alert.title, alert.body], if_looking) | {"seat": alert.seat}
            _replace(connection, alert.table_id, device.browser, row)


def add_trial(connection: Connection, browser_digest: str) -> None:
    """Adds the alert by which a player sees that alerts reach their device."""
    words = [msg("alert-trial-title"), msg("alert-trial-body")]
    _replace(connection, NO_TABLE, browser_digest, _row("trial", words, "send"))


def drop_lines(connection: Connection, keep: int) -> None:
    """Drops all but the latest so many of the lines that wait for the channel."""
    lines = select(outbox.c.serial).filter_by(kind=CHANNEL)
    old = lines.order_by(outbox.c.made.desc()).offset(keep)
    free = lines.where(outbox.c.serial.in_(old)).with_for_update(skip_locked=True)
    connection.execute(delete(outbox).where(outbox.c.serial.in_(free)))


def add_announcement(connection: Connection, write: Announce) -> None:
    drop_lines(connection, keep=_MOST_LINES - 1)
    row = _row(CHANNEL, [write.line], "drop" if write.unless_watched else "send")
    target = f"{CHANNEL} {row['serial']}"
    connection.execute(
        insert(outbox).values(table_id=write.table_id, target=target, leased_until=_LONG_AGO, **row)
    )


def withdraw(connection: Connection, table_id: str, seat: int) -> None:
    connection.execute(_WITHDRAW, {"table": table_id, "of": seat})


def _row(kind: str, words: list[Message], if_looking: IfLooking) -> dict[str, object]:
    return {
        "serial": secrets.token_hex(16),
        "kind": kind,
        "words": json_text(words),
        "if_looking": if_looking,
        "made": (made := now()),
        "due": made,
        "failures": 0,
    }


def _replace(connection: Connection, table_id: str, target: str, row: dict[str, object]) -> None:
    # The lease stays, so that this alert cannot overtake one that is on its way.
    adding = upsert(connection, outbox).values(
        table_id=table_id, target=target, leased_until=_LONG_AGO, **row
    )
    connection.execute(
        adding.on_conflict_do_update(index_elements=["table_id", "target"], set_=row)
    )


def due(connection: Connection, most: int, for_channel: bool) -> list[Parcel]:
    """Returns the devices' alerts that may be sent now, and `for_channel` its oldest line."""
    ready = (outbox.c.due <= now()) & (outbox.c.leased_until <= now())
    rows = select(outbox, *subscriptions.c).outerjoin(
        subscriptions, subscriptions.c.browser == outbox.c.target
    )
    allowed = or_(subscriptions.c.quiet_until.is_(None), subscriptions.c.quiet_until <= now())
    pushes = rows.where(ready, allowed, outbox.c.kind != CHANNEL).order_by(outbox.c.due)
    found = list(connection.execute(pushes.limit(most)))
    if for_channel:
        # Lines go in order, so the oldest holds up the rest.
        lines = rows.where(outbox.c.kind == CHANNEL).order_by(outbox.c.made).limit(1)
        found += (
            row for row in connection.execute(lines) if max(row.due, row.leased_until) <= now()
        )
    return [
        Parcel(
            *(row.table_id, row.target, row.serial, row.seat, row.kind, row.words),
            *(row.if_looking, row.made, row.failures),
            row.endpoint and Subscription(row.endpoint, row.p256dh, row.auth, row.language),
        )
        for row in found
    ]


def lease(connection: Connection, parcels: Sequence[Parcel]) -> list[Parcel]:
    """Takes these alerts for this process, and returns those that no other took first."""
    if not parcels:
        return []
    free = select(outbox.c.serial).where(
        outbox.c.serial.in_([parcel.serial for parcel in parcels]),
        outbox.c.due <= now(),
        outbox.c.leased_until <= now(),
    )
    # Waiting for a row that a move is writing could deadlock with that move.
    taking = update(outbox).where(outbox.c.serial.in_(free.with_for_update(skip_locked=True)))
    leased = taking.values(leased_until=now() + LEASE).returning(outbox.c.serial)
    taken = set(connection.scalars(leased))
    return [parcel for parcel in parcels if parcel.serial in taken]


def settle(connection: Connection, parcel: Parcel, outcome: Outcome) -> None:
    """Notes what came of an alert. Any that has taken its place meanwhile is now free to go."""
    endpoint = parcel.subscription.endpoint if parcel.subscription else ""
    if isinstance(outcome, Later):
        when = now() + timedelta(seconds=outcome.seconds)
        retry = {"failures": parcel.failures + 1} if outcome.failed else {"if_looking": "drop"}
        same = update(outbox).where(_place_of(parcel), outbox.c.serial == parcel.serial)
        connection.execute(same.values(due=when, **retry))
        if outcome.quiet:
            asked = update(subscriptions).filter_by(endpoint=endpoint)
            connection.execute(asked.values(quiet_until=when))
    else:
        if outcome == "unsubscribed":
            connection.execute(delete(subscriptions).filter_by(endpoint=endpoint))
        if connection.execute(_DELETE, {"table": parcel.table_id, "was": parcel.serial}).rowcount:
            return
    connection.execute(update(outbox).where(_place_of(parcel)).values(leased_until=_LONG_AGO))


def _place_of(parcel: Parcel) -> ColumnElement[bool]:
    return (outbox.c.table_id == parcel.table_id) & (outbox.c.target == parcel.target)
