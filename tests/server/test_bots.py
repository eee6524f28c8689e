"""Bots think in worker processes, and no failure of theirs stops a game."""

import json

import pytest

from tests.server.rigged_server import Rigged
from tests.server.running import Server, Table, reason
from tests.support.server import eventually

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def rigged(tmp_path_factory):
    with Rigged(tmp_path_factory.mktemp("rigged")) as server:
        yield server


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ("raise", "out of ideas"),
        ("illegal", "'fly to the moon' is not a move"),
        ("nothing", "it made no move"),
        ("nonsense", "TypeError"),
        ("die", "BrokenWorkerProcess"),
    ],
)
def test_a_bot_that_fails_is_replaced_for_that_move(rigged, order, cause):
    table = rigged.table_with(expert=order)
    assert table.decision()["played"] > 0
    assert rigged.asked()[:2] == ["expert", "normal"]
    assert set(rigged.asked()[2:]) <= {"expert"}
    (line,) = rigged.news()
    assert "The bot expert failed" in line
    assert cause in line
    (notice,) = eventually(lambda: rigged.notices(table))
    assert notice.endswith("seat (expert) failed, so a simpler one (normal) moved instead.")


def test_when_every_bot_fails_a_random_move_is_played(rigged):
    table = rigged.table_with(expert="raise", normal="illegal", easy="nothing")
    assert table.decision()["played"] > 0
    assert rigged.asked()[:3] == ["expert", "normal", "easy"]
    assert len(rigged.news()) == 3
    (notice,) = eventually(lambda: rigged.notices(table))
    assert "(expert) failed, so a simpler one (random) moved" in notice


def test_a_bot_that_fails_at_every_move_is_told_of_once_in_a_while(tmp_path):
    (tmp_path / "mine.py").write_text("class Mute:\n    def choose(self, game):\n        pass\n")
    with Server(tmp_path, "--bot", "mine:Mute", cwd=tmp_path) as server:
        table = Table.make(server.client(), "Mute", "human", names=["Bolt"])
        decisions = table.play_on(lambda moves: moves[-1])
        told = ["The bot in Bolt's seat (Mute) failed, so a simpler one (normal) moved instead."]

        def fail_twice():
            wanted = server.log.count("Mute failed") + 2
            while server.log.count("Mute failed") < wanted:
                next(decisions)

        with server.watch(table, 1) as watcher:
            fail_twice()
            assert watcher.chat() == told
        assert server.sql("SELECT text FROM messages") == [tuple(told)]
        server.sql("UPDATE messages SET time = '2020-01-01 00:00:00.000000'")
        fail_twice()
        assert server.sql("SELECT text FROM messages") == [tuple(told)] * 2


def test_a_hosts_bot_that_exits_stops_nothing_and_its_line_is_logged(tmp_path):
    source = "class Quits:\n    def choose(self, game):\n        raise SystemExit(3)\n"
    (tmp_path / "mine.py").write_text(source)
    with Server(tmp_path, "--bot", "mine:Quits", cwd=tmp_path) as server:
        table = Table.make(server.client(), "Quits")
        assert eventually(lambda: table.seen_by(None)["played"])
        assert "Quits failed, and is replaced: SystemExit: 3 (mine.py, line 3)" in server.log


def test_a_bot_that_overruns_is_replaced(tmp_path):
    with Rigged(tmp_path, "bot_seconds=2") as server:
        table = server.table_with(expert="wait")
        assert eventually(lambda: table.seen_by(None)["played"])
        assert "The bot expert took over 2 s" in server.news()[0]
        (notice,) = eventually(lambda: server.notices(table))
        assert "(expert) took too long, so a simpler one (normal) moved" in notice


def test_no_new_work_is_taken_while_the_bots_have_their_limit(tmp_path):
    with Rigged(tmp_path, "bot_queue=1") as server:
        table = server.table_with(expert="wait")
        eventually(server.waiting.exists)
        refused = table.client.post("/api/tables", json={"seats": ["human", "easy"]})
        assert "limit of 1 jobs" in reason(refused, 429)
        assert Table.make(table.client, "human").decision()
        server.waiting.unlink()
        table.decision()
        assert Table.make(table.client, "human", "easy").decision()


def test_a_move_chosen_for_a_seat_that_was_taken_back_meanwhile_is_dropped(rigged):
    table = Table.make(rigged.client(), "human")
    (rigged.folder / "easy").write_text("wait")
    table.client.put(f"{table.path}/seats/0/bot", json={"bot": "easy"})
    eventually(rigged.waiting.exists)
    version = table.seen_by(0)["version"]
    assert "a bot is playing" in reason(table.post("moves", 0, version=version, move="pass"), 403)
    table.client.delete(f"{table.path}/seats/0/bot")
    rigged.waiting.unlink()
    assert rigged.table_with().decision()["played"] > 0
    assert table.decision()["played"] == 0


def test_requests_are_answered_while_a_bot_thinks(rigged):
    table = rigged.table_with(expert="wait")
    eventually(rigged.waiting.exists)
    other = Table.make(rigged.client(), "human")
    assert other.play(other.decision(), "sequence-b")["version"] == 2
    with rigged.watch(table) as watcher:
        assert watcher.table()["version"] == 1
        rigged.waiting.unlink()
        assert watcher.table()["version"] > 1
    assert table.decision()["seat"] == 1


def test_a_bot_is_handed_a_sample_and_not_the_true_game(rigged):
    table = rigged.table_with(expert="wait")
    eventually(rigged.waiting.exists)
    handed = json.loads((rigged.folder / "sample").read_text("utf-8"))["snapshot"]
    ((stored,),) = rigged.sql("SELECT snapshot FROM tables WHERE id = :id", id=table.id)
    rigged.waiting.unlink()
    table.decision()
    true = json.loads(stored)
    assert handed["players"][0] == true["players"][0]
    assert handed["key"] != true["key"]
    assert handed["mission_decks"] != true["mission_decks"]


def test_an_interrupted_turn_resumes_after_a_restart(rigged):
    table = rigged.table_with(expert="wait")
    eventually(rigged.waiting.exists)
    rigged.restart()
    rigged.waiting.unlink()
    assert table.decision()["played"] > 0
