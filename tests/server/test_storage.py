"""What is stored survives a crash, and damage to its neighbours."""

import json
import random
from types import SimpleNamespace

import pytest
from sqlalchemy import event

from black_angel.present.english import ENGLISH
from black_angel.server.committer import Committer
from black_angel.server.limits import Limits
from black_angel.server.routes.caller import TableCaller
from black_angel.server.sockets.rooms import Rooms
from black_angel.server.storage.store import Store
from black_angel.table.commands import Play
from black_angel.table.errors import Refusal, Stale
from black_angel.table.responses import Responses
from black_angel.table.schemas import json_text
from tests.server.running import Server, Table, card_move, lasting, moves_of, reason
from tests.support.loops import run
from tests.support.server import eventually


def test_a_killed_server_comes_back_with_the_same_games_on_another_port(tmp_path):
    with Server(tmp_path) as server:
        client = server.client()
        table = Table.make(client, "human", "human", advanced=True)
        before = next(
            state
            for state in table.play_on(random.Random(5).choice)
            if state["played"] > 10 and "card ravager row 1" in str(state["moves"])
        )
        answered = table.play(before, card_move(before))
        server.port = 0
        server.restart()
        client.base_url = server.url

        assert table.seen_by(before["seat"], since=before["version"]) == lasting(answered)
        (listed,) = client.get("/api/tables").json()
        assert Table(client, listed).tokens == table.tokens
        assert table.undo(answered)["view"] == before["view"]


def test_a_write_that_fails_halfway_changes_nothing(server, table):
    before = table.decision()
    # The table's row is written first, and then this entry is in the move's way.
    columns = "table_id, number, version, by_bot, events"
    server.sql(f"INSERT INTO moves ({columns}) VALUES (:id, 1, 0, false, '[]')", id=table.id)
    answer = table.post("moves", before["seat"], version=before["version"], move="sequence-b")
    server.sql("DELETE FROM moves WHERE table_id = :id AND number = 1", id=table.id)
    assert reason(answer, 503).startswith("nothing was changed, as it cannot be stored: ")
    assert table.decision() == before


def test_a_full_disk_changes_nothing_and_play_goes_on_once_there_is_room(tmp_path):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit another process's files")
    with Server(tmp_path) as server:
        client = server.client()
        table = Table.make(client, "human", "human")
        before = table.decision()
        room = (tmp_path / "games.sqlite-wal").stat().st_size + 2000
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, -1))
        with server.watch(table) as spectator:
            spectator.table()
            for answer in (
                table.post("moves", before["seat"], version=1, move="sequence-b"),
                table.post("chat", 0, text="Hello"),
                table.post("resign", 0),
                client.post("/api/tables", json={"seats": ["human"]}),
            ):
                assert reason(answer, 503).startswith("nothing was changed, as it cannot be stored")
            assert table.decision() == before

            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
            after = table.play(before, card_move(before))
            assert spectator.table()["view"] == table.seen_by(None)["view"]
        server.restart()
        assert table.seen_by(after["seat"], since=1) == lasting(after)


def test_a_reload_at_any_decision_returns_to_it(server, client):
    table = Table.make(client, "human", "human", advanced=True)
    chance = random.Random(7)
    state = table.decision()
    with server.store() as store:
        while not state["is_over"]:
            answered = table.play(state, chance.choice(moves_of(state)))
            # A store of its own has kept nothing, like a server that has just started.
            reopened = Store(store.database).open(table.id)
            told = json.loads(
                json_text(Responses(reopened, []).in_form(ENGLISH).state(state["seat"]))
            )
            assert told == lasting(answered) | {"log": []}
            state = answered if answered["moves"] else table.decision()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET snapshot = substr(snapshot, 1, 200) WHERE id = :id",
        "UPDATE tables SET snapshot = replace(snapshot, 'orange-', 'pink-') WHERE id = :id",
        "UPDATE tables SET options = '[]' WHERE id = :id",
        "UPDATE moves SET events = 'lost' WHERE table_id = :id",
        "UPDATE moves SET events = '[{}]' WHERE table_id = :id",
        "UPDATE tables SET seats = '[]' WHERE id = :id",
    ],
)
def test_a_damaged_game_says_so_and_can_be_deleted(server, client, table, damage):
    sound = Table.make(client, "human")
    server.sql(damage, id=table.id)
    assert reason(client.get(table.path), 500).startswith("this game is damaged")
    with server.watch(table) as socket:
        assert socket.closing()[0] == 4500
    assert [listed["id"] for listed in client.get("/api/tables").json()] == [sound.id, table.id]
    assert client.delete(table.path).status_code == 204


@pytest.mark.parametrize(
    "damage", ["summary = 'lost'", "summary = '[]'", "summary = '{}'", "seats = '7'", "source = ''"]
)
def test_a_game_that_cannot_be_listed_shows_as_damaged(server, client, table, damage):
    sound = Table.make(client, "human")
    server.sql(f"UPDATE tables SET {damage} WHERE id = :id", id=table.id)
    listed = [(each["id"], each["damaged"]) for each in client.get("/api/tables").json()]
    assert listed == [(sound.id, False), (table.id, True)]
    assert client.delete(table.path).status_code == 204


def test_a_damaged_game_with_a_bot_to_move_does_not_stop_the_server_starting(tmp_path):
    with Server(tmp_path) as server:
        client = server.client()
        damaged, sound = (Table.make(client, "easy", "easy") for _ in range(2))
        server.stop()
        damage = "snapshot = x'ff00', updated = 'never'"
        server.sql(f"UPDATE tables SET {damage} WHERE id = :id", id=damaged.id)
        server.start()
        eventually(lambda: sound.seen_by(None)["is_over"])
        assert "damaged" in reason(client.get(damaged.path), 500)
        assert sorted(each["damaged"] for each in client.get("/api/tables").json()) == [False, True]
        assert client.delete(damaged.path).status_code == 204


def play(store, table_id, token, version, move):
    """Plays a move by the server's own path, in this process, and returns the table after it."""
    committer = Committer(store, Rooms(store, Limits()), wake_bots=lambda table: None)
    caller = TableCaller(SimpleNamespace(store=store, commit=committer.commit), table_id, token)
    return run(caller.perform(Play(version, move))).change.tables[0]


def test_a_move_reads_nothing_that_the_process_has_just_seen(server, table):
    state = table.decision()
    token, statements = table.tokens[state["seat"]], []
    with server.store() as store:
        store.open_as(table.id, token)
        event.listen(
            store.database.engine, "before_cursor_execute", lambda *call: statements.append(call[2])
        )
        moved = play(store, table.id, token, 1, card_move(state))
        play(store, table.id, token, 2, str(moved.state.legal[0]))
        assert not [statement for statement in statements if "FROM tables" in statement]

        with pytest.raises(Stale):
            play(store, table.id, token, 1, "sequence-b")
        assert sum("FROM tables" in statement for statement in statements) == 1


def test_what_a_process_has_seen_does_not_let_in_a_link_replaced_by_another(server, client, table):
    seat = table.decision()["seat"]
    with server.store() as store:
        store.open_as(table.id, table.tokens[seat])
        client.post(f"{table.path}/seats/{seat}/link")
        for version in (1, 2, 2):
            with pytest.raises(Refusal, match="replaced"):
                play(store, table.id, table.tokens[seat], version, "sequence-b")
            store.open(table.id)
