"""The samples of stored formats in tests/fixtures open whole. They stand for people's games."""

import json
import random
import sqlite3
from contextlib import closing
from itertools import islice

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from black_angel import Game
from black_angel.server.storage.keys import digest
from black_angel.server.storage.schema import metadata
from tests.server.running import Server, Table, bearer, reason
from tests.support.fixtures import fixture_text

FIRST_COOKIE = "sample-maker-of-the-first-format-0123456789"
# What the players held, and were shown, when database-3.sql was written.
KNOWN = json.loads(fixture_text("database-3.json"))
TABLES_OF_FORMAT_3 = ("packs", "tables", "moves", "keys", "messages", "reviews", "results")


def server_on(sample, folder):
    with closing(sqlite3.connect(folder / "games.sqlite")) as database:
        database.executescript(fixture_text(sample))
    return Server(folder, "--limit", "bot_seconds=600")


def browser(server, cookie):
    client = server.client()
    client.headers["Cookie"] = f"black_angel_maker={cookie}"
    return client


def plays_on(table):
    turn = table.seen_by(None)["view"]["turn"]
    decisions = islice(table.play_on(random.Random(6).choice), 60)
    return any(state["view"]["turn"] > turn for state in decisions)


def has_the_schema(server):
    with server.store() as store, store.database.reading() as connection:
        return compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_the_migrations_make_the_schema(server):
    assert has_the_schema(server)


def test_a_database_of_format_1_is_migrated_and_plays_on(tmp_path):
    with server_on("database-1.sql", tmp_path) as server:
        client = browser(server, FIRST_COOKIE)
        (listed,) = client.get("/api/tables").json()
        table = Table(client, listed)
        state = table.seen_by(0, since=0)
        assert [seat["name"] for seat in state["seats"]] == ["Ada", "Vega"]
        assert (state["played"], len(state["log"])) == (27, 28)
        assert [player["vp"] for player in state["view"]["players"][:2]] == [5, 5]
        assert has_the_schema(server)

        assert table.undo(state)["played"] == 26
        assert plays_on(table)
        assert client.delete(table.path).status_code == 204


def test_a_database_of_format_3_opens_whole(tmp_path):
    with server_on("database-3.sql", tmp_path) as server:
        assert has_the_schema(server)
        assert all(server.sql(f"SELECT * FROM {name}") for name in TABLES_OF_FORMAT_3)
        ada = browser(server, KNOWN["cookies"]["Ada"])
        tables = {name: Table(ada, known) for name, known in KNOWN["tables"].items()}

        check_positions(server, tables, KNOWN)
        check_browsers(server, ada, tables)
        check_friends(server, tables["friends"])
        check_finished(tables["finished"], tables["rematch"])
        guided = tables["guided"]
        assert ada.get(f"{guided.path}/lesson", headers=guided.headers(0)).json()["played"] == 3
        assert tables["waiting"].join(server.client(), "Ben").json()["started"]

        for name, table in tables.items():
            assert name == "finished" or plays_on(table)
            assert ada.delete(table.path).status_code == 204


def test_a_cookie_of_format_3_brings_its_games_and_record_to_a_second_device(tmp_path):
    with server_on("database-3.sql", tmp_path) as server:
        ada, phone = browser(server, KNOWN["cookies"]["Ada"]), server.client()
        record = ada.get("/api/record").json()
        link = ada.post("/api/me/link", json={}).json()["link"]
        phone.post("/api/me/devices", json={"link": link}).raise_for_status()

        assert phone.get("/api/record").json() == ada.get("/api/record").json() == record != []
        (game,) = phone.get("/api/progress").json()
        assert [game[field] for field in ("hal_start", "score", "best_rival")] == [5, 3, 54]
        assert game["sources"] == {"start": 5, "unused-pips": -5, "spes": 2, "advanced-tiles": 1}
        for known in KNOWN["tables"].values():
            there = Table(phone, phone.get(f"/api/tables/{known['id']}/own").json())
            assert there.seen_by(0) == Table(ada, known).seen_by(0)


def test_the_migration_from_format_3_mends_resigned_winners_and_replaced_links(tmp_path):
    finished, rematch = (KNOWN["tables"][name] for name in ("finished", "rematch"))
    server = server_on("database-3.sql", tmp_path)
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as database, database:
        database.execute(
            "UPDATE tables SET seats = json_set(seats, '$[0].resigned', json('true')), "
            "summary = json_set(summary, '$.winners', json('[0]')) WHERE id = ?",
            [finished["id"]],
        )
        database.execute(
            "UPDATE keys SET token = ?, browser = NULL WHERE table_id = ? AND role = 0",
            [digest("the new link"), rematch["id"]],
        )
    with server:
        ada = browser(server, KNOWN["cookies"]["Ada"])
        table = Table(ada, finished)
        assert ada.get(f"{table.path}/own").json()["winners"] == []
        assert "replaced" in reason(ada.get(table.path, headers=table.headers(0)), 403)
        assert ada.get(table.path, headers=bearer("the new link")).json()["seat"] == 0


