"""The database's tables. A change here needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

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
    Column("clock", Text),
    # When the clock must next be seen to, and when its player is to be warned, in server time.
    Column("due", Double, index=True),
    Column("warning", Double, index=True),
    # A table outlives its club.
    Column("club", String(32), index=True),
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
# The role is the `player`'s, and each of their browsers gets a token of its own for it.
keys = Table(
    "keys",
    metadata,
    _table_id(),
    Column("token", String(64), primary_key=True, index=True),
    Column("role", Integer, nullable=False),
    Column("browser", String(64), index=True),
    Column("salt", String(64), nullable=False),
    Column("player", String(64), index=True),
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

# A player's record, which outlives its tables.
results = Table(
    "results",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("table_id", String(32), primary_key=True),
    # The opponent is one or the other.
    Column("bot", Text),
    Column("hal_start", Integer),
    Column("won", Boolean, nullable=False),
    Column("score", Integer, nullable=False),
)

# `entry` is a `ProgressEntry`, which has the row's `kind`, `key` and `time` too.
progress = Table(
    "progress",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("time", DateTime, nullable=False),
    Column("entry", Text, nullable=False),
)

# The packs that players keep, where `packs` has those that tables are played with. A list shows
# `name`, `entered` and `faces`, so that it parses no file. `copied` is a digest of the last version
# that was copied to another player, and of that player.
player_packs = Table(
    "player_packs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("player", String(64), nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("entered", Integer, nullable=False),
    Column("faces", Integer, nullable=False),
    Column("changed", DateTime, nullable=False),
    Column("copied", String(64)),
    Column("file", Text, nullable=False),
)

# A browser that is no player's device counts as a player too, whose id is the browser's digest.
# `link` is a digest.
players = Table(
    "players",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("name", Text, nullable=False),
    Column("link", String(64), index=True),
    Column("settings", Text, nullable=False),
)

# `sealed_link` is the player's link, in a form that only the browser's own secret opens.
devices = Table(
    "devices",
    metadata,
    Column("browser", String(64), primary_key=True),
    Column("id", String(32), nullable=False),
    Column("player", String(64), ForeignKey("players.id"), nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("sealed_link", String(64)),
    Column("seen", DateTime, nullable=False),
)

# Where a device's alerts go. A push service may ask for none until `quiet_until`.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("browser", String(64), ForeignKey("devices.browser"), primary_key=True),
    Column("endpoint", Text, nullable=False, index=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", String(16), nullable=False),
    Column("quiet_until", DateTime),
)

# The alerts that are still to be sent. A `target` is a browser's digest, or for the group's chat a
# name of its own. `serial` changes when an alert takes another's place. Until `leased_until`, one
# process is sending the row.
outbox = Table(
    "outbox",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("target", String(64), primary_key=True),
    Column("serial", String(32), nullable=False),
    Column("seat", Integer),
    Column("kind", String(16), nullable=False),
    Column("words", Text, nullable=False),
    Column("if_looking", String(16), nullable=False),
    Column("made", DateTime, nullable=False),
    Column("due", DateTime, nullable=False, index=True),
    Column("leased_until", DateTime, nullable=False),
    Column("failures", Integer, nullable=False),
)

# Its one row has what all processes share. At the moment `beat`, the server time was `time`.
server = Table(
    "server",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("push_key", Text),
    Column("time", Double, nullable=False),
    Column("beat", Double, nullable=False),
)

# With the club's `salt`, a member's browser's secret gives an invitation.
clubs = Table(
    "clubs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("salt", String(64), nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("club", String(32), ForeignKey("clubs.id"), primary_key=True),
    Column("player", String(64), ForeignKey("players.id"), primary_key=True, index=True),
    Column("name", Text, nullable=False),
    Column("joined", DateTime, nullable=False),
)

# `token` and `browser` are digests.
club_invitations = Table(
    "club_invitations",
    metadata,
    Column("club", String(32), ForeignKey("clubs.id"), primary_key=True),
    Column("browser", String(64), primary_key=True, index=True),
    Column("token", String(64), nullable=False),
)

# A club's results, which outlive their tables.
club_games = Table(
    "club_games",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("club", String(32), ForeignKey("clubs.id"), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("advanced", Boolean, nullable=False),
    Column("finished", DateTime, nullable=False),
)

# `player` is null for a bot or a guest. `name` is empty once its player has deleted themselves.
club_places = Table(
    "club_places",
    metadata,
    Column("table_id", String(32), ForeignKey("club_games.table_id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", String(64), index=True),
    Column("name", Text, nullable=False),
    Column("bot", Text),
    Column("score", Integer, nullable=False),
    Column("place", Integer, nullable=False),
    Column("forfeited", Boolean, nullable=False),
)
