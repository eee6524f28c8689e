"""The secrets that identify a browser, and the tokens that give a role at a table.

Only digests are stored. A browser's tokens are made from its own secret, so that the server can
give them to it again.
"""

import base64
import hashlib
import hmac
import re
import secrets
from collections.abc import Collection

from sqlalchemy import Connection, delete, exists, insert, literal, select, update

from black_angel.server.storage.schema import devices, keys

# A seat's link may be opened in ever more browsers. Past this many, no more are remembered.
_MOST_HOLDERS = 50


def browser_secret(offered: str | None) -> str:
    """Returns the secret that a browser already holds, or else a new one."""
    if offered and re.fullmatch(r"[\w-]{43}", offered, re.ASCII):
        return offered
    return secrets.token_urlsafe(32)


def new_salt() -> str:
    return secrets.token_hex(16)


def token_of(browser: str, salt: str) -> str:
    signature = hmac.digest(browser.encode(), salt.encode(), "sha256")
    return base64.urlsafe_b64encode(signature).decode().rstrip("=")


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode("utf-8", "surrogatepass")).hexdigest()


def player_of(connection: Connection, browser: str) -> str:
    """Returns the id of the browser's player. A browser that is nobody's device is its own."""
    holder = digest(browser)
    return connection.scalar(select(devices.c.player).filter_by(browser=holder)) or holder


def grant(
    connection: Connection,
    table_id: str,
    role: int,
    browser: str | None,
    salt: str = "",
    player: str | None = None,
) -> str:
    """Returns a new token for the role. With no browser to hold it, it is never shown again."""
    salt = salt or new_salt()
    token = token_of(browser or browser_secret(None), salt)
    holder = {"player": player}
    if browser:
        holder = {"player": player_of(connection, browser), "browser": digest(browser)}
    connection.execute(
        insert(keys).values(table_id=table_id, token=digest(token), role=role, salt=salt, **holder)
    )
    return token


def has_room(known: dict[str, int], role: int) -> bool:
    return list(known.values()).count(role) < _MOST_HOLDERS


def revoke(connection: Connection, table_id: str, role: int) -> None:
    connection.execute(delete(keys).where(keys.c.table_id == table_id, keys.c.role == role))


def forget(connection: Connection, table_id: str, browser: str) -> None:
    """Unlinks the browser's player from their tokens for the table, which go on working."""
    held_here = update(keys).filter_by(table_id=table_id, player=player_of(connection, browser))
    connection.execute(held_here.values(browser=None, player=None))


def roles(connection: Connection, table_id: str) -> dict[str, int]:
    """Returns the role of each token for the table, by its digest."""
    rows = connection.execute(select(keys.c.token, keys.c.role).where(keys.c.table_id == table_id))
    return {row.token: row.role for row in rows}


def held(connection: Connection, table_id: str, browser: str) -> dict[int, str]:
    """Returns the browser's token for each role that it holds."""
    rows = connection.execute(
        select(keys.c.role, keys.c.salt).where(
            keys.c.table_id == table_id, keys.c.browser == digest(browser)
        )
    )
    return {row.role: token_of(browser, row.salt) for row in rows}


def copy(connection: Connection, table_id: str, to_table: str, roles: Collection[int]) -> None:
    """Makes the tokens of these roles work at another table too."""
    rows = select(literal(to_table), *list(keys.c)[1:])
    copied = rows.where(keys.c.table_id == table_id, keys.c.role.in_(roles))
    connection.execute(insert(keys).from_select(list(keys.c), copied))


def tables_opened(connection: Connection, table_id: str, role: int) -> set[str]:
    """Returns every table that the role's tokens open: this one, its rematches and those before."""
    tokens = select(keys.c.token).where(keys.c.table_id == table_id, keys.c.role == role)
    return set(connection.scalars(select(keys.c.table_id).where(keys.c.token.in_(tokens))))


def holds_a_seat(connection: Connection, browser: str) -> bool:
    """Returns whether the browser has a seat at any table."""
    seated = exists().where(keys.c.browser == digest(browser), keys.c.role >= 0)
    return bool(connection.scalar(select(seated)))


def players_in(connection: Connection, table_id: str, seat: int) -> list[str]:
    """Returns the players who hold a seat."""
    holders = select(keys.c.player).filter_by(table_id=table_id, role=seat).distinct()
    return sorted(filter(None, connection.scalars(holders)))
