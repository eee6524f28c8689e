"""Bots that stand in, resignations, rematches and the record."""

import random

from tests.server.running import Table, card_move, finished_game, reason
from tests.support.server import eventually


def finish(table):
    for _ in table.play_on(random.Random(1).choice):
        pass


def test_a_bot_stands_in_until_the_seat_is_handed_back(server, client, friends):
    away = friends.decision()["seat"]
    bot = f"{friends.path}/seats/{away}/bot"
    assert client.put(bot, json={"bot": "easy"}).status_code == 204
    state = eventually(lambda: (seen := friends.seen_by(1 - away))["moves"] and seen)
    assert state["seats"][away]["stand_in"] == "easy"
    assert {(entry["seat"], entry["by_bot"]) for entry in state["log"][1:]} == {(away, True)}

    assert server.client().delete(bot, headers=friends.headers(away)).status_code == 204
    choose = random.Random(1).choice
    assert next(seen for seen in friends.play_on(choose) if seen["seat"] == away)["moves"]
    with server.watch(friends) as spectator:
        _, handed, back = spectator.chat()
    assert "to a bot (easy)" in handed
    assert "has their seat back" in back


def test_a_seat_that_a_bot_plays_cannot_undo(client, friends):
    before = friends.decision()
    state = friends.play(before, card_move(before))
    client.put(f"{friends.path}/seats/{state['seat']}/bot", json={"bot": "easy"})
    assert friends.seen_by(state["seat"])["can_undo"] is False
    assert friends.seen_by(state["seat"])["moves"] == []


def test_a_bot_that_takes_the_last_free_seat_starts_the_game(client):
    table = Table.make(client, "human", "open")
    assert "no bot 'os:system'" in reason(
        client.put(f"{table.path}/seats/1/bot", json={"bot": "os:system"}), 422
    )
    client.put(f"{table.path}/seats/1/bot", json={"bot": "easy"})
    assert table.decision()["seats"][1]["kind"] == "easy"
    assert "no person" in reason(client.delete(f"{table.path}/seats/1/bot"), 409)
    assert "no person" in reason(client.post(f"{table.path}/seats/1/link"), 409)


def test_a_bot_meant_for_a_free_seat_does_not_take_it_from_a_guest(client, friends):
    answer = client.put(f"{friends.path}/seats/1/bot", json={"only_if_free": True})
    assert "just been taken" in reason(answer, 409)


def test_a_resignation_is_for_good_and_counts_as_a_loss(client):
    table = Table.make(client, "human", hal_start=5)
    assert "token" in reason(table.post("resign", None), 403)
    assert table.post("resign", 0).status_code == table.post("resign", 0).status_code == 204
    assert client.delete(f"{table.path}/seats/0/bot").status_code == 409
    end = eventually(lambda: (seen := table.seen_by(0))["is_over"] and seen)
    assert end["seats"][0]["resigned"] is True
    lost = {"bot": None, "hal_start": 5, "games": 1, "wins": 0, "best": 0}
    assert client.get("/api/record").json() == [lost]


def test_the_record_outlives_its_tables_and_leaves_out_imported_games(server, client):
    table = Table.make(client, "human", "random")
    finish(table)
    view = table.seen_by(0)["view"]
    client.delete(table.path)
    finish(Table.load(client, finished_game(players=1, but=3)))
    tally = {"games": 1, "wins": int(0 in view["winners"]), "best": view["players"][0]["vp"]}
    assert client.get("/api/record").json() == [{"bot": "random", "hal_start": None, **tally}]
    assert server.client().get("/api/record").json() == []
    assert client.get("/api/record", params={"without": table.id}).json() == []


def test_a_rematch_is_made_once_for_the_same_people_and_links(server, client, guest, friends):
    assert "once the game is over" in reason(friends.post("rematch", 1), 409)
    table = Table.load(client, finished_game(players=3, advanced=True), None, None, "easy")
    guest.post(f"{table.path}/remember", json={"tokens": [table.tokens[1]]})
    assert "only a player" in reason(table.post("rematch", None), 403)
    with server.watch(table, 0) as host:
        host.table()
        asked = guest.post(f"{table.path}/rematch", headers=table.headers(1)).json()
        assert host.table()["rematch"] == asked["id"]
        assert host.chat() == ["Seat 1 offers a rematch."]
    assert (asked["hosting"], asked["seats"][0]["token"]) == (False, None)

    again = Table(client, table.post("rematch", 0).json())
    assert (again.id, again.tokens) == (asked["id"], table.tokens)
    state = again.decision()
    before = table.seen_by(0)["seats"]
    assert [seat["rematch"] for seat in before] == ["joined", "offered", None]
    assert state["seats"] == [seat | {"rematch": None} for seat in before]
    assert (state["is_over"], state["view"]["advanced"]) == (False, True)

    phone, tablet = server.client(), server.client()
    on_phone = phone.post(f"{table.path}/remember", json={"tokens": [table.tokens[1]]}).json()
    tablet.post(f"{table.path}/remember", json={"tokens": [on_phone["seats"][1]["token"]]})
    for device in (phone, tablet):
        assert Table(device, device.get(f"{again.path}/own").json()).seen_by(1)["seat"] == 1
    assert "has a rematch" in reason(client.post(f"{table.path}/seats/1/link"), 409)

    client.delete(again.path)
    assert table.post("rematch", 0).json()["id"] != again.id


def test_hints_need_a_table_of_one_person_or_one_made_with_them(client):
    tables = [("human", "easy"), ("human", "human"), ("human", "open")]
    assert [Table.make(client, *seats).seen_by(0)["hints"] for seats in tables] == [1, 0, 0]
    table = Table.make(client, "human", "human", hints=True)
    assert [table.seen_by(seat)["hints"] for seat in (0, 1, None)] == [True, True, False]


def test_hints_that_are_turned_off_stay_off_for_a_lone_player_and_at_a_rematch(client):
    table = Table.make(client, "human", "random", hints=False)
    state = table.decision()
    assert state["hints"] is False
    assert "without hints" in reason(table.post("hint", 0, version=state["version"]), 403)
    finish(table)
    assert Table(client, table.post("rematch", 0).json()).seen_by(0)["hints"] is False


def test_a_chat_line_sent_twice_with_one_key_is_stored_once(server, friends):
    for seat, key in [(0, "a"), (0, "a"), (1, "a"), (0, "b"), (0, None), (0, None)]:
        assert friends.post("chat", seat, text=f"{seat}{key}", key=key).status_code == 204
    with server.watch(friends, 0) as socket:
        assert socket.chat()[1:] == ["0a", "1a", "0b", "0None", "0None"]
