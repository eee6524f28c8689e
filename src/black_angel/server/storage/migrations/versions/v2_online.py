"""Seats move into their table's row, and their tokens into keys. Chat, reviews and results."""

import json
import secrets

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

HOST = -1


def upgrade() -> None:
    keys = _create_tables()
    with op.batch_alter_table("tables") as tables:
        tables.add_column(
            sa.Column("source", sa.String(16), nullable=False, server_default="dealt")
        )
        tables.add_column(sa.Column("hints", sa.Boolean, nullable=False, server_default=sa.false()))
        tables.add_column(sa.Column("origin", sa.Text))
        tables.add_column(sa.Column("seats", sa.Text, nullable=False, server_default="[]"))
        tables.add_column(
            sa.Column("shared", sa.Boolean, nullable=False, server_default=sa.false())
        )
        tables.add_column(sa.Column("rematch", sa.String(32)))
    op.add_column(
        "moves", sa.Column("by_bot", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute("""UPDATE tables SET summary = '{"winners": [], ' || substr(summary, 2)""")
    _move_seats(keys)
    op.drop_table("seats")
    op.drop_index("ix_tables_maker", "tables")
    with op.batch_alter_table("tables") as tables:
        tables.drop_column("maker")
    op.create_index("ix_tables_pack", "tables", ["pack"])


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True)


def _create_tables() -> sa.Table:
    op.create_table(
        "messages",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
    )
    op.create_table(
        "reviews",
        _table_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("done", sa.Integer, nullable=False),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("result", sa.Text),
        sa.Column("updated", sa.DateTime, nullable=False),
    )
    op.create_table(
        "results",
        sa.Column("browser", sa.String(64), primary_key=True),
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("opponent", sa.Text, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
    )
    return op.create_table(
        "keys",
        _table_id(),
        sa.Column("token", sa.String(64), primary_key=True),
        sa.Column("role", sa.Integer, nullable=False),
        sa.Column("browser", sa.String(64), index=True),
        sa.Column("salt", sa.String(64), nullable=False),
    )


def _move_seats(keys: sa.Table) -> None:
    database = op.get_bind()
    for table, maker in database.execute(sa.text("SELECT id, maker FROM tables")).all():
        seats = database.execute(
            sa.text("SELECT seat, kind, name, token FROM seats WHERE table_id = :id ORDER BY seat"),
            {"id": table},
        ).all()
        sitters = json.dumps([{"kind": seat.kind, "name": seat.name} for seat in seats])
        database.execute(
            sa.text("UPDATE tables SET seats = :seats WHERE id = :id"),
            {"seats": sitters, "id": table},
        )
        # The host had no token, so theirs matches nothing, and they are known by their cookie.
        held = [(HOST, secrets.token_hex(32))] + [(s.seat, s.token) for s in seats if s.token]
        op.bulk_insert(
            keys,
            [
                {"table_id": table, "token": token, "role": role, "browser": maker}
                | {"salt": f"{table}/{role}"}
                for role, token in held
            ],
        )
