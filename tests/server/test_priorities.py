"""Work that a person is waiting for goes ahead of tables that nobody watches."""

import pytest

from tests.server.rigged_server import Rigged
from tests.server.running import Table, finished_game, reason
from tests.support.processes import workers_of
from tests.support.server import eventually

pytestmark = pytest.mark.slow


def played(table):
    return table.seen_by(None)["played"]


def await_a_reply(stuck, table):
    """Plays until the table's bot has had a turn, and checks that no unwatched one has."""
    before = played(table)
    bots_moves = "SELECT 1 FROM moves WHERE table_id = :id AND by_bot AND number > :before"
    decisions = table.play_on(lambda moves: moves[-1])
    while not stuck.sql(bots_moves, id=table.id, before=before):
        next(decisions)
    assert played(stuck.unwatched[0]) == 0


@pytest.fixture(scope="module")
def stuck(tmp_path_factory):
    """A server whose unwatched tables are at the limit, and wait behind a bot that never moves."""
    folder = tmp_path_factory.mktemp("stuck")
    with Rigged(folder, "bot_workers=3", "bot_queue=4", "bot_seconds=3600") as server:
        (folder / "expert").write_text("sleep")
        client = server.client()
        server.stand_in = Table.make(client, "human", "easy")
        server.stand_in.decision()
        Table.make(client, "expert")
        eventually(server.waiting.exists)
        client.put(f"{server.stand_in.path}/seats/0/bot", json={"bot": "easy"}).raise_for_status()
        server.unwatched = [Table.make(client, "easy") for _ in range(2)]
        yield server


def test_only_more_unwatched_work_is_refused(stuck):
    client = stuck.client()
    assert "limit of 4 jobs" in reason(client.post("/api/tables", json={"seats": ["easy"]}), 429)
    table = Table.make(client, "human")
    assert table.post("hint", 0, version=table.decision()["version"]).json()["move"]
    over = Table.load(client, finished_game(1))

    def review():
        found = client.get(f"{over.path}/review").json()
        assert found["problem"] is None
        return found["done"] == found["total"]

    eventually(review)
    assert over.post("rematch", 0).status_code == 200
    friends = Table.make(client, "human", "human")
    assert client.put(f"{friends.path}/seats/1/bot", json={"bot": "easy"}).status_code == 204


def test_a_script_with_no_socket_gets_its_bots_replies(stuck):
    await_a_reply(stuck, Table.make(stuck.client(), "human", "easy"))


def test_a_table_leaves_the_queue_when_somebody_watches_it(stuck):
    other, watched = stuck.unwatched
    with stuck.watch(watched) as watcher:
        watcher.table(lambda state: state["played"] > 0)
    assert played(other) == 0


def test_a_table_leaves_the_queue_when_its_player_comes_back(stuck):
    table = stuck.stand_in
    table.client.delete(f"{table.path}/seats/0/bot").raise_for_status()
    await_a_reply(stuck, table)


def test_with_one_worker_people_are_served_and_unwatched_tables_finish(tmp_path):
    with Rigged(tmp_path, "bot_workers=1") as server:
        client = server.client()
        unwatched = [Table.load(client, finished_game(2, but=20), "easy", "easy") for _ in range(3)]
        table = Table.make(client, "human")
        assert table.post("hint", 0, version=table.decision()["version"]).json()["move"]
        eventually(lambda: all(table.seen_by(None)["is_over"] for table in unwatched))
        assert len(workers_of(server.process)) == 1
