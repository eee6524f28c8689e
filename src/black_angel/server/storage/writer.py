"""Turns the writes of one change into SQL, within one transaction."""

from dataclasses import dataclass, field
from typing import assert_never

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from black_angel.content.loading import standard_pack
from black_angel.content.messages import msg
from black_angel.server.limits import Limits
from black_angel.server.storage import chat, club_results, keys, outbox, progress, record, schema
from black_angel.server.storage.database import upsert
from black_angel.server.storage.rows import Snapshots, changing_columns, entry_row
from black_angel.server.storage.schema import forwards, moves, packs, tables
from black_angel.table import changes
from black_angel.table.changes import Write
from black_angel.table.errors import Refusal, no_such_table
from black_angel.table.stored import options_text, snapshot_text
from black_angel.table.table import check_id

# The statements of every move are built once: building one takes longer than running it.
_UPDATE = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.version == bindparam("was")
)
_ADD_ENTRY = insert(moves)
_END_UNDO = (
    update(moves)
    .where(moves.c.table_id == bindparam("table"), moves.c.number > bindparam("after"))
    .values(before=None)
)


class Conflict(Exception):
    """Another change was stored first, so this one must be worked out again."""


@dataclass
class Receipt:
    """The tables that a stored change touched, by id, and the tokens that it granted, by role."""

    changed: list[str] = field(default_factory=list)
    tokens: dict[int, str] = field(default_factory=dict)


def lock(connection: Connection, table_id: str) -> None:
    """Holds off other changes to the table, without reading it, until the transaction ends."""
    check_id(table_id)
    row = select(tables.c.id).where(tables.c.id == table_id).with_for_update()
    if connection.scalar(row) is None:
        raise no_such_table()


def lock_in_order(connection: Connection, change: changes.Change) -> None:
    """Locks the rows that a change of several tables writes to, in the order of their ids.

    Some changes go from a game to its rematch and some the other way, so they could deadlock.
    """
    ids = {write.table_id for write in change.writes}
    for write in change.writes:
        if isinstance(write, changes.Delete):
            # A deletion also touches the table's rematch and the game before it.
            deleted = write.table_id
            check_id(deleted)
            linked = (tables.c.id == deleted) | (tables.c.rematch == deleted)
            for row in connection.execute(select(tables.c.id, tables.c.rematch).where(linked)):
                ids |= {row.id, row.rematch or deleted}
    if len(ids) > 1:
        rows = select(tables.c.id).where(tables.c.id.in_(ids))
        connection.execute(rows.order_by(tables.c.id).with_for_update())


