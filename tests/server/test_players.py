"""One player on several devices."""

import pytest
from sqlalchemy import select

from black_angel.server.storage import progress, schema
from black_angel.table.progress import PuzzleTried
from tests.server.running import Server, Table, bearer, card_move, finished_game, reason
from tests.support.server import eventually


def link_of(client, **asked):
    return client.post("/api/me/link", json=asked).raise_for_status().json()["link"]


def join(device, link):
    return device.post("/api/me/devices", json={"link": link})


def joined(server, link):
    device = server.client()
    join(device, link).raise_for_status()
    return device


def me(client):
    return client.get("/api/me").json()


def tables_of(client):
    return {table["id"]: Table(client, table) for table in client.get("/api/tables").json()}


def this_device(client):
    return next(device["id"] for device in me(client)["devices"] if device["this"])


def lose_a_game(client):
    table = Table.make(client, "human", "random")
    table.post("resign", 0).raise_for_status()
    eventually(lambda: table.seen_by(None)["is_over"])
    return table


def test_a_browser_is_nobody_until_it_asks(client):
    Table.make(client, "human")
    assert me(client) == {
        **{"id": None, "name": "", "settings": {}},
        **{"has_link": False, "link": None, "devices": []},
    }


def test_joining_two_devices_keeps_the_games_and_records_of_both(server, client, guest):
    client.patch("/api/me", json={"name": "Ada", "settings": {"speed": "fast"}, "device": "Desk"})
    games = [lose_a_game(client), lose_a_game(guest)]
    link = link_of(client)

    owner = guest.post("/api/me/link/owner", json={"link": link}).json()
    assert owner == {"name": "Ada", "is_you": False, "games": 1, "your_games": 1}
    shown = join(guest, link).json()
    assert (shown["name"], shown["settings"], shown["link"]) == ("Ada", {"speed": "fast"}, link)
    assert join(guest, link).json()["id"] == shown["id"]

    later = Table.make(guest, "human", "human")
    for device in (client, guest):
        assert tables_of(device).keys() == {game.id for game in (*games, later)}
        assert [row["games"] for row in device.get("/api/record").json()] == [2]
        assert [entry["key"] for entry in device.get("/api/progress").json()] == [
            game.id for game in games
        ]
        assert len(me(device)["devices"]) == 2
    there = tables_of(client)[later.id]
    state = there.decision()
    assert there.play(state, card_move(state))["played"] == 1
    assert later.seen_by(state["seat"])["played"] == 1


def test_a_player_with_two_devices_joins_another_whole(server, client, guest):
    table = Table.make(guest, "human")
    guests_phone = joined(server, old_link := link_of(guest))
    guest.patch("/api/me", json={"name": "Ada", "settings": {"sound": False}})

    join(guest, link_of(client)).raise_for_status()

    assert me(guests_phone)["id"] == me(client)["id"]
    assert (me(client)["name"], me(client)["settings"]) == ("Ada", {"sound": False})
    assert table.id in tables_of(client)
    assert "nobody's" in reason(join(server.client(), old_link), 403)


def test_a_table_is_told_when_two_of_its_seats_become_one_players(server, friends, client, guest):
    with server.watch(friends, 0) as socket:
        socket.chat()
        join(guest, link_of(client)).raise_for_status()
        assert socket.chat() == ["One player now holds the seats of Ada and Ben."]


def test_a_replaced_link_opens_nothing_and_the_devices_stay(server, client):
    phone = joined(server, old := link_of(client))
    assert link_of(client) == old

    new = link_of(client, replace=True)

    assert join(server.client(), old).status_code == 403
    assert (me(phone)["has_link"], me(phone)["link"]) == (True, None)
    assert me(joined(server, new))["link"] == new
    stored = str([server.sql(f"SELECT * FROM {name}") for name in ("players", "devices")])
    assert new not in stored


def test_a_device_that_is_signed_out_loses_its_tokens_and_the_player_keeps_the_games(
    server, client
):
    lost = joined(server, link_of(client))
    table = Table.make(lost, "human", "human")
    state = table.decision()
    state = table.play(state, card_move(state))

    with server.watch(table, 0) as socket:
        socket.table()
        assert client.delete(f"/api/me/devices/{this_device(lost)}").status_code == 204
        assert socket.closing()[0] == 4403

    refused = table.post(
        "moves", state["seat"], version=state["version"], move=state["moves"][0]["move"]
    )
    assert refused.status_code == 403
    assert lost.delete(table.path, headers=bearer(table.host_token)).status_code == 403
    assert (tables_of(lost), me(lost)["id"]) == ({}, None)
    assert tables_of(client)[table.id].decision()["played"] == 1


def test_a_device_that_joins_again_does_not_revive_its_old_links(server, client):
    table = Table.make(client, "human")
    client.patch("/api/me", json={"name": "Ada"})
    assert "only device" in reason(client.delete(f"/api/me/devices/{this_device(client)}"), 409)
    link = link_of(client)
    for _ in range(2):
        client.delete(f"/api/me/devices/{this_device(client)}").raise_for_status()
        join(client, link).raise_for_status()
        assert client.get(table.path, headers=table.headers(0)).status_code == 403
        table = tables_of(client)[table.id]


