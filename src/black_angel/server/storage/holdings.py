"""The roles that a player holds, and the tokens that each of their devices has for them."""

import secrets
from collections import Counter, defaultdict

from sqlalchemy import Connection, delete, select, update

from black_angel.server.storage.database import upsert
from black_angel.server.storage.keys import digest, token_of
from black_angel.server.storage.progress import copy_progress
from black_angel.server.storage.record import copy_results
from black_angel.server.storage.schema import devices, keys, player_packs, progress, results, tables


def roles_of(connection: Connection, player: str) -> dict[str, set[int]]:
    """Returns the player's roles at each of their tables."""
    held: defaultdict[str, set[int]] = defaultdict(set)
    for row in connection.execute(select(keys.c.table_id, keys.c.role).filter_by(player=player)):
        held[row.table_id].add(row.role)
    return dict(held)


def held_by_others(connection: Connection, table_id: str, player: str) -> set[int]:
    """Returns the roles at a table that any other player holds."""
    others = select(keys.c.role).where(keys.c.table_id == table_id, keys.c.player != player)
    return set(connection.scalars(others))


def lock_tables(connection: Connection, *players: str) -> None:
    """Holds off changes to the players' tables, such as a link's being replaced."""
    theirs = select(keys.c.table_id).where(keys.c.player.in_(players))
    rows = select(tables.c.id).where(tables.c.id.in_(theirs)).order_by(tables.c.id)
    connection.execute(rows.with_for_update())


def hand_over(connection: Connection, source: str, target: str) -> None:
    """Gives one player's roles, packs, record and progress to another."""
    lock_tables(connection, source, target)
    for owned in (keys, player_packs):
        connection.execute(update(owned).filter_by(player=source).values(player=target))
    copy_results(connection, source, target)
    copy_progress(connection, source, target)
    for owned in (results, progress):
        connection.execute(delete(owned).filter_by(player=source))


def lacking(connection: Connection, browser: str, player: str) -> dict[tuple[str, int], str]:
    """Returns a salt for each table and role of the player's for which the device has no token.

    A role has one salt through all its rematches, so the device's token opens them all.
    """
    holder = digest(browser)
    rows = connection.execute(
        select(keys.c.table_id, keys.c.role, keys.c.browser, keys.c.salt, keys.c.player)
        # A token that was granted just as the browser became a device is not yet the player's.
        .where(keys.c.player.in_([player, holder]))
        .order_by(keys.c.salt)
    ).all()
    had = {
        (row.table_id, row.role) for row in rows if (row.browser, row.player) == (holder, player)
    }
    return {
        (row.table_id, row.role): row.salt for row in rows if (row.table_id, row.role) not in had
    }


def equip(connection: Connection, browser: str, player: str) -> None:
    """Gives the device a token for each role of its player's, who must be locked."""
    hand_over(connection, digest(browser), player)
    holder = {"browser": digest(browser), "player": player}
    # A browser that joins again is a new device, whose tokens are not those that it lost.
    device = connection.execute(select(devices.c.id).filter_by(**holder)).scalar_one()
    rows = []
    for (table_id, role), shared_salt in lacking(connection, browser, player).items():
        salt = digest(device + shared_salt)
        token = digest(token_of(browser, salt))
        rows.append({"table_id": table_id, "role": role, "salt": salt, "token": token, **holder})
    if rows:
        # The token may be there already, if its table was once taken off this browser's list.
        adding = upsert(connection, keys)
        connection.execute(
            adding.on_conflict_do_update(index_elements=["table_id", "token"], set_=holder), rows
        )


def end_tokens(connection: Connection, player: str, holder: str) -> set[str]:
    """Ends the tokens of one device, by its digest, and returns the tables that they opened.

    The player keeps each role.
    """
    lock_tables(connection, player)
    rows = connection.execute(select(keys).filter_by(player=player)).all()
    copies = Counter((row.table_id, row.role) for row in rows)
    ended = [row for row in rows if row.browser == holder]
    # Equal tokens stay equal, which is how a game and its rematches are known to share a link.
    scramble = secrets.token_hex(16)
    for row in ended:
        this = (keys.c.table_id == row.table_id) & (keys.c.token == row.token)
        copies[row.table_id, row.role] -= 1
        if copies[row.table_id, row.role]:
            connection.execute(delete(keys).where(this))
        else:
            unknown = digest(scramble + row.token)
            connection.execute(update(keys).where(this).values(token=unknown, browser=None))
    return {row.table_id for row in ended}
