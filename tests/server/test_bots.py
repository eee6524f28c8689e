"""Bots think in worker processes, and no failure of theirs stops a game."""

import json
import sys

import pytest

from tests.server.running import Server, Table, reason
from tests.support.server import PATIENCE_SECONDS, eventually


class Rigged(Server):
    def __init__(self, folder, limit=f"bot_seconds={PATIENCE_SECONDS}"):
        program = "from tests.server.rigged import main; main()"
        command = [sys.executable, "-c", program, str(folder)]
        super().__init__(folder, "--limit", limit, command=command)
        self.waiting = folder / "waiting"

    def __exit__(self, *exception):
        self.waiting.unlink(missing_ok=True)
        super().__exit__(*exception)

    def table_with(self, **orders):
        """A table at which `expert` moves first, once each bot has its orders."""
        (self.folder / "asked").write_text("")
        for kind, order in orders.items():
            (self.folder / kind).write_text(order)
        self._earlier = len(self.log)
        while True:
            table = Table.make(self.client(), "expert", "human")
            state = table.seen_by(None)
            if state["played"] or state["current_seat"] == 0:
                return table

    def asked(self):
        return (self.folder / "asked").read_text().split()

    def news(self):
        """What was logged about bots. asyncio may add lines of its own when a worker dies."""
        return [line for line in self.log[self._earlier :].splitlines() if "bot" in line]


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


def test_when_every_bot_fails_a_random_move_is_played(rigged):
    table = rigged.table_with(expert="raise", normal="illegal", easy="nothing")
    assert table.decision()["played"] > 0
    assert rigged.asked()[:3] == ["expert", "normal", "easy"]
    assert len(rigged.news()) == 3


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
