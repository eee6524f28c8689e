"""The database's tables. A change here needs a migration."""

from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

packs = Table(
    "packs",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("source", Text, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("maker", String(64), nullable=False, index=True),
    Column("pack", String(64), ForeignKey("packs.digest"), nullable=False),
    Column("options", Text, nullable=False),
    Column("snapshot", Text, nullable=False),
    # What a list of games shows, so that listing opens no snapshot.
    Column("summary", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    # The last `undoable` moves were by `undo_seat`, and revealed nothing.
    Column("undoable", Integer, nullable=False),
    Column("undo_seat", Integer, nullable=False),
    Column("bot_to_move", Boolean, nullable=False, index=True),
    Column("updated", DateTime, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("kind", String(32), nullable=False),
    Column("name", Text, nullable=False),
    Column("token", String(64)),
)

# Entry 0 is the setup. `before` is the snapshot that an undo returns to, while one may.
moves = Table(
    "moves",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("events", Text, nullable=False),
    Column("before", Text),
)
