"""Where each device's alerts go, and the key with which the server signs them."""

from collections.abc import Callable
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, exists, select, update

from black_angel.server.storage.database import upsert
from black_angel.server.storage.keys import digest
from black_angel.server.storage.schema import server, subscriptions


@dataclass(frozen=True)
class Subscription:
    """A push service's address for one device, with the device's keys and language."""

    endpoint: str
    p256dh: str
    auth: str
    language: str


def subscribe(connection: Connection, browser: str, subscription: Subscription) -> None:
    """Stores the device's subscription. A browser that has lost its cookie may have had it."""
    holder, row = digest(browser), asdict(subscription)
    others = delete(subscriptions).where(subscriptions.c.browser != holder)
    connection.execute(others.filter_by(endpoint=subscription.endpoint))
    adding = upsert(connection, subscriptions).values(browser=holder, **row)
    connection.execute(adding.on_conflict_do_update(index_elements=["browser"], set_=row))


def unsubscribe(connection: Connection, browser: str) -> None:
    connection.execute(delete(subscriptions).filter_by(browser=digest(browser)))


def is_subscribed(connection: Connection, browser: str) -> bool:
    return bool(
        connection.scalar(select(exists().where(subscriptions.c.browser == digest(browser))))
    )


def languages_in_use(connection: Connection) -> list[str]:
    return list(connection.scalars(select(subscriptions.c.language).distinct()))


def push_key(connection: Connection, new_key: Callable[[], str]) -> str:
    """Returns the server's private key, which the first process to ask makes."""
    connection.execute(update(server).where(server.c.push_key.is_(None)).values(push_key=new_key()))
    key: str = connection.execute(select(server.c.push_key)).scalar_one()
    return key
