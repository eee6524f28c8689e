"""Reads tables, and stores changes. A change is one transaction, on disk before it returns."""

from dataclasses import replace
from datetime import timedelta

from sqlalchemy import Connection, bindparam, func, select, true

from black_angel.server.errors import wrong_token
from black_angel.server.limits import Limits
from black_angel.server.storage.cache import CachedTable, TableCache
from black_angel.server.storage.database import Database, now
from black_angel.server.storage.keys import digest
from black_angel.server.storage.rows import OPENED, Snapshots, table_from
from black_angel.server.storage.schema import forwards, keys, messages, moves, tables
from black_angel.server.storage.server_time import ServerTime
from black_angel.server.storage.writer import Conflict, Receipt, Writer, lock_in_order
from black_angel.table.changes import Change, Create, Delete, Update
from black_angel.table.commands import Undoable
from black_angel.table.errors import damage_reported, no_such_table
from black_angel.table.history import History
from black_angel.table.roles import Role
from black_angel.table.stored import entry_from, options_text, position_from
from black_angel.table.table import Entry, Table, check_id

RECENT_ENTRIES = 20
_MOST_PARAMETERS = 900

# The statements of every move are built once: building one takes longer than running it.
_OPEN = (
    select(*(column for column in tables.c if column.name in OPENED), keys.c.role)
    .outerjoin(keys, (keys.c.table_id == tables.c.id) & (keys.c.token == bindparam("token")))
    .where(tables.c.id == bindparam("table"))
)
_ENTRIES = (
    select(moves.c.number, moves.c.version, moves.c.by_bot, moves.c.events)
    .where(moves.c.table_id == bindparam("table"), moves.c.number > bindparam("after"))
    .where(moves.c.version > bindparam("since"))
    .order_by(moves.c.number)
)


