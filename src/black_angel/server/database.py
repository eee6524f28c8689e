"""Opens the database, and brings it up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError


class DatabaseError(Exception):
    """The database cannot be opened."""


def open_database(address: str | None) -> Engine:
    """`address` is a SQLite URL or a file's path. With none, the user's data folder is used."""
    url = _url(address)
    path = Path(url.database or "")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        engine = create_engine(url, connect_args={"timeout": 30}, hide_parameters=True)
        event.listen(engine, "connect", _configure)
        event.listen(engine, "begin", _begin)
        with engine.execution_options(writing=True).begin() as connection:
            _migrate(connection)
    except OSError as error:
        raise DatabaseError(f"cannot make the folder {path.parent}: {error.strerror}") from None
    except DBAPIError as error:
        raise DatabaseError(f"cannot open the database {path}: {error.orig}") from None
    except CommandError:
        raise DatabaseError(f"the database {path} was made by a later release") from None
    return engine


def _url(address: str | None) -> URL:
    if address is None:
        address = str(user_data_path("black-angel", appauthor=False) / "games.sqlite")
    try:
        url = make_url(address) if "://" in address else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError):
        raise DatabaseError("the database URL cannot be read; try sqlite:///games.sqlite") from None
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseError("the database must be a SQLite file, such as sqlite:///games.sqlite")
    return url


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions leave out reads and migrations, so `_begin` opens them.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: Connection) -> None:
    # A writer that starts as a reader would fail, not wait, if another wrote in between.
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, "head")
