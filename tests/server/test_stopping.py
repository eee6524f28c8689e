"""However it is asked to stop, the server leaves one SQLite file with every game in it."""

import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from black_angel.server.storage.database import open_database
from black_angel.table.errors import Refusal
from tests.server.running import Server, Table
from tests.support.processes import AS_IN_A_TERMINAL
from tests.support.server import BLACK_ANGEL, PATIENCE_SECONDS, eventually

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals"),
]

# As Windows does: it calls the handler in a new thread, and ends the process when that returns.
WITH_A_CONSOLE = """
import os, signal, threading
from black_angel.cli.main import main
from black_angel.server.stopping import OrderlyStop

def close_console(stop):
    stop.on_console_event(2)
    os._exit(0)

def enter(stop, enter=OrderlyStop.__enter__):
    closing = threading.Thread(target=close_console, args=[stop])
    signal.signal(signal.SIGUSR1, lambda *_: closing.start())
    return enter(stop)

OrderlyStop.__enter__ = enter
main()
"""
# It is stopped just after the table is deleted, with the database still open.
DELETE_AND_BE_STOPPED = """
import signal
from black_angel.cli import delete, main

delete.messages.print = lambda _: signal.raise_signal(signal.SIGTERM)
main.main()
"""


# A test run that was started in the background passes on to its children that Ctrl+C is ignored.
MAIN = "from black_angel.cli.main import main; main()"
IN_A_TERMINAL = [sys.executable, "-c", AS_IN_A_TERMINAL + MAIN]


def files_in(folder):
    return [path.name for path in folder.glob("games.sqlite*")]


def tables_in_a_copy(folder):
    copy = shutil.copy(folder / "games.sqlite", folder / "copy.sqlite")
    with closing(sqlite3.connect(copy)) as database:
        return {table_id for (table_id,) in database.execute("SELECT id FROM tables")}


def three_tables(server):
    return {Table.make(server.client(), "human").id for _ in range(3)}


def refuses_connections(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.port)) != 0


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", -15), ("SIGHUP", -1), ("SIGINT", 0)])
def test_a_signal_leaves_one_whole_file(tmp_path, name, status):
    with Server(tmp_path, command=IN_A_TERMINAL) as server:
        made = three_tables(server)
        server.process.send_signal(getattr(signal, name))
        assert server.process.wait(PATIENCE_SECONDS) == status
    assert (files_in(tmp_path), tables_in_a_copy(tmp_path)) == (["games.sqlite"], made)
    assert len(server.log.splitlines()) == 1, server.log


def test_a_second_ctrl_c_with_a_request_under_way_leaves_one_whole_file(tmp_path):
    with (
        Server(tmp_path, command=IN_A_TERMINAL) as server,
        socket.create_connection(("127.0.0.1", server.port)) as slow,
    ):
        slow.sendall(b"POST /api/tables HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 9\r\n\r\n{")
        made = three_tables(server)
        server.process.send_signal(signal.SIGINT)
        eventually(lambda: refuses_connections(server))
        server.process.send_signal(signal.SIGINT)
        server.process.wait(PATIENCE_SECONDS)
    assert (files_in(tmp_path), tables_in_a_copy(tmp_path)) == (["games.sqlite"], made)
    assert "Traceback" not in server.log


def test_the_handler_of_a_closing_console_returns_only_when_the_file_is_whole(tmp_path):
    with Server(tmp_path, command=[sys.executable, "-c", WITH_A_CONSOLE]) as server:
        made = three_tables(server)
        server.process.send_signal(signal.SIGUSR1)
        server.process.wait(PATIENCE_SECONDS)
    assert (files_in(tmp_path), tables_in_a_copy(tmp_path)) == (["games.sqlite"], made)


def test_under_nohup_a_closed_terminal_does_not_stop_it(tmp_path):
    with Server(tmp_path, command=["nohup", *BLACK_ANGEL]) as server:
        server.process.send_signal(signal.SIGHUP)
        three_tables(server)
        server.process.terminate()
        # It ends by the first signal that it heeded.
        assert server.process.wait(PATIENCE_SECONDS) == -signal.SIGTERM


def test_another_command_that_is_stopped_leaves_one_whole_file(tmp_path):
    with Server(tmp_path) as killed:
        made = three_tables(killed)
    assert "games.sqlite-wal" in files_in(tmp_path)
    arguments = ["delete", "--idle-days", "1", "--database", killed.database]
    done = subprocess.run([sys.executable, "-c", DELETE_AND_BE_STOPPED, *arguments])
    assert done.returncode == -signal.SIGTERM
    assert (files_in(tmp_path), tables_in_a_copy(tmp_path)) == (["games.sqlite"], made)


def test_the_file_is_whole_though_another_program_has_it_open(tmp_path):
    with Server(tmp_path) as server, closing(sqlite3.connect(tmp_path / "games.sqlite")) as other:
        other.execute("SELECT id FROM tables").fetchall()
        made = three_tables(server)
        server.process.terminate()
        server.process.wait(PATIENCE_SECONDS)
        assert tables_in_a_copy(tmp_path) == made


def test_nothing_is_written_once_the_database_is_closed(tmp_path):
    database = open_database(str(tmp_path / "games.sqlite"))
    database.close()
    with pytest.raises(Refusal, match="stopping"), database.writing():
        pass
    assert files_in(tmp_path) == ["games.sqlite"]
