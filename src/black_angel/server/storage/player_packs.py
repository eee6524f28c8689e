"""The packs that each player keeps, as the text of their files."""

import re
import secrets
from datetime import UTC
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    RowMapping,
    delete,
    false,
    func,
    insert,
    select,
    update,
)

from black_angel.content.messages import msg
from black_angel.server.limits import Limits
from black_angel.server.pack_schemas import StoredPack, StoredPackFile
from black_angel.server.storage.database import now
from black_angel.server.storage.keys import digest
from black_angel.server.storage.schema import player_packs
from black_angel.table.errors import Refusal
from black_angel.table.packs import PackSummary

_LISTED = ("id", "version", "name", "entered", "faces", "changed")


def packs_of(connection: Connection, player: str) -> list[StoredPack]:
    """Returns the player's packs, the last changed first."""
    rows = select(*player_packs.c[_LISTED]).filter_by(player=player)
    found = connection.execute(rows.order_by(player_packs.c.changed.desc(), player_packs.c.id))
    return [StoredPack(**_zoned(row)) for row in found.mappings()]


def read(connection: Connection, player: str, pack_id: str) -> StoredPackFile:
    return StoredPackFile(**_zoned(_row(connection, player, pack_id)))


def add(
    connection: Connection, player: str, file: str, summary: PackSummary, limits: Limits
) -> StoredPack:
    """Stores a new pack for the player, who must be locked."""
    if refusal := _lack_of_room(connection, player, limits):
        raise refusal
    row = {"id": secrets.token_hex(16), "player": player, "version": 1}
    adding = insert(player_packs).values(row | _content(file, summary))
    return StoredPack(**_zoned(connection.execute(adding.returning(player_packs)).mappings().one()))


def write(
    connection: Connection, player: str, pack_id: str, version: int, file: str, summary: PackSummary
) -> StoredPack:
    """Replaces the file that the pack had at `version`. It can be repeated."""
    current = (player_packs.c.version == version) & (player_packs.c.file != file)
    changing = update(player_packs).where(_is_theirs(player, pack_id), current)
    connection.execute(changing.values(version=version + 1, **_content(file, summary)))
    row = _row(connection, player, pack_id)
    if row["file"] != file:
        raise Refusal(409, msg("refusal-pack-changed"))
    return StoredPack(**_zoned(row))


def remove(connection: Connection, player: str, pack_id: str) -> None:
    connection.execute(delete(player_packs).where(_is_theirs(player, pack_id)))


def copy_packs(connection: Connection, source: str, target: str, limits: Limits) -> None:
    """Gives the player `target` each file of `source` that they lack, while there is room.

    A version is copied once, so a copy that was changed or deleted does not come back.
    """
    files = set(connection.scalars(select(player_packs.c.file).filter_by(player=target)))
    for row in connection.execute(select(player_packs).filter_by(player=source)).mappings().all():
        copied = digest(f"{row['version']} {target}")
        if row["copied"] == copied:
            continue
        if row["file"] not in files:
            if _lack_of_room(connection, target, limits):
                return
            copy = {**row, "id": secrets.token_hex(16), "player": target, "copied": None}
            connection.execute(insert(player_packs).values(copy))
        connection.execute(update(player_packs).filter_by(id=row["id"]).values(copied=copied))


def _lack_of_room(connection: Connection, player: str, limits: Limits) -> Refusal | None:
    count = select(func.count()).select_from(player_packs)
    if connection.execute(count.filter_by(player=player)).scalar_one() >= limits.packs_per_player:
        return Refusal(429, msg("refusal-many-own-packs", most=str(limits.packs_per_player)))
    if connection.execute(count).scalar_one() >= limits.packs:
        return Refusal(429, msg("refusal-many-packs", most=str(limits.packs)))
    return None


def _is_theirs(player: str, pack_id: str) -> ColumnElement[bool]:
    # PostgreSQL fails on some text, where it should find nothing.
    if not re.fullmatch(r"[0-9a-f]{32}", pack_id):
        return false()
    return (player_packs.c.id == pack_id) & (player_packs.c.player == player)


def _row(connection: Connection, player: str, pack_id: str) -> RowMapping:
    rows = connection.execute(select(player_packs).where(_is_theirs(player, pack_id)))
    row = rows.mappings().first()
    if row is None:
        raise Refusal(404, msg("refusal-no-pack"))
    return row


def _content(file: str, summary: PackSummary) -> dict[str, Any]:
    counts = {"entered": summary.entered, "faces": summary.faces}
    return {"file": file, "name": summary.name, "changed": now(), **counts}


def _zoned(row: RowMapping) -> dict[str, Any]:
    return {**row, "changed": row["changed"].replace(tzinfo=UTC)}
