"""Reads and writes tables. Every change is one transaction, on disk before it returns."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, Engine, delete, insert, select, update
from sqlalchemy.exc import DBAPIError

from black_angel.content.loading import pack_from_source
from black_angel.content.pack import Pack
from black_angel.engine.save_format import Options, Snapshot
from black_angel.engine.scoring import scores
from black_angel.engine.snapshot import options_of, restore, snapshot_of
from black_angel.engine.state import Event, State
from black_angel.server.keys import digest
from black_angel.server.refusals import Refusal, damage_reported, no_such_table, stale
from black_angel.server.schema import moves, packs, seats, tables
from black_angel.server.table import Sitter, Table

Entry = tuple[int, list[Event]]

RECENT_ENTRIES = 20


class Listing(NamedTuple):
    """`summary` is JSON text."""

    id: str
    updated: datetime
    summary: str
    sitters: list[Sitter]


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._writer = engine.execution_options(writing=True)

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        try:
            with self._writer.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise Refusal(
                503, f"nothing was changed, as it cannot be stored: {error.orig}"
            ) from None

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise Refusal(503, f"the database cannot be read: {error.orig}") from None

    def add(self, table: Table, maker: str, setup: list[Event]) -> None:
        source = table.state.pack.source
        pack = digest(source)
        with self._writing() as connection:
            if connection.scalar(select(packs.c.digest).where(packs.c.digest == pack)) is None:
                connection.execute(insert(packs).values(digest=pack, source=source))
            options = options_of(table.state).model_dump_json()
            connection.execute(
                insert(tables).values(
                    id=table.id, maker=digest(maker), pack=pack, options=options, **_columns(table)
                )
            )
            connection.execute(
                insert(seats),
                [{"table_id": table.id, "seat": n, **vars(s)} for n, s in enumerate(table.sitters)],
            )
            _add_entry(connection, table, setup, None)

    def open(self, table_id: str) -> Table:
        with self._reading() as connection:
            return _open(connection, table_id)

    def open_with_log(self, table_id: str, since: int | None) -> tuple[Table, list[Entry]]:
        """With the entries made after version `since`, or else the last few."""
        with self._reading() as connection:
            table = _open(connection, table_id)
            # A version adds at most one entry, which bounds the rows to look at.
            newest = RECENT_ENTRIES if since is None else table.version - since
            rows = connection.execute(
                select(moves.c.number, moves.c.events)
                .where(moves.c.table_id == table_id, moves.c.number > table.played - newest)
                .where(moves.c.version > (since or 0))
                .order_by(moves.c.number)
            )
            with damage_reported():
                return table, [(row.number, json.loads(row.events)) for row in rows]

    def version_of(self, table_id: str) -> int | None:
        with self._reading() as connection:
            version: int | None = connection.scalar(
                select(tables.c.version).where(tables.c.id == table_id)
            )
        return version

    def add_move(self, was: Table, now: Table, events: list[Event]) -> None:
        with self._writing() as connection:
            _advance(connection, was, now)
            if was.undoable and now.undoable <= 1:
                connection.execute(
                    update(moves)
                    .where(moves.c.table_id == now.id, moves.c.number > was.played - was.undoable)
                    .values(before=None)
                )
            before = _json(snapshot_of(was.state)) if now.undoable else None
            _add_entry(connection, now, events, before)

    def state_before(self, table: Table) -> State:
        """The position before the last move, which must be one that can be undone."""
        with self._reading() as connection:
            before = connection.scalar(
                select(moves.c.before).where(
                    moves.c.table_id == table.id, moves.c.number == table.played
                )
            )
        if before is None:
            raise stale()
        with damage_reported():
            return _restore(table.state.pack, options_of(table.state), before)

    def take_back(self, was: Table, now: Table) -> None:
        with self._writing() as connection:
            _advance(connection, was, now)
            connection.execute(
                delete(moves).where(moves.c.table_id == now.id, moves.c.number > now.played)
            )

    def remove(self, table_id: str, maker: str) -> None:
        with self._writing() as connection:
            own = (tables.c.id == table_id) & (tables.c.maker == digest(maker))
            if connection.scalar(select(tables.c.id).where(own)) is None:
                raise no_such_table()
            connection.execute(delete(moves).where(moves.c.table_id == table_id))
            connection.execute(delete(seats).where(seats.c.table_id == table_id))
            connection.execute(delete(tables).where(own))

    def made_by(self, maker: str, table_id: str | None = None) -> list[Listing]:
        """The summaries of a maker's tables, or of one of them, latest first."""
        own = tables.c.maker == digest(maker)
        if table_id is not None:
            own &= tables.c.id == table_id
        sitters = defaultdict(list)
        with self._reading() as connection:
            for seat in connection.execute(
                select(seats).join(tables).where(own).order_by(seats.c.seat)
            ):
                sitters[seat.table_id].append(Sitter(seat.kind, seat.name, seat.token))
            rows = connection.execute(
                select(tables.c.id, tables.c.summary, tables.c.updated)
                .where(own)
                .order_by(tables.c.updated.desc())
            )
            return [
                Listing(id, updated.replace(tzinfo=UTC), summary, sitters[id])
                for id, summary, updated in rows
            ]

    def awaiting_bots(self) -> list[str]:
        with self._reading() as connection:
            return list(connection.scalars(select(tables.c.id).where(tables.c.bot_to_move)))


def _restore(pack: Pack, options: Options, snapshot: str) -> State:
    return restore(pack, options, Snapshot.model_validate_json(snapshot))


def _open(connection: Connection, table_id: str) -> Table:
    row = connection.execute(
        select(tables, packs.c.source).join(packs).where(tables.c.id == table_id)
    ).first()
    if row is None:
        raise no_such_table()
    sitters = connection.execute(
        select(seats.c.kind, seats.c.name, seats.c.token)
        .where(seats.c.table_id == table_id)
        .order_by(seats.c.seat)
    )
    seated = [Sitter(*sitter) for sitter in sitters]
    with damage_reported():
        options = Options.model_validate_json(row.options)
        state = _restore(pack_from_source(row.source), options, row.snapshot)
        if len(seated) != state.seats:
            raise ValueError("a seat is missing")
    return Table(table_id, seated, state, row.version, row.played, row.undoable, row.undo_seat)


def _columns(table: Table) -> dict[str, object]:
    state = table.state
    summary = {
        "advanced": state.advanced,
        "hal_start": state.hal_start or None,
        "current_seat": table.current_seat,
        "is_over": table.current_seat is None,
        "scores": scores(state),
        "advances": state.advances,
        "advances_to_spes": state.space.advances_to_spes(),
    }
    return {
        "snapshot": _json(snapshot_of(state)),
        "summary": _json(summary),
        "version": table.version,
        "played": table.played,
        "undoable": table.undoable,
        "undo_seat": table.undo_seat,
        "bot_to_move": table.bot_to_move,
        "updated": datetime.now(UTC).replace(tzinfo=None),
    }


def _advance(connection: Connection, was: Table, now: Table) -> None:
    """Of two changes to one version, only the first is taken."""
    changed = connection.execute(
        update(tables)
        .where(tables.c.id == was.id, tables.c.version == was.version)
        .values(**_columns(now))
    )
    if not changed.rowcount:
        raise stale()


def _add_entry(
    connection: Connection, table: Table, events: list[Event], before: str | None
) -> None:
    connection.execute(
        insert(moves).values(
            table_id=table.id,
            number=table.played,
            version=table.version,
            events=_json(events),
            before=before,
        )
    )
