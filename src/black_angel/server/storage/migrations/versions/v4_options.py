"""Options in one column, lists in order, links that outlive a game, and chat that is sent once.

Notices and a record's opponents become data, for any language to word. Undone moves are kept.

It also mends what the first release stored wrongly: resigned winners, and replaced links that still
opened the game before a rematch.
"""

import json
from collections import defaultdict
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    with op.batch_alter_table("tables") as tables:
        tables.add_column(sa.Column("table_options", sa.Text, nullable=False, server_default="{}"))
        tables.add_column(sa.Column("undone", sa.Text, nullable=False, server_default="[]"))
        tables.add_column(sa.Column("awaited", sa.Integer))
        tables.add_column(
            sa.Column("is_over", sa.Boolean, nullable=False, server_default=sa.false())
        )
    # Without the flag, a table's one person had hints, which is what the default means.
    _run("UPDATE tables SET table_options = :options WHERE hints", options='{"hints":true}')
    with op.batch_alter_table("tables") as tables:
        tables.drop_column("hints")
    op.add_column("messages", sa.Column("key", sa.String(64)))
    op.add_column("messages", sa.Column("notice", sa.Text))
    with op.batch_alter_table("results") as results:
        results.alter_column("opponent", new_column_name="bot", nullable=True)
        results.add_column(sa.Column("hal_start", sa.Integer))
    for start in (5, 10, 15, 20):
        against_hal = "UPDATE results SET bot = NULL, hal_start = :start WHERE bot = :name"
        _run(against_hal, start=start, name=f"Hal on {start}")
    op.create_index("ix_tables_rematch", "tables", ["rematch"])
    op.create_index("ix_keys_token", "keys", ["token"])
    op.create_table(
        "forwards",
        sa.Column("deleted", sa.String(32), primary_key=True),
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), nullable=False),
    )
    op.create_index("ix_forwards_table_id", "forwards", ["table_id"])

    _run("UPDATE tables SET rematch = NULL WHERE rematch NOT IN (SELECT id FROM tables)")
    for table, seats, summary in _run("SELECT id, seats, summary FROM tables").all():
        # A damaged game stays as it is, and spoils no other.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            _fill_in(table, seats, summary)
    _end_replaced_links()


def _run(statement: str, **values: object) -> sa.CursorResult[*tuple[str, ...]]:
    return op.get_bind().execute(sa.text(statement), values)


def _fill_in(table: str, seats_text: str, summary_text: str) -> None:
    seats, summary = json.loads(seats_text), json.loads(summary_text)
    seat = summary["current_seat"]
    by_person = seat is not None and seats[seat]["kind"] == "human"
    stayed = [n for n, occupant in enumerate(seats) if not occupant.get("resigned")]
    if summary["is_over"] and len(stayed) < len(seats):
        scores = summary["scores"]
        summary["winners"] = [n for n in stayed if scores[n] == max(scores[m] for m in stayed)]
    _run(
        "UPDATE tables SET awaited = :awaited, is_over = :over, summary = :summary WHERE id = :id",
        awaited=seat if by_person and not seats[seat].get("stand_in") else None,
        over=bool(summary["is_over"]),
        summary=json.dumps(summary),
        id=table,
    )


def _end_replaced_links() -> None:
    """Gives a seat the keys of its rematch, wherever the two have no token in common."""
    earlier = {
        row.rematch: row.id
        for row in _run("SELECT id, rematch FROM tables WHERE rematch IS NOT NULL")
    }
    for last in earlier.keys() - earlier.values():
        rematch = last
        while table := earlier.get(rematch):
            old = _seat_tokens(table)
            for seat, tokens in _seat_tokens(rematch).items():
                if not tokens & old[seat]:
                    _copy_keys(rematch, table, seat)
            rematch = table


def _seat_tokens(table: str) -> defaultdict[int, set[str]]:
    tokens: defaultdict[int, set[str]] = defaultdict(set)
    for row in _run("SELECT role, token FROM keys WHERE table_id = :id AND role >= 0", id=table):
        tokens[row.role].add(row.token)
    return tokens


def _copy_keys(rematch: str, table: str, seat: int) -> None:
    _run("DELETE FROM keys WHERE table_id = :id AND role = :seat", id=table, seat=seat)
    _run(
        "INSERT INTO keys (table_id, token, role, browser, salt) "
        "SELECT :id, token, role, browser, salt FROM keys "
        "WHERE table_id = :rematch AND role = :seat",
        id=table,
        rematch=rematch,
        seat=seat,
    )
    _run("UPDATE tables SET shared = :shared WHERE id = :id", shared=True, id=table)
