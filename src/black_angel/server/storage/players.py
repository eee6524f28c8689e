"""A player's own row: their name, settings, secret link and devices."""

import base64
import hmac
import json
import secrets
from collections.abc import Collection
from datetime import UTC, timedelta
from typing import Any

from sqlalchemy import Connection, delete, exists, func, insert, select, update

from black_angel.content.messages import msg
from black_angel.server.limits import Limits
from black_angel.server.player_schemas import Device, Me
from black_angel.server.storage import keys, schema
from black_angel.server.storage.database import now, upsert
from black_angel.server.storage.holdings import hand_over
from black_angel.server.storage.schema import devices, players, subscriptions
from black_angel.table.errors import Refusal

_SEEN_EVERY = timedelta(hours=1)
_EMPTY_ONES_KEPT = timedelta(days=1)
_MOST_BRACKETS = 100


def registered(connection: Connection, browser: str) -> str | None:
    """Returns the id of the player whose device the browser is, if it is anyone's."""
    player = keys.player_of(connection, browser)
    return None if player == keys.digest(browser) else player


def locked(connection: Connection, browser: str) -> str | None:
    """Returns what `registered` does, and holds off other changes to that player."""
    while player := registered(connection, browser):
        lock(connection, player)
        if registered(connection, browser) == player:
            break
    return player


def locked_or_own(connection: Connection, browser: str) -> str:
    """Returns what `locked` does, or for a browser that is nobody's device its own id."""
    return locked(connection, browser) or keys.digest(browser)


def lock(connection: Connection, *ids: str) -> None:
    rows = select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id)
    connection.execute(rows.with_for_update(key_share=True))


def register(connection: Connection, browser: str, limits: Limits) -> str:
    """Returns the id of the browser's player, locked. If need be they are made, with its games."""
    if player := locked(connection, browser):
        return player
    count = connection.execute(select(func.count()).select_from(players)).scalar_one()
    if count >= limits.players and not _drop_an_empty_player(connection):
        raise Refusal(429, msg("refusal-many-players", most=str(limits.players)))
    player = secrets.token_hex(16)
    connection.execute(insert(players).values(id=player, name="", settings="{}"))
    if not add_device(connection, browser, player):
        # Another request of this browser's has just done the same.
        connection.execute(delete(players).filter_by(id=player))
        return register(connection, browser, limits)
    hand_over(connection, keys.digest(browser), player)
    return player


def _drop_an_empty_player(connection: Connection) -> bool:
    """Deletes a player who has no game, record, progress, pack or club, and was not seen lately."""
    belongings = (schema.keys, schema.results, schema.progress, schema.player_packs, schema.members)
    empty = select(players.c.id).where(
        *(~exists().where(owned.c.player == players.c.id) for owned in belongings),
        ~exists().where(
            devices.c.player == players.c.id, devices.c.seen > now() - _EMPTY_ONES_KEPT
        ),
    )
    player = connection.scalar(empty.limit(1).with_for_update(skip_locked=True))
    if player is not None:
        remove(connection, player)
    return player is not None


def remove(connection: Connection, player: str) -> None:
    """Deletes a player's row and devices."""
    holders = connection.scalars(select(devices.c.browser).filter_by(player=player)).all()
    remove_devices(connection, holders)
    connection.execute(delete(players).filter_by(id=player))


def remove_devices(connection: Connection, holders: Collection[str]) -> None:
    connection.execute(delete(schema.outbox).where(schema.outbox.c.target.in_(holders)))
    for owned in (subscriptions, schema.club_invitations, devices):
        connection.execute(delete(owned).where(owned.c.browser.in_(holders)))


def add_device(connection: Connection, browser: str, player: str) -> bool:
    """Makes the browser a device of the player. Returns False if it is already someone's."""
    row = {"browser": keys.digest(browser), "id": secrets.token_hex(8), "label": "", "seen": now()}
    adding = upsert(connection, devices).values(player=player, **row).on_conflict_do_nothing()
    return connection.scalar(adding.returning(devices.c.id)) is not None


def me(connection: Connection, browser: str) -> Me:
    """Returns the browser's player, as they are shown to themselves."""
    player = connection.execute(
        select(players).filter_by(id=keys.player_of(connection, browser))
    ).first()
    if player is None:
        return Me(id=None, name="", settings={}, has_link=False, link=None, devices=[])
    rows = connection.execute(
        select(devices, subscriptions.c.endpoint)
        .outerjoin(subscriptions)
        .where(devices.c.player == player.id)
        .order_by(devices.c.seen.desc(), devices.c.id)
    ).all()
    (this,) = (row for row in rows if row.browser == keys.digest(browser))
    shown = [
        Device(
            id=row.id,
            label=row.label,
            seen=row.seen.replace(tzinfo=UTC),
            this=row is this,
            alerts=row.endpoint is not None,
        )
        for row in rows
    ]
    return Me(
        id=player.id,
        name=player.name,
        settings=json.loads(player.settings),
        has_link=player.link is not None,
        link=this.sealed_link and _sealed(this.sealed_link, browser, player.link),
        devices=shown,
    )


def needs_seeing(shown: Me) -> bool:
    stale = now().replace(tzinfo=UTC) - _SEEN_EVERY
    return any(device.this and device.seen < stale for device in shown.devices)


def update_device(connection: Connection, browser: str, **columns: str) -> None:
    """Notes that the device was seen, with any other columns."""
    this = update(devices).filter_by(browser=keys.digest(browser))
    connection.execute(this.values(seen=now(), **columns))


def rename(connection: Connection, player: str, name: str) -> None:
    connection.execute(update(players).filter_by(id=player).values(name=name))


def change_settings(
    connection: Connection, player: str, changes: dict[str, Any], limits: Limits
) -> None:
    """Sets each of the named settings, which the server keeps without reading."""
    stored = connection.execute(select(players.c.settings).filter_by(id=player)).scalar_one()
    try:
        text = json.dumps(json.loads(stored) | changes, allow_nan=False)
        json.dumps(changes, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        raise Refusal(422, msg("refusal-bad-settings")) from None
    # This bounds their depth, past which they could be stored but not sent.
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise Refusal(422, msg("refusal-bad-settings"))
    if len(text) > limits.settings_bytes:
        raise Refusal(422, msg("refusal-large-settings", most=limits.settings_bytes))
    connection.execute(update(players).filter_by(id=player).values(settings=text))


def new_link(connection: Connection, browser: str, player: str) -> None:
    """Replaces the player's link with one that, so far, only this device can show."""
    link = secrets.token_urlsafe(32)
    connection.execute(update(players).filter_by(id=player).values(link=keys.digest(link)))
    connection.execute(update(devices).filter_by(player=player).values(sealed_link=None))
    keep_link(connection, browser, link)


def keep_link(connection: Connection, browser: str, link: str) -> None:
    update_device(connection, browser, sealed_link=_sealed(link, browser, keys.digest(link)))


def with_link(connection: Connection, link: str) -> str:
    """Returns the id of the player whose link this is."""
    player: str | None = connection.scalar(select(players.c.id).filter_by(link=keys.digest(link)))
    if player is None:
        raise Refusal(403, msg("refusal-wrong-player-link"))
    return player


def _sealed(link: str, browser: str, link_digest: str) -> str:
    """Seals a link with a pad that only this browser's secret gives, or opens a sealed one."""
    pad = hmac.digest(browser.encode(), f"link {link_digest}".encode(), "sha256")
    mixed = bytes(a ^ b for a, b in zip(base64.urlsafe_b64decode(f"{link}="), pad, strict=True))
    return base64.urlsafe_b64encode(mixed).decode().rstrip("=")
