"""Exporting, importing, playing on from a turn, and the commands on saves and stored games."""

import json
import random
import subprocess
from datetime import timedelta
from functools import partial
from itertools import islice

import pytest

from black_angel import Game
from black_angel.server.storage.database import now
from tests.server.running import Table, bearer, finished_game, make_move, reason
from tests.support.server import BLACK_ANGEL, ROOT


def export(table, token):
    return table.client.get(f"{table.path}/export", headers=bearer(token))


def run(*arguments):
    command = [*BLACK_ANGEL, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")


def whole(table, seat):
    state = table.seen_by(seat, since=0)
    return [state[part] for part in ("seats", "view", "moves", "played", "log")]


def test_an_exported_game_comes_back_the_same(server, client):
    table = Table.make(client, "easy", "human", names=["Vega", "Zoë"], advanced=True)
    *_, state = islice(table.play_on(random.Random(1).choice), 15)
    save = export(table, table.tokens[1]).text
    assert state["can_export"] is True
    assert Game.loads(save).view(1) == state["view"]
    assert not any(token in save for token in (table.tokens[1], table.host_token, table.id))

    elsewhere = server.client()
    again = Table(elsewhere, elsewhere.post("/api/tables/import", json={"save": save}).json())
    assert whole(again, 1) == whole(table, 1)
    assert export(again, again.tokens[1]).text == save


def test_an_unfinished_game_with_anothers_secrets_is_not_exported(client, friends):
    for token in (*friends.tokens, friends.host_token, friends.invitation, None):
        assert "other people's secrets" in reason(export(friends, token), 403)
    assert friends.seen_by(0)["can_export"] is False


@pytest.mark.parametrize("sharing", ["remember", "seats/1/link"])
def test_a_shared_screen_is_exported_by_its_host_until_a_seat_is_passed_on(guest, table, sharing):
    assert export(table, table.tokens[0]).status_code == 403
    assert export(table, table.host_token).status_code == 200
    body = {"tokens": [table.tokens[1]]}
    guest.post(f"{table.path}/{sharing}", headers=bearer(table.host_token), json=body)
    assert export(table, table.host_token).status_code == 403


def test_a_move_under_way_does_not_undo_the_passing_on_of_a_seat(server, guest, table):
    with server.store() as store:
        earlier = store.open(table.id)
        guest.post(f"{table.path}/remember", json={"tokens": [table.tokens[1]]})
        make_move(store, earlier, "sequence-b")
    assert export(table, table.host_token).status_code == 403


def test_whoever_is_given_a_seat_from_a_shared_screen_is_warned(server, client, table):
    table.tokens[1] = client.post(f"{table.path}/seats/1/link").json()["token"]
    with server.watch(table, 1) as socket:
        assert "could see every hand" in socket.chat()[-1]


def test_export_makes_no_database(tmp_path):
    done = run("export", "0" * 32, "--database", tmp_path / "typo.sqlite")
    assert "there is no database" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_finished_game_is_exported_to_its_players(client):
    game = finished_game(players=2)
    table = Table.load(client, game)
    assert Game.loads(export(table, table.tokens[1]).content).history() == game.history()
    assert "only a player" in reason(export(table, None), 403)


def test_a_save_whose_history_does_not_replay_is_played_from_its_position(client):
    game = finished_game(players=2, but=20)
    save = json.loads(game.dumps())
    save["history"].reverse()
    table = Table(client, client.post("/api/tables/import", json={"save": json.dumps(save)}).json())
    assert (table.seen_by(0)["view"], table.seen_by(0)["played"]) == (game.view(0), 0)
    assert list(table.play_on(random.Random(1).choice))
    assert Game.loads(export(table, table.tokens[0]).text).events()


def test_an_imported_file_cannot_name_code_to_load(client):
    table = Table.load(client, Game.new(2, seed=1), None, "os:system")
    assert table.seen_by(0)["seats"][1]["kind"] == "normal"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda save: save[:500], "cut short"),
        (lambda save: "[]", "not a Black Angel save"),
        (lambda save: save.replace('"vp":5', '"vp":50'), "damaged"),
        (lambda save: save[:-1] + ',"seats":[]}', "names 0 seats"),
        (lambda save: save[:-1] + ',"seats":[{"name":"\\u001b[2J","bot":null}]}', "one line"),
        (lambda save: save[:-1] + ',"seats":[{"name":"\\ud800","bot":null}]}', "seats 1 name"),
    ],
)
def test_a_bad_file_makes_no_table(client, change, cause):
    save = change(Game.new(1, seed=1).dumps())
    assert cause in reason(client.post("/api/tables/import", json={"save": save}), 422)
    assert client.get("/api/tables").json() == []


