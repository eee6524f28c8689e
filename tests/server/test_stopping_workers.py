"""However the server is stopped, and whatever its workers are doing, they end without a word."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.rigged_server import Rigged
from tests.server.running import Table, finished_game, reason
from tests.support.processes import (
    is_importing,
    leaving_nothing,
    needs_linux,
    needs_process_groups,
    press_ctrl_c,
    workers_of,
)
from tests.support.server import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def rigged(tmp_path):
    with Rigged(tmp_path, "bot_workers=3") as server:
        yield server


def said_after_starting(server):
    return server.log.splitlines()[1:]


@needs_process_groups
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_a_stop_during_a_review_and_a_bots_turn_prints_nothing(rigged, stop):
    thinking = rigged.table_with(expert="loop")
    eventually(rigged.waiting.exists)
    over = Table.load(rigged.client(), finished_game(2))
    eventually(
        lambda: over.client.get(f"{over.path}/review", headers=over.headers(0)).json()["done"]
    )
    with leaving_nothing(rigged.process):
        os.killpg(rigged.process.pid, getattr(signal, stop))
    assert said_after_starting(rigged) == []
    assert rigged.notices(thinking) == []


@needs_process_groups
def test_ctrl_c_while_a_worker_starts_prints_nothing(rigged):
    rigged.table_with()
    eventually(lambda: any(map(is_importing, workers_of(rigged.process))))
    with leaving_nothing(rigged.process):
        press_ctrl_c(rigged.process)
    assert said_after_starting(rigged) == []


@needs_process_groups
def test_a_hint_that_ctrl_c_cuts_short_is_told_why(rigged):
    table = Table.make(rigged.client(), "human")
    (rigged.folder / "hint").touch()
    with ThreadPoolExecutor() as thread:
        asked = thread.submit(table.post, "hint", 0, version=table.decision()["version"])
        eventually(rigged.waiting.exists)
        with leaving_nothing(rigged.process):
            press_ctrl_c(rigged.process)
        assert reason(asked.result(), 503) == "the server is stopping"
    # uvicorn says in one line that it did not wait.
    assert len(said_after_starting(rigged)) <= 1


@pytest.mark.parametrize("order", ["loop", pytest.param("loop in C", marks=needs_linux)])
def test_a_looping_bot_does_not_outlive_a_killed_server(tmp_path, order):
    with Rigged(tmp_path, "bot_seconds=3600") as server:
        server.table_with(expert=order)
        eventually(server.waiting.exists)
        with leaving_nothing(server.process):
            server.process.kill()
        assert said_after_starting(server) == []
