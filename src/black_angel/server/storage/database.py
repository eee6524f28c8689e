"""Opens SQLite or PostgreSQL, brings it up to date, and lends transactions."""

import json
import logging
import os
import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from black_angel.content.messages import msg
from black_angel.server.errors import stopping
from black_angel.table.errors import Refusal

log = logging.getLogger(__name__)

CHANNEL = "black_angel"

_POSTGRES = ("postgresql", "postgres", "postgresql+psycopg")
_WAIT_SECONDS = 10
# Without these, a connection that dies in silence is waited on for many minutes.
_PATIENCE = {
    "connect_timeout": str(_WAIT_SECONDS),
    "keepalives_idle": str(_WAIT_SECONDS),
    "tcp_user_timeout": str(_WAIT_SECONDS * 1000),
}
# Any number will do, if every process uses the same.
_MIGRATION_LOCK = 0xB1AC_A6E1


class DatabaseError(Exception):
    """The database cannot be opened."""


def now() -> datetime:
    """Returns the time as it is stored: in UTC, with no zone."""
    return datetime.now(UTC).replace(tzinfo=None)


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """Returns an INSERT that can say what to do on a conflict."""
    is_postgres = connection.dialect.name == "postgresql"
    return postgresql.insert(table) if is_postgres else sqlite.insert(table)


class Database:
    """An open database. A `shared` one is PostgreSQL, which other processes may be using too."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name == "postgresql"
        self.process = secrets.token_hex(8)
        self._reader = engine
        if self.shared:
            self._reader = engine.execution_options(isolation_level="REPEATABLE READ")
        # SQLite's own writers wait for each other by sleeping, which is slow and unfair.
        self._turn: AbstractContextManager[object] = (
            nullcontext() if self.shared else threading.Lock()
        )
        self._closed = False

    def close(self) -> None:
        """Waits for a write that is under way, and leaves all of a SQLite database in its file."""
        with self._turn:
            self._closed = True
            if not self.shared:
                self._empty_the_log()
            self.engine.dispose()

    def _empty_the_log(self) -> None:
        # SQLite does this by itself only as its last connection closes, and others may be open.
        try:
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        except (DBAPIError, PoolTimeout) as error:
            log.warning("Keep the -wal file with the database, as it has moves: %s", _cause(error))

    def _connect(self, engine: Engine) -> Connection:
        if self._closed:
            raise stopping()
        return engine.connect()

    @contextmanager
    def reading(self, together: bool = True) -> Iterator[Connection]:
        """Lends a connection. Statements that are read `together` see one moment's data."""
        try:
            with self._connect(self._reader if together else self.engine) as connection:
                if together:
                    self._begin(connection, "BEGIN")
                yield connection
        except (DBAPIError, PoolTimeout) as error:
            raise Refusal(503, msg("refusal-cannot-read", cause=self._told(error))) from None

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Lends one transaction, which is on disk when the block ends."""
        committing = False
        try:
            with self._turn, self._connect(self.engine) as connection, connection.begin():
                # A writer that starts as a reader would fail, not wait, if another wrote between.
                self._begin(connection, "BEGIN IMMEDIATE")
                yield connection
                committing = True
        except (DBAPIError, PoolTimeout) as error:
            if committing and isinstance(error, DBAPIError) and error.connection_invalidated:
                raise Refusal(503, msg("refusal-database-lost")) from None
            cause = self._told(error)
            raise Refusal(503, msg("refusal-cannot-store", cause=cause)) from None

    def _told(self, error: DBAPIError | PoolTimeout) -> str:
        """Returns the cause for the user. Only the log may name the database's host and user."""
        if self.shared and isinstance(error, DBAPIError) and error.statement is None:
            log.warning("The database failed: %s", _cause(error))
            return "the database does not answer"
        return _cause(error)

    def _begin(self, connection: Connection, statement: str) -> None:
        if not self.shared:
            connection.exec_driver_sql(statement)

    def announce(self, connection: Connection, table_id: str, **news: object) -> None:
        """Tells the other processes, if and when the transaction commits."""
        if self.shared:
            note = json.dumps({"process": self.process, "table": table_id, **news})
            connection.execute(select(func.pg_notify(CHANNEL, note)))


def _cause(error: DBAPIError | PoolTimeout) -> str:
    """Returns the error's first line. PostgreSQL's later ones may quote the row."""
    return str(error.orig).partition("\n")[0] if isinstance(error, DBAPIError) else "it is too busy"


def open_database(address: str | None, create: bool = True) -> Database:
    """Opens a database by URL or SQLite path, or else the one in the user's data folder."""
    url = _url(address)
    name = url.database if url.drivername == "sqlite" else _without_secrets(url)
    if not create and url.drivername == "sqlite" and not os.path.isfile(url.database or ""):
        raise DatabaseError(f"there is no database {name}")
    try:
        engine = _sqlite(url) if url.drivername == "sqlite" else _postgres(url)
    except (ArgumentError, ValueError, TypeError) as error:
        cause = str(error).partition("\n")[0]
        raise DatabaseError(f"the database URL has a bad part or option: {cause}") from None
    try:
        _migrate(engine)
    except DBAPIError as error:
        raise DatabaseError(f"cannot open the database {name}: {_cause(error)}") from None
    except CommandError:
        raise DatabaseError(f"the database {name} was made by a later release") from None
    finally:
        engine.dispose()
    return Database(engine)


def _without_secrets(url: URL) -> str:
    return str(URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def _url(address: str | None) -> URL:
    if address is None:
        address = str(user_data_path("black-angel", appauthor=False) / "games.sqlite")
    try:
        url = make_url(address) if "://" in address else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError):
        raise DatabaseError("the database URL cannot be read; try sqlite:///games.sqlite") from None
    if url.drivername in _POSTGRES:
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseError(
            "the database must be postgresql://… or a SQLite file, such as sqlite:///games.sqlite"
        )
    return url


def _sqlite(url: URL) -> Engine:
    folder = Path(url.database or "").parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DatabaseError(f"cannot make the folder {folder}: {error.strerror}") from None
    engine = create_engine(
        url, connect_args={"timeout": _WAIT_SECONDS}, hide_parameters=True, pool_size=16
    )
    event.listen(engine, "connect", _configure)
    return engine


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions leave out reads and migrations, so we begin them.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS, an ordinary sync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")


def _postgres(url: URL) -> Engine:
    if find_spec("psycopg") is None:
        raise DatabaseError('PostgreSQL needs an extra: in a clone, run pip install ".[postgres]"')
    return create_engine(
        # In the URL, from which the relay connects too. A cluster in SQL_ASCII would send bytes.
        url.set(query={**_PATIENCE, **url.query, "client_encoding": "utf8"}),
        hide_parameters=True,
        pool_pre_ping=True,
        pool_timeout=_WAIT_SECONDS,
    )


def _migrate(engine: Engine) -> None:
    """Brings the database up to date, in one transaction and one process at a time."""
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            # SQLite alters a table by copying it and dropping the old one, which others refer to.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config = Config(attributes={"connection": connection})
        folder = str(Path(__file__).parent / "migrations")
        config.set_main_option("script_location", folder.replace("%", "%%"))
        command.upgrade(config, "head")