def test_a_player_plays_on_from_any_move_of_a_finished_game(client, friends):
    game = finished_game(players=2)
    table = Table.load(client, game)
    earlier = Game.new(2, seed=1)
    for move in game.history()[:40]:
        earlier.play(move)
    seat = earlier.current_seat
    branch = Table(client, table.post("branch", seat, index=40, bot="easy").json())
    state = branch.seen_by(seat, since=0)
    assert (state["view"], len(state["log"])) == (earlier.view(seat), 41)
    assert (state["source"], state["seats"][1 - seat]["kind"]) == ("branch", "easy")

    assert "index" in reason(table.post("branch", 0, index=len(game.history())), 422)
    assert "who played" in reason(table.post("branch", None, index=0), 403)
    assert "finished" in reason(friends.post("branch", 0, index=0), 409)


def test_whoever_runs_the_server_can_export_and_replay_any_game(server, friends, tmp_path):
    *_, state = islice(friends.play_on(random.Random(1).choice), 25)
    file = tmp_path / "game.json"
    file.write_text(run("export", friends.id, "--database", server.database).stdout, "utf-8")
    assert Game.loads(file.read_bytes()).view(state["seat"]) == state["view"]
    told = run("replay", file).stdout.splitlines()
    assert all(any(line.startswith(f"{name} rolled ") for line in told) for name in ("Ada", "Ben"))
    ada, ben = (player["vp"] for player in state["view"]["players"][:2])
    assert told[-3:] == ["The game is not over. Scores so far:", f"{ada:5}  Ada", f"{ben:5}  Ben"]


def test_whoever_runs_the_server_can_delete_a_table_or_the_idle_ones(server, client):
    named, idle, recent = (Table.make(client, "human") for _ in range(3))
    for table, days in ((idle, 31), (recent, 29)):
        then = str(now() - timedelta(days=days))
        server.sql(f"UPDATE tables SET updated = '{then}' WHERE id = :id", id=table.id)
    delete = partial(run, "delete", "--database", server.database)

    assert "either a table's id or --idle-days" in delete().stderr
    with server.watch(named) as socket:
        socket.table()
        assert delete(named.id).returncode == 0
        assert socket.closing()[0] == 4404
    assert delete("--idle-days", 30).stderr == "Tables deleted: 1\n"
    assert [table["id"] for table in client.get("/api/tables").json()] == [recent.id]


def test_whoever_runs_the_server_can_list_its_tables(server, client):
    waiting = Table.make(client, "human", "open", "easy", names=["[b]Zoë"])

    heading, *lines = run("tables", "--database", server.database).stdout.splitlines()
    listed = json.loads(run("tables", "--json", "--database", server.database).stdout)

    [line] = [line for line in lines if line.startswith(waiting.id)]
    assert line[heading.index("State") :] == "waiting  [b]Zoë, Open seat, Rigel [easy]"
    assert {table["id"]: table["state"] for table in listed}[waiting.id] == "waiting"


def test_replay_tells_how_a_game_ended(tmp_path):
    game = finished_game(players=1)
    (tmp_path / "game.json").write_text(game.dumps(), "utf-16")
    *_, heading, own, hal = run("replay", tmp_path / "game.json").stdout.splitlines()
    assert heading.endswith("Final scores:")
    assert [int(line.split()[0]) for line in (own, hal)] == game.scores()
    assert (own if game.winners() else hal).endswith("(wins)")


@pytest.mark.parametrize(("name", "cause"), [("missing", "cannot read"), ("LICENSE", "not JSON")])
def test_replay_names_what_is_wrong_with_a_file(name, cause):
    done = run("replay", ROOT / name)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in line