class Writer:
    """Stores the writes of one change. `browser` is the asker's, which holds what is granted."""

    def __init__(
        self, connection: Connection, limits: Limits, snapshots: Snapshots, browser: str | None
    ) -> None:
        self.receipt = Receipt()
        self._connection = connection
        self._limits = limits
        self._snapshots = snapshots
        self._browser = browser

    def write(self, write: Write) -> None:
        connection, table_id = self._connection, write.table_id
        if table_id not in self.receipt.changed:
            self.receipt.changed.append(table_id)
            # Writing a table's row locks it too.
            if not isinstance(write, changes.Create | changes.Update):
                lock(connection, table_id)
        match write:
            case changes.Update():
                self._update(write)
            case changes.Create():
                self._create(write)
            case changes.Delete():
                self._delete(table_id)
            case changes.AddResult():
                record.add_result(connection, table_id, write.result)
            case changes.AddProgress():
                progress.add_for_seat(connection, write)
            case changes.AddClubResult():
                club_results.add(connection, write)
            case changes.AddChat():
                chat.add_line(connection, write, self._limits.chat_kept)
            case changes.AddNotice():
                chat.add_notice(connection, write)
            case changes.Grant():
                self.receipt.tokens[write.role] = self._grant(write)
            case changes.GrantToPlayer():
                keys.grant(connection, table_id, write.role, None, player=write.player)
            case changes.Revoke():
                keys.revoke(connection, table_id, write.role)
            case changes.CopyTokens():
                keys.copy(connection, write.source, table_id, write.roles)
            case changes.Forget():
                assert self._browser is not None
                keys.forget(connection, table_id, self._browser)
            case changes.MarkShared():
                connection.execute(update(tables).filter_by(id=table_id).values(shared=True))
            case changes.Nudged():
                chat.add_nudge(connection, write)
            case changes.Alert():
                outbox.add_alert(connection, write, self._browser)
            case changes.Withdraw():
                outbox.withdraw(connection, table_id, write.seat)
            case changes.Announce():
                outbox.add_announcement(connection, write)
            case changes.MarkWarned():
                unwarned = update(tables).where(tables.c.warning.is_not(None))
                mark = unwarned.filter_by(id=table_id, version=write.version).values(warning=None)
                if not connection.execute(mark).rowcount:
                    raise Conflict
            case _:
                assert_never(write)

    def _update(self, write: changes.Update) -> None:
        connection, was, table, entries = self._connection, write.was, write.table, write.entries
        columns = changing_columns(table, self._snapshots.of(table))
        if not connection.execute(
            _UPDATE, {"table": was.id, "was": was.version, **columns}
        ).rowcount:
            raise Conflict
        last_kept = entries[0].index - 1 if entries else table.played
        if last_kept < was.played:
            dropped = delete(moves).where(moves.c.table_id == was.id, moves.c.number > last_kept)
            connection.execute(dropped)
        if not entries:
            return
        if was.undoable and table.undoable <= len(entries):
            connection.execute(_END_UNDO, {"table": was.id, "after": was.played - was.undoable})
        before = self._snapshots.of(was) if table.undoable else None
        rows = [entry_row(table.id, e, None if n else before) for n, e in enumerate(entries)]
        connection.execute(_ADD_ENTRY, rows)

    def _create(self, write: changes.Create) -> None:
        connection, table, most = self._connection, write.table, self._limits.tables
        if connection.execute(select(func.count()).select_from(tables)).scalar_one() >= most:
            raise Refusal(429, msg("refusal-many-tables", most=str(most)))
        source = table.state.pack.source
        pack = keys.digest(source)
        if table.options.club:
            club_results.check_room(connection, table.options.club, self._limits)
        connection.execute(
            upsert(connection, packs).values(digest=pack, source=source).on_conflict_do_nothing()
        )
        connection.execute(
            insert(tables).values(
                id=table.id,
                pack=pack,
                options=options_text(table.state),
                source=table.source,
                club=table.options.club,
                table_options=table.options.model_dump_json(),
                origin=None if write.origin is None else snapshot_text(write.origin),
                **{"shared": False, **changing_columns(table, self._snapshots.of(table))},
            )
        )
        connection.execute(_ADD_ENTRY, [entry_row(table.id, e, None) for e in write.entries])

    def _delete(self, table_id: str) -> None:
        connection = self._connection
        pack, rematch = connection.execute(
            select(tables.c.pack, tables.c.rematch).where(tables.c.id == table_id)
        ).one()
        earlier = connection.scalar(select(tables.c.id).where(tables.c.rematch == table_id))
        if earlier is not None:
            skipping = {"rematch": rematch, "version": tables.c.version + 1}
            connection.execute(update(tables).where(tables.c.id == earlier).values(skipping))
            self.receipt.changed.append(earlier)
        leading_here = forwards.c.table_id == table_id
        if heir := rematch or earlier:
            connection.execute(update(forwards).where(leading_here).values(table_id=heir))
            connection.execute(insert(forwards).values(deleted=table_id, table_id=heir))
        else:
            connection.execute(delete(forwards).where(leading_here))
        for part in (moves, schema.keys, schema.messages, schema.reviews, schema.outbox):
            connection.execute(delete(part).where(part.c.table_id == table_id))
        connection.execute(delete(tables).where(tables.c.id == table_id))
        if pack != keys.digest(standard_pack().source):
            unused = ~exists().where(tables.c.pack == pack)
            connection.execute(delete(packs).where(packs.c.digest == pack, unused))

    def _grant(self, grant: changes.Grant) -> str:
        """Returns the browser's token for the role, which is made if it has none."""
        connection, table_id = self._connection, grant.table_id
        if grant.voucher and grant.voucher not in keys.roles(connection, table_id):
            raise Conflict
        rematch = select(tables.c.rematch).filter_by(id=table_id)
        if grant.before_any_rematch and connection.scalar(rematch):
            raise Conflict
        holder = None if grant.for_a_link else self._browser
        held = keys.held(connection, table_id, holder) if holder else {}
        if grant.already_held and grant.role not in held:
            raise Conflict
        return held.get(grant.role) or keys.grant(
            connection, table_id, grant.role, holder, grant.salt
        )
