"""Ports and databases, as the command line chooses them."""

import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from black_angel.server.storage.database import DatabaseError, open_database
from tests.server.running import Server, Table
from tests.support.server import BLACK_ANGEL, PATIENCE_SECONDS

pytestmark = pytest.mark.slow


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def failure(*options):
    """The one line with which `serve` gives up."""
    command = [*BLACK_ANGEL, "serve", "--no-browser", *map(str, options)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


def test_by_default_it_passes_over_a_busy_port_and_uses_the_data_folder(tmp_path, busy_port):
    program = (
        f"from black_angel.server import serving; serving.DEFAULT_PORT = {busy_port};"
        "from black_angel.cli.main import main; main()"
    )
    home = tmp_path / "home"
    folders = dict.fromkeys(["HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"], str(home))
    command = [sys.executable, "-c", program]
    with Server(tmp_path, bare=True, command=command, env=os.environ | folders) as server:
        table = Table.make(server.client(), "human")
        assert server.port != busy_port
        (server.database,) = map(str, home.rglob("black-angel/games.sqlite"))
        assert server.sql("SELECT id FROM tables") == [(table.id,)]


def test_with_no_command_it_uses_the_database_that_the_environment_names(tmp_path):
    path = tmp_path / "games.sqlite"
    path.write_bytes(b"not a database\n" * 100)
    env = os.environ | {"BLACK_ANGEL_DATABASE": str(path)}
    done = subprocess.run(BLACK_ANGEL, env=env, capture_output=True, timeout=PATIENCE_SECONDS)
    assert f"cannot open the database {path}".encode() in done.stderr


def test_a_busy_port_that_was_asked_for_is_an_error(tmp_path, busy_port):
    line = failure("--port", busy_port, "--database", tmp_path / "games.sqlite")
    assert line.startswith(f"black-angel: cannot listen on 127.0.0.1, port {busy_port}: ")


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--limit=speed=1", "there is no limit 'speed'"),
        ("--limit=tables=0", "a whole number from 1"),
        ("--public-url=example.org/games", "with no path"),
        ("--passphrase=", "empty"),
        (f"--host={'é' * 70}", "not a host name"),
        ("--bot=nowhere:Bot", "nowhere"),
    ],
)
def test_a_bad_option_is_named(tmp_path, option, cause):
    assert cause in failure(option, "--port", 0, "--database", tmp_path / "games.sqlite")


def test_a_database_that_is_not_there_is_named_without_its_password():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{unheard.getsockname()[1]}/games"
        line = failure("--port", 0, "--database", f"postgresql://ada:secret@{place}")
    assert line.startswith(f"black-angel: cannot open the database postgresql://ada@{place}: ")
    assert "secret" not in line


def test_a_damaged_database_is_an_error_and_is_left_alone(tmp_path):
    path = tmp_path / "games.sqlite"
    path.write_bytes(b"not a database\n" * 100)
    line = failure("--port", 0, "--database", path)
    assert line == f"black-angel: cannot open the database {path}: file is not a database"
    assert path.read_bytes() == b"not a database\n" * 100


@pytest.mark.parametrize(
    "address", ["", ":memory:", "sqlite://", "sqlite:///:memory:", "mysql:///games", "://"]
)
def test_a_database_that_is_no_sqlite_file_is_refused(address):
    with pytest.raises(DatabaseError, match=r"sqlite:///games\.sqlite$"):
        open_database(address)


@pytest.mark.parametrize(
    "address",
    [
        "sqlite:///{file}?timeout=abc",
        "sqlite:///{file}?timeout=1&timeout=2",
        "sqlite:///{file}?uri=perhaps",
        "sqlite:///{file}?plugin=none",
        "sqlite://host/{file}",
        "postgresql:///games?host=127.0.0.1&port=abc",
    ],
)
def test_a_bad_part_of_a_database_url_gets_one_line(tmp_path, address):
    with pytest.raises(DatabaseError, match=r"\Athe database URL has a bad part or option: .+\Z"):
        open_database(address.format(file=tmp_path / "games.sqlite"))


def test_sqlite_is_told_to_sync_through_a_macs_drive_cache(tmp_path):
    database = open_database(str(tmp_path / "games.sqlite"))
    with closing(database), database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_two_processes_share_a_postgresql_database_in_sql_ascii(postgres, tmp_path_factory):
    url = postgres.new_database("SQL_ASCII")
    name = "Zoë 天使"
    with (
        Server(tmp_path_factory.mktemp("first"), database=url) as first,
        Server(tmp_path_factory.mktemp("second"), database=url) as second,
    ):
        table = Table.make(first.client(), "human", "human", names=[name, "Ben"])
        with second.watch(table, 1) as updates:
            assert updates.table()["seats"][0]["name"] == name
            table.post("chat", 0, text="¡Olé! 🚀").raise_for_status()
            assert updates.chat() == ["¡Olé! 🚀"]
        assert "Traceback" not in first.own_log + second.own_log


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(DatabaseError, match="cannot make the folder"):
        open_database(str(tmp_path / "file" / "games.sqlite"))


def test_a_later_releases_database_is_refused(tmp_path):
    path = tmp_path / "games.sqlite"
    open_database(str(path)).close()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(DatabaseError, match="made by a later release"):
        open_database(str(path))
