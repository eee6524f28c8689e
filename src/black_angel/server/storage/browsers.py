"""Gives one browser's games to another, where the two are really one browser."""

from sqlalchemy import Connection, insert, select

from black_angel.server.limits import Limits
from black_angel.server.storage.keys import digest, player_of, token_of
from black_angel.server.storage.player_packs import copy_packs
from black_angel.server.storage.progress import copy_progress
from black_angel.server.storage.record import copy_results
from black_angel.server.storage.schema import keys


def copy_games(connection: Connection, source: str, target: str, limits: Limits) -> None:
    """Gives the browser `target` a copy of the tables, record, progress and packs of `source`."""
    _copy_keys(connection, source, target)
    giver, taker = player_of(connection, source), player_of(connection, target)
    copy_results(connection, giver, taker)
    copy_progress(connection, giver, taker)
    copy_packs(connection, giver, taker, limits)


def _copy_keys(connection: Connection, source: str, target: str) -> None:
    player = player_of(connection, target)
    # Two roles at one table were taken on purpose, so they are kept apart.
    own_tables = select(keys.c.table_id).where(keys.c.browser == digest(target))
    held = select(keys).where(keys.c.browser == digest(source), keys.c.table_id.not_in(own_tables))
    for key in connection.execute(held).mappings().all():
        token = digest(token_of(target, key["salt"]))
        earlier = select(keys).where(keys.c.table_id == key["table_id"], keys.c.token == token)
        # An earlier copy is left when its table is taken off the list, where it must not return.
        if connection.execute(earlier).first() is None:
            copy = {**key, "token": token, "browser": digest(target), "player": player}
            connection.execute(insert(keys).values(copy))
