"""Two server processes that share one PostgreSQL database."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from copy import copy

import pytest

from tests.server.running import Server, Table, card_move, moves_of, reason
from tests.support.server import eventually

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("kills")]

HOUR = 3600


@pytest.fixture
def pair(postgres, service, tmp_path_factory):
    """They start at once on an empty database, so both try to migrate it."""
    database = postgres.new_database()
    folders = [tmp_path_factory.mktemp("process") for _ in range(2)]
    servers = [
        Server(each, *service.options, database=database, env=service.env) for each in folders
    ]
    with ExitStack() as running, ThreadPoolExecutor() as pool:
        yield list(pool.map(running.enter_context, servers))
    assert "Traceback" not in "".join(server.own_log for server in servers)


def through(server, table):
    """The same table and tokens, asked for through another process."""
    other = copy(table)
    other.client = server.client()
    return other


def test_a_whole_game_with_a_player_at_each_process(pair, service):
    table = Table.make(pair[0].client(), "human", "open", "easy", "random", turn_seconds=HOUR)
    tables = [table, through(pair[1], table)]
    looking, away = (service.subscribe(each.client) for each in tables)
    chance = random.Random(1)
    with pair[0].watch(table, 0) as host:
        tables[1].join(tables[1].client, "Ben").raise_for_status()
        with pair[1].watch(table, 1, looking=False) as guest:
            host.await_presence([0, 1])
            guest.await_presence([0, 1])
            tables[1].post("chat", 1, text="Hello")
            eventually(lambda: "Hello" in host.chat())

            sockets = [host, guest]
            states = [socket.table(lambda state: state["started"]) for socket in sockets]
            while not states[0]["is_over"]:
                # Each is driven by its pushes alone, and hears of every move, one at a time.
                for seat, state in enumerate(states):
                    if state["moves"]:
                        tables[seat].play(state, chance.choice(moves_of(state)))
                behind = min(state["played"] for state in states)
                for seat, socket in enumerate(sockets):
                    if states[seat]["played"] == behind:
                        states[seat] = socket.table()
                        assert [entry["index"] for entry in states[seat]["log"]] == [behind + 1]
        host.await_presence([0])
        eventually(lambda: not pair[0].sql("SELECT 1 FROM outbox"))
    kinds = [push.alert["kind"] for push in away.tried]
    assert (set(kinds[:-1]), kinds[-1], looking.tried) == ({"turn"}, "end", [])
    with pair[0].store() as store:
        game = store.history(table.id).game()
    assert game.events()
    assert game.view(0) == states[0]["view"]
    assert states[0]["version"] == len(game.history()) + 2


def test_a_clock_runs_out_once_and_each_alert_is_sent_once(pair, service):
    client = pair[0].client()
    inbox = service.subscribe(client)
    tables = [Table.make(client, "human", "human", turn_seconds=HOUR) for _ in range(20)]

    pair[0].pass_time(0.75 * HOUR)
    eventually(lambda: len(inbox.tried) >= len(tables) and not pair[0].sql("SELECT 1 FROM outbox"))
    assert sorted(push.alert["table"] for push in inbox.tried) == sorted(each.id for each in tables)

    pair[0].pass_time(0.25 * HOUR)
    for table in tables:
        eventually(lambda table=table: table.seen_by(None)["played"])
        state = table.decision()
        assert state["version"] == state["played"] + 2
        assert len(pair[0].notices(table)) == 1


def test_a_device_that_is_signed_out_is_refused_by_the_other_process(pair):
    client = pair[0].client()
    table = Table.make(client, "human", "human")
    far = through(pair[1], table)
    state = far.play(state := far.decision(), card_move(state))
    [device] = client.post("/api/me/link", json={}).json()["devices"]
    client.delete(f"/api/me/devices/{device['id']}").raise_for_status()

    refused = far.post("moves", state["seat"], version=state["version"], move=moves_of(state)[0])
    assert refused.status_code == 403


def test_a_move_sent_to_both_applies_once(pair):
    table = Table.make(pair[0].client(), "human", "human")
    tables = [table, through(pair[1], table)]
    chance = random.Random(2)
    with ThreadPoolExecutor() as pool:
        for played in range(30):
            state = table.decision()
            assert state["played"] == played
            body = {"version": state["version"], "move": chance.choice(moves_of(state))}
            sent = [pool.submit(each.post, "moves", state["seat"], **body) for each in tables]
            assert sorted(answer.result().status_code for answer in sent) == [200, 409]


def test_when_one_dies_the_other_plays_its_bots_and_counts_its_players_out(pair):
    table = Table.make(pair[0].client(), "human", "human")
    with pair[0].watch(table, 0), pair[1].watch(table, 1) as survivor:
        survivor.await_presence([0, 1])
        bots = through(pair[1], Table.make(pair[0].client(), "easy", "easy"))
        pair[0].stop()
        assert not bots.seen_by(None)["is_over"]
        end = eventually(lambda: (seen := bots.seen_by(None))["is_over"] and seen)
        assert end["version"] == end["played"] + 1
        survivor.await_presence([1])


def test_a_reissued_link_is_closed_at_the_other_process(pair):
    table = Table.make(pair[0].client(), "human", "human")
    with pair[1].watch(table, 1) as lost:
        lost.table()
        table.client.post(f"{table.path}/seats/1/link")
        assert lost.closing()[0] == 4403


def test_they_outlast_a_crash_of_the_database(pair, postgres):
    table = Table.make(pair[0].client(), "human", "human")
    state = table.decision()
    state = table.play(state, card_move(state))
    with pair[1].watch(table) as spectator:
        spectator.table()
        postgres.stop()
        try:
            refused = table.post("undo", state["seat"], version=state["version"])
            assert reason(refused, 503).endswith("the database does not answer")
            assert table.client.get("/healthz").status_code == 503
        finally:
            postgres.start()
        undone = table.undo(state)
        assert spectator.table()["version"] == undone["version"]
