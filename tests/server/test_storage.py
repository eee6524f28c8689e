"""What is stored survives a crash, damage to its neighbours, and later releases."""

import random
import sqlite3
from contextlib import closing
from itertools import islice
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from black_angel.server.database import open_database
from black_angel.server.schema import metadata
from tests.server.running import Server, Table, card_move, reason

# Never make this anew: it stands for the games that people have already stored.
FORMAT_1 = Path(__file__).with_name("format_1.sql")
FORMAT_1_MAKER = "sample-maker-of-the-first-format-0123456789"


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
        server.restart()

        assert table.seen_by(before["seat"], since=before["version"]) == answered
        (listed,) = client.get("/api/tables").json()
        assert Table(client, listed).tokens == table.tokens
        assert table.undo(answered)["view"] == before["view"]


def test_a_move_that_cannot_be_stored_is_refused_whole(server, table):
    before = table.decision()
    server.sql(
        f"CREATE TRIGGER full_disk BEFORE INSERT ON moves WHEN NEW.table_id = '{table.id}' "
        "BEGIN SELECT RAISE(FAIL, 'the disk is full'); END"
    )
    answer = table.post("moves", before["seat"], version=before["version"], move="sequence-b")
    server.sql("DROP TRIGGER full_disk")
    assert reason(answer, 503) == "nothing was changed, as it cannot be stored: the disk is full"
    assert table.decision() == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET snapshot = substr(snapshot, 1, 200) WHERE id = ?",
        "UPDATE tables SET snapshot = replace(snapshot, 'orange-', 'pink-') WHERE id = ?",
        "UPDATE tables SET options = '[]' WHERE id = ?",
        "UPDATE moves SET events = 'lost' WHERE table_id = ?",
        "UPDATE moves SET events = '[{}]' WHERE table_id = ?",
        "DELETE FROM seats WHERE table_id = ?",
    ],
)
def test_a_damaged_game_says_so_and_can_be_deleted(server, client, table, damage):
    sound = Table.make(client, "human")
    server.sql(damage, table.id)
    assert reason(client.get(table.path), 500).startswith("this game is damaged")
    assert [listed["id"] for listed in client.get("/api/tables").json()] == [sound.id, table.id]
    assert client.delete(table.path).status_code == 204


@pytest.mark.parametrize("summary", ["lost", "[]", "{}"])
def test_a_damaged_summary_does_not_stop_the_list(server, client, table, summary):
    sound = Table.make(client, "human")
    server.sql("UPDATE tables SET summary = ? WHERE id = ?", summary, table.id)
    assert [listed["id"] for listed in client.get("/api/tables").json()] == [sound.id]


def test_the_migrations_make_the_schema(tmp_path):
    engine = open_database(str(tmp_path / "games.sqlite"))
    with engine.connect() as connection:
        differences = compare_metadata(MigrationContext.configure(connection), metadata)
    engine.dispose()
    assert differences == []


def test_a_database_of_the_first_format_opens_and_plays_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as database:
        database.executescript(FORMAT_1.read_text("utf-8"))
    with Server(tmp_path) as server:
        client = server.client()
        cookie = {"Cookie": f"black_angel_maker={FORMAT_1_MAKER}"}
        (listed,) = client.get("/api/tables", headers=cookie).json()
        table = Table(client, listed)
        state = table.seen_by(0, since=0)
        assert [seat["name"] for seat in state["seats"]] == ["Ada", "Vega"]
        assert (state["played"], len(state["log"])) == (27, 28)
        assert [player["vp"] for player in state["view"]["players"][:2]] == [5, 5]

        assert table.undo(state)["played"] == 26
        *_, later = islice(table.play_on(random.Random(6).choice), 20)
        assert later["view"]["turn"] > state["view"]["turn"]
