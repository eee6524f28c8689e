"""Players and their devices, clocks, alerts and clubs.

Each browser becomes a player of its own, with the tables and the record that it had.
"""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    _players()
    _clocks()
    _alerts()
    _clubs()


def _players() -> None:
    op.add_column("keys", sa.Column("player", sa.String(64)))
    op.execute("UPDATE keys SET player = browser")
    op.create_index("ix_keys_player", "keys", ["player"])
    op.execute("ALTER TABLE results RENAME COLUMN browser TO player")
    op.create_table(
        "players",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("link", sa.String(64), index=True),
        sa.Column("settings", sa.Text, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("browser", sa.String(64), primary_key=True),
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("player", sa.String(64), sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("sealed_link", sa.String(64)),
        sa.Column("seen", sa.DateTime, nullable=False),
    )


def _clocks() -> None:
    op.add_column("tables", sa.Column("clock", sa.Text))
    for name in ("due", "warning"):
        op.add_column("tables", sa.Column(name, sa.Double))
        op.create_index(f"ix_tables_{name}", "tables", [name])
    server = op.create_table(
        "server",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("push_key", sa.Text),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("beat", sa.Double, nullable=False),
    )
    op.bulk_insert(server, [{"id": 1, "time": 0, "beat": 0}])


def _alerts() -> None:
    op.create_table(
        "subscriptions",
        sa.Column("browser", sa.String(64), sa.ForeignKey("devices.browser"), primary_key=True),
        sa.Column("endpoint", sa.Text, nullable=False, index=True),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.String(16), nullable=False),
        sa.Column("quiet_until", sa.DateTime),
    )
    op.create_table(
        "outbox",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("target", sa.String(64), primary_key=True),
        sa.Column("serial", sa.String(32), nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("words", sa.Text, nullable=False),
        sa.Column("if_looking", sa.String(16), nullable=False),
        sa.Column("made", sa.DateTime, nullable=False),
        sa.Column("due", sa.DateTime, nullable=False, index=True),
        sa.Column("leased_until", sa.DateTime, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
    )


def _clubs() -> None:
    op.add_column("tables", sa.Column("club", sa.String(32)))
    op.create_index("ix_tables_club", "tables", ["club"])
    op.create_table(
        "clubs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("salt", sa.String(64), nullable=False),
    )
    op.create_table(
        "members",
        sa.Column("club", sa.String(32), sa.ForeignKey("clubs.id"), primary_key=True),
        sa.Column(
            "player", sa.String(64), sa.ForeignKey("players.id"), primary_key=True, index=True
        ),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("joined", sa.DateTime, nullable=False),
    )
    op.create_table(
        "club_invitations",
        sa.Column("club", sa.String(32), sa.ForeignKey("clubs.id"), primary_key=True),
        sa.Column("browser", sa.String(64), primary_key=True, index=True),
        sa.Column("token", sa.String(64), nullable=False),
    )
    op.create_table(
        "club_games",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("club", sa.String(32), sa.ForeignKey("clubs.id"), nullable=False, index=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("advanced", sa.Boolean, nullable=False),
        sa.Column("finished", sa.DateTime, nullable=False),
    )
    op.create_table(
        "club_places",
        sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("club_games.table_id"), primary_key=True
        ),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("player", sa.String(64), index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("bot", sa.Text),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("forfeited", sa.Boolean, nullable=False),
    )
