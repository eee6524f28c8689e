"""The database's tables. A change here needs a migration."""

from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True)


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
    Column("pack", String(64), ForeignKey("packs.digest"), nullable=False, index=True),
    Column("options", Text, nullable=False),
    Column("source", String(16), nullable=False),
    # A `TableOptions`, where `options` has those of the game.
    Column("table_options", Text, nullable=False),
    # Where the moves start, if that is not the setup.
    Column("origin", Text),
    Column("seats", Text, nullable=False),
    # Whether anyone but the host may ever have held a seat.
    Column("shared", Boolean, nullable=False),
    Column("rematch", String(32), index=True),
    Column("snapshot", Text, nullable=False),
    # What a list of games shows, so that listing opens no snapshot.
    Column("summary", Text, nullable=False),
    # A list is ordered by these two. `awaited` is the seat of a person who must decide.
    Column("awaited", Integer),
    Column("is_over", Boolean, nullable=False),
    Column("version", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    # The last `undoable` moves were by `undo_seat`, and revealed nothing.
    Column("undoable", Integer, nullable=False),
    Column("undo_seat", Integer, nullable=False),
    # The moves that Redo would play.
    Column("undone", Text, nullable=False),
    Column("bot_to_move", Boolean, nullable=False, index=True),
    Column("updated", DateTime, nullable=False),
)

# The links to a deleted game lead to its rematch, or to the game that it was a rematch of.
forwards = Table(
    "forwards",
    metadata,
    Column("deleted", String(32), primary_key=True),
    Column("table_id", String(32), ForeignKey("tables.id"), nullable=False, index=True),
)

# Entry 0 is the setup. `before` is the snapshot that an undo returns to, while one may. Of
# several moves that were made at once, only the first has it.
moves = Table(
    "moves",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("by_bot", Boolean, nullable=False),
    Column("events", Text, nullable=False),
    Column("before", Text),
)

# `token` and `browser` are digests. With its `salt`, the browser's own secret gives the token.
keys = Table(
    "keys",
    metadata,
    _table_id(),
    Column("token", String(64), primary_key=True, index=True),
    Column("role", Integer, nullable=False),
    Column("browser", String(64), index=True),
    Column("salt", String(64), nullable=False),
)

# A message with no seat is a notice. `key` is the sender's, so that a retry is known.
messages = Table(
    "messages",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("time", DateTime, nullable=False),
    Column("key", String(64)),
    # A notice as a message, where `text` has it in English. The first release stored only that.
    Column("notice", Text),
)

# `done` of its `total` steps are in `result`. Seat -1 is the spectators'.
reviews = Table(
    "reviews",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("result", Text, nullable=False),
)

# A browser's record, which outlives its tables.
results = Table(
    "results",
    metadata,
    Column("browser", String(64), primary_key=True),
    Column("table_id", String(32), primary_key=True),
    # The opponent is one or the other.
    Column("bot", Text),
    Column("hal_start", Integer),
    Column("won", Boolean, nullable=False),
    Column("score", Integer, nullable=False),
)
