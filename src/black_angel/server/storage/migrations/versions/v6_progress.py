"""Each player's progress."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "progress",
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.Column("entry", sa.Text, nullable=False),
    )
