"""Each player's progress, which begins with the games in their record whose tables are left."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"

# The order of a snapshot's `ledger`.
_SOURCES = (
    "start", "bonus", "placement", "activation", "owners-use", "ejection", "tiles", "boosts", "hal",
    "unused-pips", "damaged-dice", "spes", "advanced-tiles",
)  # fmt: skip
_GAMES = sa.text(
    "SELECT player, table_id, bot, hal_start, won, score, options, seats, snapshot, updated "
    "FROM results JOIN tables ON tables.id = results.table_id"
).columns(updated=sa.DateTime, won=sa.Boolean)


def upgrade() -> None:
    progress = op.create_table(
        "progress",
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.Column("entry", sa.Text, nullable=False),
    )
    rows = []
    for game in op.get_bind().execute(_GAMES):
        # A damaged table must not keep the others from opening.
        with suppress(ValueError, LookupError, TypeError):
            key = {"player": game.player, "kind": "game", "key": game.table_id}
            rows.append(key | {"time": game.updated, "entry": json.dumps(_entry(game))})
    op.bulk_insert(progress, rows)


def _entry(game: sa.Row[Any]) -> dict[str, object]:
    options, seats = json.loads(game.options), json.loads(game.seats)
    (seat,) = [number for number, occupant in enumerate(seats) if occupant["kind"] == "human"]
    # Against Hal, he is the last of two. The neutral faction has no score.
    players = json.loads(game.snapshot)["players"][: max(2, len(seats))]
    own = players.pop(seat)
    return {
        "kind": "game",
        "key": game.table_id,
        "time": f"{game.updated.isoformat()}Z",
        "source": "dealt",
        "players": len(seats),
        "advanced": options["advanced"],
        "bot": game.bot,
        "hal_start": game.hal_start,
        "won": game.won,
        "score": game.score,
        "best_rival": max(player["vp"] for player in players),
        "sources": {name: vp for name, vp in zip(_SOURCES, own["ledger"], strict=True) if vp},
        "forfeited": game.score != own["vp"],
    }
