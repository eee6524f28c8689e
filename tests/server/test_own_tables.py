"""A browser finds the tables that it made by its cookie."""

from tests.server.running import Table, card_move, finished_game, reason


def ids(client, **query):
    return [table["id"] for table in client.get("/api/tables", params=query).json()]


def test_the_list_has_the_makers_tables_with_the_latest_played_first(server, client):
    older, newer = Table.make(client, "human"), Table.make(client, "human", "human")
    Table.make(server.client(), "human")
    assert ids(client) == [newer.id, older.id]
    state = older.decision()
    older.play(state, card_move(state))
    assert ids(client) == [older.id, newer.id]


def test_only_the_maker_is_given_the_tokens_again(server, client, table):
    assert Table(client, client.get("/api/tables").json()[0]).tokens == table.tokens
    assert server.client().get("/api/tables").json() == []


def test_only_the_maker_deletes_a_table(server, client, table):
    stranger = server.client().delete(table.path, headers=table.headers(0))
    assert reason(stranger, 403) == "only the table's host may do that"
    assert ids(client) == [table.id]

    assert client.delete(table.path).status_code == 204
    assert ids(client) == []
    assert reason(client.get(table.path), 404) == "there is no such table"
    assert server.sql("SELECT * FROM moves WHERE table_id = :id", id=table.id) == []


def test_the_cookie_is_kept_from_scripts_and_other_sites(client):
    cookie = client.post("/api/tables", json={"seats": ["human"]}).headers["set-cookie"].lower()
    assert all(part in cookie for part in ("httponly", "samesite=strict", "max-age="))


def test_looking_renews_a_cookie_but_starts_none(guest, client, table):
    for path in ("/api/tables", "/api/record", f"{table.path}/own"):
        assert "set-cookie" not in guest.get(path).headers
        assert dict(client.get(path).cookies) == dict(client.cookies)


def test_a_guessable_cookie_is_replaced(client):
    guessable = {"Cookie": "black_angel_maker=1234"}
    answer = client.post("/api/tables", json={"seats": ["human"]}, headers=guessable)
    assert len(answer.cookies["black_angel_maker"]) == 43


def test_the_list_comes_in_pages_with_the_most_pressing_games_first(client, guest):
    owed = Table.make(client, "human", "open")
    owed.join(guest, "Ben")
    asker = (client, guest)[owed.decision()["seat"]]
    alone = [Table.make(asker, "human") for _ in range(20)]
    waiting = Table.make(asker, "human", "open")
    finished = Table.load(asker, finished_game(players=1))
    expected = [table.id for table in (owed, *reversed(alone), waiting, finished)]

    assert ids(asker) == expected[:20]
    assert ids(asker, offset=20) == expected[20:]
    assert ids(asker, offset=1, limit=2) == expected[1:3]
    assert "limit" in reason(asker.get("/api/tables", params={"limit": 101}), 422)


def test_the_unfinished_lessons_can_be_listed_alone(client):
    guided = client.post("/api/tables/guided", json={}).json()
    Table.make(client, "human")
    assert ids(client, lessons=True) == [guided["id"]]
