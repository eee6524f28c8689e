"""Joining a device to a player, signing one out, and erasing a player.

Each function works within the caller's transaction, and returns the tables that it changed.
"""

import json
from collections.abc import Collection

from sqlalchemy import Connection, delete, func, select, update

from black_angel.content.messages import msg, verbatim
from black_angel.server.limits import Limits
from black_angel.server.player_schemas import LinkOwner
from black_angel.server.storage import chat, club_results, clubs, holdings, keys, players, schema
from black_angel.server.storage.schema import devices, tables
from black_angel.table.changes import AddNotice
from black_angel.table.errors import Refusal, damage_reported
from black_angel.table.options import TableOptions
from black_angel.table.stored import occupants_from


def owner_of(connection: Connection, browser: str, link: str) -> LinkOwner:
    owner, asker = players.with_link(connection, link), keys.player_of(connection, browser)
    return LinkOwner(
        name=connection.execute(select(schema.players.c.name).filter_by(id=owner)).scalar_one(),
        is_you=owner == asker,
        games=len(holdings.roles_of(connection, owner)),
        your_games=len(holdings.roles_of(connection, asker)),
    )


def join(connection: Connection, browser: str, link: str, limits: Limits) -> set[str]:
    """Makes the browser's player and the link's into one, who has all that either had."""
    target, source = players.with_link(connection, link), keys.player_of(connection, browser)
    players.lock(connection, source, target)
    once_locked = players.with_link(connection, link), keys.player_of(connection, browser)
    if once_locked != (target, source):
        raise Refusal(409, msg("refusal-player-changed"))
    changed: set[str] = set()
    if source != target:
        holdings.lock_tables(connection, source, target)
        changed = _tell_of_shared_seats(connection, source, target)
        holdings.hand_over(connection, source, target)
        if not players.add_device(connection, browser, target):
            changed |= _absorb(connection, source, target)
        count = select(func.count()).select_from(devices).filter_by(player=target)
        if connection.execute(count).scalar_one() > limits.devices_per_player:
            raise Refusal(429, msg("refusal-many-devices", most=str(limits.devices_per_player)))
        if len(clubs.clubs_of(connection, target)) > limits.clubs_per_player:
            raise Refusal(429, msg("refusal-in-many-clubs", most=str(limits.clubs_per_player)))
    players.keep_link(connection, browser, link)
    holdings.equip(connection, browser, target)
    return changed


def _tell_of_shared_seats(connection: Connection, source: str, target: str) -> set[str]:
    """Tells each table at which one player will now hold two seats. A rated one forbids that."""
    theirs, told = holdings.roles_of(connection, target), set()
    for table_id, roles in holdings.roles_of(connection, source).items():
        ours, held = (
            {role for role in each if role >= 0} for each in (roles, theirs.get(table_id, ()))
        )
        if not ours - held or not held - ours:
            continue
        row = connection.execute(select(tables).filter_by(id=table_id)).one()
        if row.is_over:
            continue
        with damage_reported():
            if TableOptions.model_validate_json(row.table_options).rated:
                raise Refusal(409, msg("refusal-rivals-in-rated"))
            names = [verbatim(occupants_from(row.seats)[seat].name) for seat in sorted(ours | held)]
        chat.add_notice(connection, AddNotice(table_id, msg("notice-one-player", names=names)))
        told.add(table_id)
    return told


def _absorb(connection: Connection, source: str, target: str) -> set[str]:
    """Moves one player's devices and clubs to another, whose own name and settings come first."""
    rows = schema.players
    old, new = (
        connection.execute(select(rows).filter_by(id=each)).first() for each in (source, target)
    )
    if old is None or new is None:
        raise Refusal(409, msg("refusal-player-changed"))
    kept = {"name": new.name or old.name}
    if not json.loads(new.settings):
        kept["settings"] = old.settings
    connection.execute(update(rows).filter_by(id=target).values(**kept))
    moved = update(devices).filter_by(player=source)
    connection.execute(moved.values(player=target, sealed_link=None))
    clubs.hand_over(connection, source, target)
    club_results.hand_over(connection, source, target)
    connection.execute(delete(rows).filter_by(id=source))
    # A club's table names its members in its seats.
    seated = update(tables).where(tables.c.club.is_not(None), tables.c.seats.contains(source))
    renamed = seated.values(
        seats=func.replace(tables.c.seats, source, target), version=tables.c.version + 1
    )
    return set(connection.scalars(renamed.returning(tables.c.id)))


def sign_out(connection: Connection, browser: str, device_id: str) -> set[str]:
    """Takes one of the player's devices from them, and ends the tokens that it was given."""
    player = players.locked(connection, browser) or ""
    holder = connection.scalar(select(devices.c.browser).filter_by(player=player, id=device_id))
    if holder is None:
        raise Refusal(404, msg("refusal-no-device"))
    shown = players.me(connection, browser)
    if len(shown.devices) == 1 and not shown.has_link:
        raise Refusal(409, msg("refusal-last-device"))
    opened = holdings.end_tokens(connection, player, holder)
    players.remove_devices(connection, [holder])
    return _raise_versions(connection, opened)


def erase(connection: Connection, browser: str) -> set[str]:
    """Deletes all that is kept about the browser's player, and ends their tokens."""
    player = players.locked_or_own(connection, browser)
    holdings.lock_tables(connection, player)
    opened = holdings.roles_of(connection, player).keys()
    for owned in (schema.keys, schema.results, schema.progress, schema.player_packs):
        connection.execute(delete(owned).filter_by(player=player))
    for club in sorted(clubs.clubs_of(connection, player), key=lambda club: club.id):
        clubs.remove_member(connection, club.id, player)
    club_results.forget_name(connection, player)
    players.remove(connection, player)
    return _raise_versions(connection, opened)


def _raise_versions(connection: Connection, table_ids: Collection[str]) -> set[str]:
    """Raises the version of each unfinished table, so that no process trusts a cached token."""
    for table_id in table_ids:
        playing = update(tables).filter_by(id=table_id, is_over=False)
        connection.execute(playing.values(version=tables.c.version + 1))
    return set(table_ids)