def test_a_friend_who_once_played_at_the_hosts_screen_keeps_their_seat(friends, client):
    shared = {"tokens": [friends.tokens[1]], "share_screen": True}
    client.post(f"{friends.path}/remember", json=shared).raise_for_status()

    client.post(f"{friends.path}/host-link").raise_for_status()
    client.delete("/api/me").raise_for_status()

    assert [seat["resigned"] for seat in friends.seen_by(1)["seats"]] == [True, False]


def test_the_first_device_can_be_signed_out_too_but_not_by_a_stranger(server, client, guest):
    table = Table.make(client, "human")
    phone, first = joined(server, link_of(client)), this_device(client)
    link_of(guest)

    assert guest.delete(f"/api/me/devices/{first}").status_code == 404
    assert phone.delete(f"/api/me/devices/{first}").status_code == 204

    assert tables_of(client) == {}
    assert table.id in tables_of(phone)


def test_each_device_has_its_own_token_for_a_rematch_and_forgets_a_table_with_the_others(
    server, client, guest
):
    table = Table.load(client, finished_game(2))
    guest.post(f"{table.path}/remember", json={"tokens": [table.tokens[1]]}).raise_for_status()
    phone = joined(server, link_of(guest))
    token = tables_of(phone)[table.id].tokens[1]
    rematch = table.post("rematch", 0).json()["id"]

    assert token != tables_of(guest)[table.id].tokens[1]
    assert tables_of(phone)[rematch].tokens == [None, token]
    phone.post(f"{table.path}/forget").raise_for_status()
    assert tables_of(guest).keys() == tables_of(phone).keys() == {rematch}


def test_a_seat_whose_link_the_host_replaces_leaves_every_device(server, friends, client, guest):
    phone = joined(server, link_of(guest))
    client.post(f"{friends.path}/seats/1/link").raise_for_status()
    assert tables_of(phone) == tables_of(guest) == {}


def test_the_host_replaces_their_own_link(server, friends, client, guest):
    phone, thief = joined(server, link_of(client)), server.client()
    old = [friends.host_token, friends.tokens[0]]
    thief.post(f"{friends.path}/remember", json={"tokens": old}).raise_for_status()
    assert guest.post(f"{friends.path}/host-link").status_code == 403

    new = Table(client, client.post(f"{friends.path}/host-link").json())

    for token in old:
        assert thief.get(friends.path, headers=bearer(token)).status_code == 403
    assert thief.get(f"{friends.path}/own").json()["hosting"] is False
    assert (new.seen_by(0)["seat"], friends.seen_by(1)["seat"]) == (0, 1)
    assert phone.delete(friends.path).status_code == 204


def test_a_deleted_player_leaves_nothing_but_the_games_of_others(server, friends, client, guest):
    alone, waiting = lose_a_game(guest), Table.make(client, "human", "open", "open")
    waiting.join(guest, "Ben").raise_for_status()
    phone = joined(server, link := link_of(guest))
    player = me(guest)["id"]

    assert phone.delete("/api/me").status_code == 204

    assert client.get(alone.path).status_code == 404
    assert friends.seen_by(0)["seats"][1]["resigned"]
    assert waiting.seen_by(0)["seats"][1]["kind"] == "open"
    assert client.get(friends.path, headers=friends.headers(1)).status_code == 403
    assert (tables_of(guest), guest.get("/api/record").json(), me(guest)["id"]) == ({}, [], None)
    assert join(guest, link).status_code == 403
    for name in ("keys", "results", "progress", "devices"):
        assert server.sql(f"SELECT * FROM {name} WHERE player = :id", id=player) == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"name": "' + b"x" * 25 + b'"}', "at most 24 characters"),
        (b'{"settings": {"a": "' + b"x" * 4000 + b'"}}', "at most 4"),
        (b'{"settings": {"a": NaN}}', "plain JSON"),
        (b'{"settings": {"a": "\\ud800"}}', "plain JSON"),
        (b'{"settings": {"a": ' + b"[" * 300 + b"]" * 300 + b"}}", "plain JSON"),
        (b'{"settings": []}', "settings: "),
        (b'{"device": "a\\u0000b"}', "one line"),
    ],
)
def test_a_bad_change_is_refused_and_makes_no_player(client, body, cause):
    client.post("/api/browser")
    answer = client.patch("/api/me", content=body, headers={"Content-Type": "application/json"})
    assert cause in reason(answer, 422)
    assert me(client)["id"] is None


@pytest.mark.slow
def test_players_and_their_devices_are_limited(tmp_path):
    with Server(tmp_path, "--limit=players=1", "--limit=devices_per_player=2") as server:
        link, third = link_of(server.client()), server.client()
        joined(server, link)
        table = Table.make(third, "human")

        assert "at most 2 devices" in reason(join(third, link), 429)
        assert "limit of 1 players" in reason(third.post("/api/me/link", json={}), 429)
        assert table.id in tables_of(third)

        server.sql("UPDATE devices SET seen = '2001-01-01 00:00:00'")
        with server.store() as store, store.database.writing() as connection:
            player = connection.scalar(select(schema.players.c.id))
            progress.add(connection, player, PuzzleTried(key="p", solved=True))
        assert "limit of 1 players" in reason(third.post("/api/me/link", json={}), 429)
        server.sql("DELETE FROM progress")
        assert link_of(third) != link
