"""Reads and writes games. Every change is one transaction, on disk before it returns."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, true, update
from sqlalchemy.dialects import postgresql, sqlite

from black_angel.content.loading import standard_pack
from black_angel.engine.recording import move_of
from black_angel.engine.saves.format import SeatPart
from black_angel.engine.saves.serialization import Saved, write_save
from black_angel.engine.saves.snapshot import options_of
from black_angel.engine.state import State
from black_angel.game import Game, game_from
from black_angel.server.refusals import Stale, damage_reported, no_such_table, wrong_token
from black_angel.server.storage import record
from black_angel.server.storage.database import Database, now
from black_angel.server.storage.in_play import InPlay, Kept
from black_angel.server.storage.keys import digest
from black_angel.server.storage.rows import (
    OPENED,
    changing_columns,
    entry_row,
    position_from,
    snapshot_text,
    table_from,
)
from black_angel.server.storage.schema import (
    forwards,
    keys,
    messages,
    moves,
    packs,
    reviews,
    tables,
)
from black_angel.server.table import Entry, Moved, Table, check_id

RECENT_ENTRIES = 20
_MOST_PARAMETERS = 900

# The statements of every move are built once: building one takes longer than running it.
_OPEN = (
    select(*(column for column in tables.c if column.name in OPENED), keys.c.role)
    .outerjoin(keys, (keys.c.table_id == tables.c.id) & (keys.c.token == bindparam("token")))
    .where(tables.c.id == bindparam("table"))
)
_ADVANCE = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.version == bindparam("was")
)
_ADD_ENTRY = insert(moves)
_END_UNDO = (
    update(moves)
    .where(moves.c.table_id == bindparam("table"), moves.c.number > bindparam("after"))
    .values(before=None)
)
_ENTRIES = (
    select(moves.c.number, moves.c.version, moves.c.by_bot, moves.c.events)
    .where(moves.c.table_id == bindparam("table"), moves.c.number > bindparam("after"))
    .where(moves.c.version > bindparam("since"))
    .order_by(moves.c.number)
)


class Store:
    """A method that takes a connection works within the caller's transaction."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._in_play = InPlay()

    def read(
        self, connection: Connection, table_id: str, token: str | None = None
    ) -> tuple[Table, int | None]:
        """With the token's role."""
        check_id(table_id)
        key = _key_of(token)
        row = connection.execute(_OPEN, {"table": table_id, "token": key}).first()
        if row is None:
            raise no_such_table()
        if token is not None and row.role is None:
            raise wrong_token()
        kept = self._in_play.get(table_id)
        if kept and (kept.options, kept.snapshot) != (row.options, row.snapshot):
            kept = None
        table = table_from(connection, row, kept.table.state if kept else None)
        roles = kept.roles_at(table.version) if kept else {}
        self._in_play.keep(Kept(table, row.options, row.snapshot, {**roles, key: row.role}))
        return table, row.role

    def log(self, connection: Connection, table: Table, since: int | None) -> list[Entry]:
        """The entries made after version `since`, or else the last few."""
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
            return [Entry(r.number, r.version, r.by_bot, json.loads(r.events)) for r in rows]

    def open_as(self, table_id: str, token: str | None) -> tuple[Table, int | None]:
        with self.database.reading(together=False) as connection:
            return self.read(connection, table_id, token)

    def recall(
        self, table_id: str, token: str | None, version: int
    ) -> tuple[Table, int | None] | None:
        """As `open_as`, with no read, if this process has seen the token at that version.

        That is safe only before `add_move`: whatever could make it untrue raises the version, or
        removes the row, and then the move is not stored.
        """
        kept, key = self._in_play.get(table_id), _key_of(token)
        return (kept.table, kept.roles[key]) if kept and key in kept.roles_at(version) else None

    def open(self, table_id: str) -> Table:
        return self.open_as(table_id, None)[0]

    def entries(self, table_id: str) -> list[Entry]:
        with self.database.reading() as connection:
            return self.log(connection, self.read(connection, table_id)[0], 0)

    def _saved(self, connection: Connection, table: Table) -> Saved:
        origin = connection.scalar(select(tables.c.origin).where(tables.c.id == table.id))
        entries = self.log(connection, table, 0)
        with damage_reported():
            history = [move_of(entry.events) for entry in entries[1:]]
        start = None if origin is None else position_from(origin, table.state)
        return Saved(table.state, start, history, None)

    def exported(self, connection: Connection, table: Table) -> str:
        """A save, which has every secret of the game, and no token or chat."""
        seats = [
            SeatPart.model_construct(
                name=s.name, bot=None if s.is_person else s.kind, resigned=s.resigned
            )
            for s in table.sitters
        ]
        return write_save(self._saved(connection, table)._replace(seats=seats))

    def game_of(self, table_id: str) -> Game:
        with self.database.reading() as connection:
            return game_from(self._saved(connection, self.read(connection, table_id)[0]))

    def state_before(self, table: Table) -> State:
        """The position before the last move, which must be one that can be undone."""
        with self.database.reading() as connection:
            before = connection.scalar(
                select(moves.c.before).where(
                    moves.c.table_id == table.id, moves.c.number == table.played
                )
            )
        if before is None:
            raise Stale
        return position_from(before, table.state)

    def count(self, connection: Connection) -> int:
        return connection.execute(select(func.count()).select_from(tables)).scalar_one()

    def has(self, connection: Connection, table_id: str) -> bool:
        return bool(connection.scalar(select(exists().where(tables.c.id == table_id))))

    def marks(self, table_ids: list[str]) -> dict[str, tuple[int, int]]:
        """Each table's version, and the number of its last message."""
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
        """The tables at which a bot has been due to move for so long."""
        since = now() - timedelta(seconds=idle_seconds)
        due = select(tables.c.id).where(tables.c.bot_to_move == true())
        with self.database.reading() as connection:
            # A clock that was set back must not leave a bot waiting.
            idle = (tables.c.updated <= since) | (tables.c.updated > now())
            return list(connection.scalars(due.where(idle)))

    def add(
        self, connection: Connection, table: Table, origin: State | None, entries: list[Entry]
    ) -> None:
        source = table.state.pack.source
        pack = digest(source)
        options, snapshot = options_of(table.state).model_dump_json(), snapshot_text(table.state)
        dialect = postgresql if self.database.shared else sqlite
        connection.execute(
            dialect.insert(packs).values(digest=pack, source=source).on_conflict_do_nothing()
        )
        connection.execute(
            insert(tables).values(
                id=table.id,
                pack=pack,
                options=options,
                source=table.source,
                table_options=table.options.model_dump_json(),
                origin=None if origin is None else snapshot_text(origin),
                **{"shared": False, **changing_columns(table, snapshot)},
            )
        )
        connection.execute(_ADD_ENTRY, [entry_row(table.id, entry, None) for entry in entries])
        self._in_play.keep(Kept(table, options, snapshot, {}))

    @contextmanager
    def changing(self, was: Table, table: Table) -> Iterator[Connection]:
        """Stores the table, with all that the block writes. Of two changes to one version, only
        the first is taken, and the second raises Stale."""
        snapshot = self._snapshot(table)
        with self.database.writing() as connection:
            self.advance(connection, was, table, snapshot)
            yield connection
        self._in_play.follow(was, table, snapshot)

    def advance(self, connection: Connection, was: Table, table: Table, snapshot: str = "") -> None:
        """Writes the table's row, or raises Stale if it is no longer as it was."""
        columns = changing_columns(table, snapshot or self._snapshot(table))
        if not connection.execute(
            _ADVANCE, {"table": was.id, "was": was.version, **columns}
        ).rowcount:
            raise Stale
        self.database.announce(connection, table.id)

    def _snapshot(self, table: Table) -> str:
        kept = self._in_play.get(table.id)
        if kept and kept.table.state is table.state:
            return kept.snapshot
        return snapshot_text(table.state)

    def add_move(self, was: Table, moved: Moved) -> None:
        table = moved.table
        before = self._snapshot(was) if table.undoable else None
        with self.changing(was, table) as connection:
            if was.undoable and table.undoable <= 1:
                connection.execute(_END_UNDO, {"table": was.id, "after": was.played - was.undoable})
            connection.execute(_ADD_ENTRY, entry_row(table.id, moved.entry, before))
            if table.is_over:
                record.add_result(connection, table)

    def take_back(self, was: Table, table: Table) -> None:
        with self.changing(was, table) as connection:
            connection.execute(
                delete(moves).where(moves.c.table_id == table.id, moves.c.number > table.played)
            )

    def mark_shared(self, connection: Connection, table_id: str) -> None:
        connection.execute(update(tables).where(tables.c.id == table_id).values(shared=True))

    def replace_log(self, connection: Connection, table_id: str, entries: list[Entry]) -> None:
        connection.execute(delete(moves).where(moves.c.table_id == table_id))
        connection.execute(_ADD_ENTRY, [entry_row(table_id, entry, None) for entry in entries])

    def forwarded(self, table_id: str) -> str | None:
        """Returns the table to which the links to a deleted one lead, if there is one."""
        with self.database.reading(together=False) as connection:
            heir = select(forwards.c.table_id).where(forwards.c.deleted == table_id)
            found: str | None = connection.scalar(heir)
        return found

    def lock(self, connection: Connection, table_id: str) -> None:
        """Holds off other changes to the table, without reading it, until the transaction ends."""
        check_id(table_id)
        row = select(tables.c.id).where(tables.c.id == table_id).with_for_update()
        if connection.scalar(row) is None:
            raise no_such_table()

    def remove(self, connection: Connection, table_id: str) -> str | None:
        """Deletes a table. Returns the one that it was a rematch of, which has changed too."""
        pack, rematch = connection.execute(
            select(tables.c.pack, tables.c.rematch).where(tables.c.id == table_id)
        ).one()
        earlier: str | None = connection.scalar(
            select(tables.c.id).where(tables.c.rematch == table_id)
        )
        if earlier is not None:
            skipping = {"rematch": rematch, "version": tables.c.version + 1}
            connection.execute(update(tables).where(tables.c.id == earlier).values(skipping))
            self.database.announce(connection, earlier)
        leading_here = forwards.c.table_id == table_id
        if heir := rematch or earlier:
            connection.execute(update(forwards).where(leading_here).values(table_id=heir))
            connection.execute(insert(forwards).values(deleted=table_id, table_id=heir))
        else:
            connection.execute(delete(forwards).where(leading_here))
        for part in (moves, keys, messages, reviews):
            connection.execute(delete(part).where(part.c.table_id == table_id))
        connection.execute(delete(tables).where(tables.c.id == table_id))
        if pack != digest(standard_pack().source):
            unused = ~exists().where(tables.c.pack == pack)
            connection.execute(delete(packs).where(packs.c.digest == pack, unused))
        self.database.announce(connection, table_id)
        return earlier

    def remove_idle(self, days: int) -> int:
        """Each in a transaction of its own, so that play goes on. It says how many there were."""
        idle = select(tables.c.id).where(tables.c.updated < now() - timedelta(days=days))
        with self.database.reading() as connection:
            found = list(connection.scalars(idle))
        removed = 0
        for table_id in found:
            with self.database.writing() as connection:
                # Someone may have moved meanwhile.
                if connection.scalar(idle.where(tables.c.id == table_id).with_for_update()):
                    self.remove(connection, table_id)
                    removed += 1
        return removed


def _key_of(token: str | None) -> str:
    return "" if token is None else digest(token)
