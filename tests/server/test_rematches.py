"""Rematches, with the links, resignations and deletions that they meet."""

import json

import pytest

from black_angel import Game
from tests.server.running import Table, bearer, card_move, finished_game, reason
from tests.support.server import eventually


@pytest.fixture
def finished(client, guest):
    """A finished game of two, at which the guest has the link to seat 1."""
    table = Table.load(client, finished_game(players=2), None, None)
    table.tokens[1] = client.post(f"{table.path}/seats/1/link").json()["token"]
    guest.post(f"{table.path}/remember", json={"tokens": [table.tokens[1]]})
    return table


def rematch_of(table, seat=0):
    rematch = Table(table.client, table.post("rematch", seat).raise_for_status().json())
    rematch.tokens = list(table.tokens)
    return rematch


def with_resigned(client, game, *resigned):
    """The game's table, played to its end after these seats have resigned."""
    table = Table.load(client, game)
    for seat in resigned:
        table.post("resign", seat).raise_for_status()
    for _ in table.play_on(lambda moves: moves[-1]):
        pass
    return table


def test_a_link_replaced_at_a_rematch_opens_nothing(server, client, guest, finished):
    rematch = rematch_of(finished)
    old = finished.tokens[1]
    with server.watch(finished, 1) as lost:
        lost.table()
        new = client.post(f"{rematch.path}/seats/1/link").json()["token"]
        assert lost.closing()[0] == 4403
    assert guest.get("/api/tables").json() == []

    client.delete(rematch.path)
    for table in (finished, rematch_of(finished)):
        assert "replaced" in reason(guest.get(table.path, headers=bearer(old)), 403)
        assert guest.get(table.path, headers=bearer(new)).json()["seat"] == 1


def test_a_seat_passed_on_at_a_deleted_rematch_keeps_its_secrets_at_the_next(client):
    table = Table.load(client, finished_game(players=2), None, None)
    first = rematch_of(table)
    client.post(f"{first.path}/seats/1/link")
    client.delete(first.path)
    second = rematch_of(table)
    assert reason(client.get(f"{second.path}/export", headers=bearer(table.host_token)), 403)


def test_the_links_to_a_deleted_game_lead_to_its_rematch(server, client, finished):
    rematch = rematch_of(finished)
    client.delete(finished.path)
    phone = server.client()
    assert phone.get(f"/tables/{finished.id}").headers["location"] == f"/tables/{rematch.id}"
    assert phone.post(f"{rematch.path}/remember", json={"tokens": finished.tokens[1:]}).is_success

    assert client.delete(rematch.path).status_code == 204
    assert not phone.get(f"/tables/{finished.id}").is_redirect


def test_a_deleted_rematch_is_no_longer_on_offer(server, client, finished):
    rematch = rematch_of(finished)
    with server.watch(finished, 1) as socket:
        assert socket.table()["rematch"] == rematch.id
        client.delete(rematch.path)
        assert socket.table()["rematch"] is None
    assert client.get(f"/tables/{rematch.id}").headers["location"] == f"/tables/{finished.id}"


def test_a_bot_takes_the_seat_of_someone_who_declines(server, guest, finished):
    assert "no rematch" in reason(finished.post("rematch/decline", 1), 409)
    rematch = rematch_of(finished)
    with server.watch(rematch, 0) as socket:
        socket.table()
        for _ in range(2):
            assert finished.post("rematch/decline", 1).status_code == 204
        assert socket.chat() == ["Seat 1 declined the rematch, and a bot has the seat."]
    assert [seat["rematch"] for seat in finished.seen_by(1)["seats"]] == ["offered", "declined"]
    assert [own["id"] for own in guest.get("/api/tables").json()] == [finished.id]
    reason(guest.get(rematch.path, headers=finished.headers(1)), 403)
    rematch.tokens[1] = None
    assert rematch.decision()["seats"][1]["kind"] == "normal"


def test_someone_who_has_played_in_the_rematch_cannot_decline_it(finished):
    rematch = rematch_of(finished)
    state = rematch.decision()
    rematch.play(state, card_move(state))
    assert "already played" in reason(finished.post("rematch/decline", state["seat"]), 409)


def test_a_bot_plays_the_rematch_for_whoever_resigned_until_they_join(client):
    table = with_resigned(client, finished_game(players=2, but=3), 1)
    rematch = rematch_of(table)
    assert [seat["stand_in"] for seat in rematch.seen_by(0)["seats"]] == [None, "normal"]
    assert rematch_of(table, 1).seen_by(0)["seats"][1]["stand_in"] is None


def test_a_bot_plays_every_later_rematch_for_someone_who_stays_away(client):
    # As at the rematch of a game that they resigned, the seat has a stand-in but has not resigned.
    table = Table.load(client, finished_game(players=2, but=3))
    client.put(f"{table.path}/seats/1/bot", json={"bot": "easy"}).raise_for_status()
    for _ in table.play_on(lambda moves: moves[-1]):
        pass
    assert [seat["stand_in"] for seat in rematch_of(table).seen_by(0)["seats"]] == [None, "easy"]
    assert rematch_of(table, 1).seen_by(0)["seats"][1]["stand_in"] is None


def test_someone_who_resigned_and_asks_for_the_rematch_plays_it(client):
    table = with_resigned(client, finished_game(players=1, but=3), 0)
    assert rematch_of(table).decision()["seats"][0]["stand_in"] is None


@pytest.mark.parametrize("everyone", [False, True])
def test_a_resigned_seat_cannot_win_the_table(client, everyone):
    game = finished_game(players=2, but=1)
    (leader,) = finished_game(players=2).winners()
    save = json.loads(game.dumps())
    save["seats"] = [
        {"name": f"Seat {n}", "bot": None, "resigned": everyone or n == leader} for n in range(2)
    ]
    table = Table(client, client.post("/api/tables/import", json={"save": json.dumps(save)}).json())
    for _ in table.play_on(lambda moves: moves[-1]):
        pass
    end = eventually(lambda: (seen := table.seen_by(0))["is_over"] and seen)
    winners = [] if everyone else [1 - leader]
    assert end["winners"] == client.get("/api/tables").json()[0]["winners"] == winners

    exported = client.get(f"{table.path}/export", headers=table.headers(0))
    assert end["view"]["winners"] == Game.loads(exported.text).winners() == [leader]
    assert exported.json()["seats"][leader]["resigned"] is True


def test_whoever_has_lost_their_seat_at_the_rematch_has_no_say_over_it(server, client, finished):
    rematch = rematch_of(finished)
    client.delete(f"{rematch.path}/seats/1").raise_for_status()
    rematch.invitation = client.post(f"{rematch.path}/invitation", json={}).json()["token"]
    rematch.join(server.client(), "Cleo").raise_for_status()

    finished.post("rematch", 1).raise_for_status()
    assert finished.seen_by(1)["seats"][1]["rematch"] is None
    finished.post("rematch/decline", 1).raise_for_status()
    assert finished.seen_by(1)["seats"][1]["rematch"] == "declined"
    seat = rematch.seen_by(1)["seats"][1]
    assert (seat["name"], seat["kind"]) == ("Cleo", "human")