def check_positions(server, tables, sample):
    with server.store() as store:
        for name, known in sample["tables"].items():
            state = tables[name].seen_by(0, since=0)
            players = state["view"]["players"]
            assert [player["vp"] for player in players] == known["vp"]
            assert [card["id"] for card in players[0]["hand"]["missions"]] == known["hand"]
            assert [entry["index"] for entry in state["log"]] == [*range(known["played"] + 1)]
            game = Game.loads(store.history(known["id"]).save())
            assert (game.view(0), len(game.history())) == (state["view"], known["played"])


def check_browsers(server, ada, tables):
    listed = {own["id"]: own for own in ada.get("/api/tables").json()}
    assert listed.keys() == {table.id for table in tables.values()}
    for table in tables.values():
        own = Table(ada, listed[table.id])
        assert (own.tokens[0], own.host_token) == (table.tokens[0], table.host_token)
    sources = [listed[tables[name].id]["source"] for name in ("friends", "guided", "branch")]
    assert sources == ["dealt", "guided", "branch"]

    ben = browser(server, KNOWN["cookies"]["Ben"])
    (own,) = ben.get("/api/tables").json()
    assert (own["hosting"], Table(ben, own).seen_by(1)["seat"]) == (False, 1)


def check_friends(server, table):
    """Zoë has resigned, Ben's link was replaced, and Ada can undo the card that she has played."""
    state = table.seen_by(0)
    assert [(seat["name"], seat["kind"], seat["resigned"]) for seat in state["seats"]] == [
        ("Ada", "human", False),
        ("Ben", "human", False),
        ("Zoë", "human", True),
        ("Lyra", "easy", False),
    ]
    view = state["view"]
    assert (view["pack"], view["advanced"], state["hints"]) == ("Ada's box", True, True)
    assert [table.seen_by(seat)["seat"] for seat in range(3)] == [0, 1, 2]
    assert reason(table.client.get(table.path, headers=bearer(KNOWN["replaced_token"])), 403)
    assert reason(table.client.get(f"{table.path}/export", headers=bearer(table.host_token)), 403)
    with server.watch(table, 1) as socket:
        assert socket.chat()[1:4] == ["Zoë took a seat.", "Good luck 🎲", "It's <b>mine</b>"]
    assert table.undo(state)["played"] == state["played"] - 1


def check_finished(table, rematch):
    def get(route):
        return table.client.get(f"{table.path}/{route}", headers=table.headers(0))

    scores = KNOWN["tables"]["finished"]["vp"]
    assert Game.loads(get("export").text).scores() == scores
    assert table.seen_by(0)["rematch"] == rematch.id
    record = [{"bot": None, "hal_start": 5, "games": 1, "wins": 0, "best": scores[0]}]
    assert table.client.get("/api/record").json() == record
    review = get("review").json()
    assert review["outdated"]
    assert review["done"] == review["total"]
    assert review["stops"][-1]["scores"] == scores
    assert len(review["turns"]) == review["total"] - 1 > 0


@pytest.mark.parametrize("name", ["solo", "four-advanced"])
def test_a_save_of_format_1_is_imported(client, name):
    save = fixture_text(f"save-1-{name}.json")
    table = Table(client, client.post("/api/tables/import", json={"save": save}).json())
    assert table.seen_by(0)["view"] == Game.loads(save).view(0)


def test_a_save_of_format_1_with_seats_keeps_its_people_and_its_bot(client):
    save = fixture_text("save-1-seats.json")
    table = Table(client, client.post("/api/tables/import", json={"save": save}).json())
    state = table.seen_by(0)
    seats = [(seat["name"], seat["kind"]) for seat in state["seats"]]
    assert seats == [("Ada", "human"), ("Ben", "human"), ("Zoë", "human"), ("Lyra", "easy")]
    assert [player["vp"] for player in state["view"]["players"]] == KNOWN["tables"]["friends"]["vp"]
    again = client.get(f"{table.path}/export", headers=bearer(table.host_token))
    assert again.json() == json.loads(save)
    assert plays_on(table)
