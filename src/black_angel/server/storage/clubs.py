"""Clubs, their members and their invitations."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any

from sqlalchemy import Connection, Row, delete, exists, func, insert, select, update

from black_angel.content.messages import msg
from black_angel.server.limits import Limits
from black_angel.server.storage import club_results, keys
from black_angel.server.storage.database import now, upsert
from black_angel.server.storage.schema import club_invitations, clubs, devices, members
from black_angel.table.errors import Refusal
from black_angel.table.names import clean_name, is_in_use, reserved_names

AnyRow = Row[*tuple[Any, ...]]

_DORMANT = timedelta(days=90)


def find(connection: Connection, club_id: str, lock: bool = False) -> AnyRow:
    """Returns the club's row. With `lock`, other changes to the club are held off."""
    row = select(clubs).filter_by(id=club_id if club_id.isalnum() and club_id.isascii() else "")
    club = connection.execute(row.with_for_update() if lock else row).first()
    if club is None:
        raise Refusal(404, msg("refusal-no-club"))
    return club


def roster(connection: Connection, club_id: str) -> dict[str, str]:
    """Returns the members' names by their ids. The first runs the club.

    Those who have not been seen for long come last, so that a lost cookie leaves no club unrun.
    """
    active = exists().where(devices.c.player == members.c.player, devices.c.seen > now() - _DORMANT)
    rows = (
        select(members)
        .filter_by(club=club_id)
        .order_by(~active, members.c.joined, members.c.player)
    )
    return {row.player: row.name for row in connection.execute(rows)}


def clubs_of(connection: Connection, player: str) -> Sequence[AnyRow]:
    joined = select(clubs).join(members).where(members.c.player == player)
    return connection.execute(joined.order_by(members.c.joined)).all()


def found(connection: Connection, name: str, limits: Limits) -> str:
    """Adds a club, as yet with no members, and returns its id."""
    if connection.execute(select(func.count()).select_from(clubs)).scalar_one() >= limits.clubs:
        raise Refusal(429, msg("refusal-many-clubs", most=str(limits.clubs)))
    club_id = secrets.token_hex(16)
    connection.execute(insert(clubs).values(id=club_id, name=_visible(name), salt=keys.new_salt()))
    return club_id


def rename(connection: Connection, club_id: str, name: str) -> None:
    connection.execute(update(clubs).filter_by(id=club_id).values(name=_visible(name)))


def add_member(
    connection: Connection, club_id: str, player: str, name: str, limits: Limits
) -> None:
    """Adds the player to a locked club, unless they are in it."""
    names = roster(connection, club_id)
    if player in names:
        return
    if len(names) >= limits.club_members:
        raise Refusal(429, msg("refusal-many-members", most=str(limits.club_members)))
    if len(clubs_of(connection, player)) >= limits.clubs_per_player:
        raise Refusal(429, msg("refusal-in-many-clubs", most=str(limits.clubs_per_player)))
    row = {"club": club_id, "player": player, "name": _free_name(name, names, player)}
    connection.execute(insert(members).values(joined=now(), **row))


def rename_member(connection: Connection, player: str, name: str) -> None:
    """Renames the player in each of their clubs in which the name is free."""
    for club in sorted(clubs_of(connection, player), key=lambda club: club.id):
        with suppress(Refusal):
            find(connection, club.id, lock=True)
            free = _free_name(name, roster(connection, club.id), player)
            connection.execute(
                update(members).filter_by(club=club.id, player=player).values(name=free)
            )


def remove_member(connection: Connection, club_id: str, player: str) -> None:
    """Removes a member, and the invitations that they gave. The club goes with its last member."""
    find(connection, club_id, lock=True)
    theirs = club_invitations.c.browser.in_(select(devices.c.browser).filter_by(player=player))
    connection.execute(delete(club_invitations).filter_by(club=club_id).where(theirs))
    connection.execute(delete(members).filter_by(club=club_id, player=player))
    if not roster(connection, club_id):
        club_results.remove_all(connection, club_id)
        connection.execute(delete(club_invitations).filter_by(club=club_id))
        connection.execute(delete(clubs).filter_by(id=club_id))


def hand_over(connection: Connection, source: str, target: str) -> None:
    """Gives one player's memberships to another. Of two in one club, the older stays."""
    for club in clubs_of(connection, source):
        both = [player for player in roster(connection, club.id) if player in (source, target)]
        connection.execute(
            delete(members).filter_by(club=club.id).where(members.c.player.in_(both[1:]))
        )
    connection.execute(update(members).filter_by(player=source).values(player=target))


def invitation(connection: Connection, club: AnyRow, browser: str, replacing: bool) -> str:
    """Returns this device's invitation to a locked club. `replacing` ends all earlier ones."""
    salt = keys.new_salt() if replacing else club.salt
    if replacing:
        connection.execute(update(clubs).filter_by(id=club.id).values(salt=salt))
        connection.execute(delete(club_invitations).filter_by(club=club.id))
    token = keys.token_of(browser, salt)
    row = {"club": club.id, "browser": keys.digest(browser), "token": keys.digest(token)}
    connection.execute(upsert(connection, club_invitations).values(**row).on_conflict_do_nothing())
    return token


def check_invitation(connection: Connection, club_id: str, token: str | None) -> None:
    given = exists().where(
        club_invitations.c.club == club_id, club_invitations.c.token == keys.digest(token or "")
    )
    if not connection.scalar(select(given)):
        raise Refusal(403, msg("refusal-wrong-club-invitation"))


def _visible(name: str) -> str:
    if not (cleaned := clean_name(name)):
        raise Refusal(422, msg("refusal-blank-name"))
    return cleaned


def _free_name(written: str, names: dict[str, str], player: str) -> str:
    name = _visible(written)
    if is_in_use(name, reserved_names(4)):
        raise Refusal(409, msg("refusal-reserved-name"))
    if is_in_use(name, [other for member, other in names.items() if member != player]):
        raise Refusal(409, msg("refusal-member-name-taken"))
    return name