class Store:
    """The stored tables. A method that takes a connection reads within the caller's transaction."""

    def __init__(self, database: Database, limits: Limits | None = None) -> None:
        self.database = database
        self.time = ServerTime(database)
        self._limits = limits or Limits()
        self._cache = TableCache()

    def write(self, change: Change, browser: str | None = None) -> Receipt:
        """Stores the change whole, or raises Conflict if another was stored since it was made."""
        if not change.writes:
            return Receipt()
        snapshots = Snapshots(self._cache)
        # Writers take turns, so the slow part is done before this one's turn.
        for table in change.tables:
            snapshots.of(table)
        try:
            with self.database.writing() as connection:
                receipt = self._write(connection, change, snapshots, browser)
        except Conflict:
            for table in change.tables:
                self._cache.distrust(table.id)
            raise
        for write in change.writes:
            if isinstance(write, Update):
                self._cache.follow(write, snapshots.of(write.table))
            elif isinstance(write, Create):
                table = write.table
                self._cache.put(
                    CachedTable(table, options_text(table.state), snapshots.of(table), {})
                )
        return receipt

    def _write(
        self, connection: Connection, change: Change, snapshots: Snapshots, browser: str | None
    ) -> Receipt:
        # SQLite has one writer at a time.
        if self.database.shared:
            lock_in_order(connection, change)
        writer = Writer(connection, self._limits, snapshots, browser)
        for write in change.writes:
            writer.write(write)
        for table_id in writer.receipt.changed:
            self.database.announce(connection, table_id)
        return writer.receipt

    def delete_idle(self, days: int) -> int:
        """Deletes the tables not played for so many days, and returns how many there were."""
        idle = select(tables.c.id).where(tables.c.updated < now() - timedelta(days=days))
        with self.database.reading() as connection:
            found = list(connection.scalars(idle))
        deleted = 0
        for table_id in found:
            # Each has a transaction of its own, so that play goes on. Someone may have moved since.
            with self.database.writing() as connection:
                if connection.scalar(idle.where(tables.c.id == table_id).with_for_update()):
                    self._write(connection, Change(Delete(table_id)), Snapshots(self._cache), None)
                    deleted += 1
        return deleted

    def read(
        self, connection: Connection, table_id: str, token: str | None = None
    ) -> tuple[Table, Role]:
        """Returns the table and the role that the token gives."""
        check_id(table_id)
        key = _key_of(token)
        row = connection.execute(_OPEN, {"table": table_id, "token": key}).first()
        if row is None:
            raise no_such_table()
        if token is not None and row.role is None:
            raise wrong_token()
        cached = self._cache.get(table_id)
        if cached and (cached.options, cached.snapshot) != (row.options, row.snapshot):
            cached = None
        table = table_from(connection, row, cached.table.state if cached else None)
        if table.clock:
            table = replace(table, clock=table.clock.at(self.time.now()))
        roles = cached.roles_at(table.version) if cached else {}
        self._cache.put(CachedTable(table, row.options, row.snapshot, {**roles, key: row.role}))
        return table, row.role

    def log(self, connection: Connection, table: Table, since: int | None) -> list[Entry]:
        """Returns the entries made after version `since`, or else the last few."""
        if since is None:
            after = table.played - RECENT_ENTRIES
        else:
            # A later version is from before a backup was restored.
            since = since if since <= table.version else 0
            # A version adds at most one entry, which bounds the rows to look at.
            after = table.played - (table.version - since)
        rows = connection.execute(
            _ENTRIES, {"table": table.id, "after": after, "since": since or 0}
        )
        with damage_reported():
            return [entry_from(row._mapping) for row in rows]

    def undoable(self, connection: Connection, table: Table) -> list[Undoable]:
        """Returns the moves that can be undone, oldest first."""
        rows = connection.execute(
            _ENTRIES.add_columns(moves.c.before),
            {"table": table.id, "after": table.played - table.undoable, "since": 0},
        )
        with damage_reported():
            return [Undoable(entry_from(row._mapping), row.before) for row in rows]

    def open_as(self, table_id: str, token: str | None) -> tuple[Table, Role]:
        """Returns the table and the role that the token gives."""
        with self.database.reading(together=False) as connection:
            return self.read(connection, table_id, token)

    def open(self, table_id: str) -> Table:
        return self.open_as(table_id, None)[0]

    def recall(self, table_id: str, token: str | None, version: int) -> tuple[Table, Role] | None:
        """Returns the table and the token's role from the cache, if it has them at this version.

        Use it only to make an update: whatever could make it untrue raises the version or removes
        the row, and then the update is not stored.
        """
        cached, key = self._cache.get(table_id), _key_of(token)
        if cached is None or key not in cached.roles_at(version):
            return None
        return cached.table, cached.roles[key]

    def history_as(self, table_id: str, token: str | None) -> tuple[History, Role]:
        """Returns the table with its whole log, and the role that the token gives."""
        with self.database.reading() as connection:
            table, role = self.read(connection, table_id, token)
            origin = connection.scalar(select(tables.c.origin).where(tables.c.id == table_id))
            entries = self.log(connection, table, 0)
        start = None if origin is None else position_from(origin, table.state)
        return History(table, start, entries), role

    def history(self, table_id: str) -> History:
        return self.history_as(table_id, None)[0]

    def marks(self, table_ids: list[str]) -> dict[str, tuple[int, int]]:
        """Returns each table's version, and the number of its last message."""
        said = select(func.max(messages.c.number)).where(messages.c.table_id == tables.c.id)
        rows = select(tables.c.id, tables.c.version, said.scalar_subquery())
        with self.database.reading() as connection:
            return {
                table_id: (version, last or 0)
                for start in range(0, len(table_ids), _MOST_PARAMETERS)
                for table_id, version, last in connection.execute(
                    rows.where(tables.c.id.in_(table_ids[start : start + _MOST_PARAMETERS]))
                )
            }

    def awaiting_bots(self, idle_seconds: float) -> list[str]:
        """Returns the tables at which a bot has been due to move for so long."""
        since = now() - timedelta(seconds=idle_seconds)
        due = select(tables.c.id).where(tables.c.bot_to_move == true())
        with self.database.reading() as connection:
            # A clock that was set back must not leave a bot waiting.
            idle = (tables.c.updated <= since) | (tables.c.updated > now())
            return list(connection.scalars(due.where(idle)))

    def forwarded(self, table_id: str) -> str | None:
        """Returns the table to which the links to a deleted one lead, if there is one."""
        with self.database.reading(together=False) as connection:
            heir = select(forwards.c.table_id).where(forwards.c.deleted == table_id)
            found: str | None = connection.scalar(heir)
        return found


def _key_of(token: str | None) -> str:
    return "" if token is None else digest(token)
