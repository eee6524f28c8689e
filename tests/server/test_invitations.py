"""Invitations, and the secret links to seats."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.running import Table, bearer, card_move, reason


def listed(client):
    return {table["id"]: table for table in client.get("/api/tables").json()}


def tokens_of(client, table):
    return [seat["token"] for seat in listed(client)[table.id]["seats"]]


def remember(client, table, *tokens):
    return client.post(f"{table.path}/remember", json={"tokens": tokens})


def test_the_game_starts_when_the_last_seat_is_taken(server, client, guest):
    table = Table.make(client, "open", "easy", "human", "open")
    assert [token is None for token in table.tokens] == [True, True, False, True]
    assert table.join(guest, " Ben ", seat=3).json()["seat"] == 3
    waiting = table.seen_by(2)
    assert (waiting["started"], waiting["current_seat"], waiting["is_over"]) == (False, None, False)
    assert (waiting["played"], waiting["moves"]) == (0, [])
    early = table.post("moves", 2, version=waiting["version"], move="sequence-b")
    assert "every seat" in reason(early, 409)

    assert table.join(server.client(), "Cy").json()["seat"] == 0
    state = table.decision()
    assert state["started"] is True
    assert [seat["name"] for seat in state["seats"]] == ["Cy", "Vega", "Player 3", "Ben"]


def test_only_the_guest_gets_the_token_of_their_seat(client, guest, friends):
    assert tokens_of(client, friends) == [friends.tokens[0], None]
    assert tokens_of(guest, friends) == [None, friends.tokens[1]]
    seen = listed(guest)[friends.id]
    assert (seen["hosting"], seen["host_token"], seen["invitation"]) == (False, None, None)


@pytest.mark.parametrize("offered", ["nothing", "a guess", "a seat's token", "another invitation"])
def test_knowing_a_table_is_not_an_invitation(client, guest, offered):
    table = Table.make(client, "human", "open")
    table.invitation = {
        "nothing": None,
        "a guess": "x" * 43,
        "a seat's token": table.tokens[0],
        "another invitation": Table.make(client, "open").invitation,
    }[offered]
    reason(table.join(guest, "Eve"), 403)
    assert table.seen_by(None)["version"] == 1
    assert listed(guest) == {}
    assert guest.get(f"{table.path}/own").json() is None


@pytest.mark.parametrize(
    ("claim", "status", "cause"),
    [
        ({"name": "  "}, 422, "name: "),
        ({"name": "x" * 25}, 422, "at most 24"),
        ({"name": "two\u2028lines"}, 422, "one line"),
        ({"name": "ADA"}, 409, "has that name"),
        ({"name": "Ben", "seat": 0}, 409, "is taken"),
        ({"name": "Ben", "seat": -1}, 404, "no seat -1"),
    ],
)
def test_a_bad_claim_takes_no_seat(client, guest, claim, status, cause):
    table = Table.make(client, "human", "open", names=["Ada"])
    assert cause in reason(table.join(guest, **claim), status)
    assert table.seen_by(None)["seats"][1]["kind"] == "open"


def test_a_double_click_takes_one_seat(client, guest):
    table = Table.make(client, "open", "open")
    assert table.join(guest, "Ben").json() == table.join(guest, "Ben").json()
    assert [seat["kind"] for seat in table.seen_by(None)["seats"]] == ["human", "open"]


def test_a_claim_whose_answer_was_lost_can_be_made_again(server, client, guest):
    table = Table.make(client, "open", "open")
    assert guest.post("/api/browser").status_code == 204
    unanswered = server.client()
    unanswered.cookies.update(guest.cookies)
    assert table.join(unanswered, "Ben").json()["token"] == table.join(guest, "Ben").json()["token"]


def test_racing_guests_get_a_seat_each_until_none_is_left(server, client):
    table = Table.make(client, "open", "open", "open")
    guests = {f"Guest {n}": server.client() for n in range(5)}
    start = threading.Barrier(len(guests))

    def race(name):
        start.wait()
        return table.join(guests[name], name)

    with ThreadPoolExecutor(len(guests)) as pool:
        answers = dict(zip(guests, pool.map(race, guests), strict=True))
    seated = {a.json()["seat"]: name for name, a in answers.items() if a.is_success}
    assert sorted(answer.status_code for answer in answers.values()) == [200, 200, 200, 409, 409]
    assert [table.seen_by(n)["seats"][n]["name"] for n in range(3)] == [seated[n] for n in range(3)]


def test_a_link_works_on_any_device_and_is_remembered_there(server, guest, friends):
    phone = server.client()
    own = remember(phone, friends, friends.tokens[1]).json()
    assert own == listed(phone)[friends.id] == phone.get(f"{friends.path}/own").json()
    assert own["current_seat"] == friends.seen_by(None)["current_seat"]
    assert (own["hosting"], own["seats"][0]["token"]) == (False, None)
    assert Table(phone, own).seen_by(1) == friends.seen_by(1)

    assert phone.post(f"{friends.path}/forget").status_code == 204
    assert listed(phone) == {}
    assert friends.id in listed(guest)


def test_the_hosts_link_makes_another_device_the_host(server, client, guest):
    table = Table.make(client, "human", "open")
    phone = server.client()
    there = Table(phone, remember(phone, table, table.tokens[0], table.host_token).json())
    assert there.join(guest, "Ben").is_success
    assert "cannot leave" in reason(phone.post(f"{table.path}/forget"), 409)
    assert phone.delete(table.path).status_code == 204


def test_a_reissued_link_ends_the_old_ones_and_everyone_is_told(server, client, guest, friends):
    phone = server.client()
    old = [
        friends.tokens[1],
        remember(phone, friends, friends.tokens[1]).json()["seats"][1]["token"],
    ]
    with server.watch(friends) as spectator, server.watch(friends, 1) as lost:
        lost.table()
        spectator.chat()
        friends.tokens[1] = client.post(f"{friends.path}/seats/1/link").json()["token"]
        assert "new link for Ben's seat" in spectator.chat()[0]
        assert lost.closing()[0] == 4403
        assert sum('"kind":"table"' in text for text in lost.received) == 1
    for token in old:
        assert "replaced" in reason(guest.get(friends.path, headers=bearer(token)), 403)
        reason(remember(guest, friends, token), 403)
    assert listed(guest) == listed(phone) == {}
    assert tokens_of(client, friends)[1] is None
    state = friends.decision()
    assert friends.seen_by(1)["seat"] == 1
    assert friends.play(state, card_move(state))["played"] == 1


@pytest.mark.parametrize(
    ("method", "route"),
    [
        ("DELETE", ""),
        ("POST", "/seats/0/link"),
        ("PUT", "/seats/0/bot"),
        ("DELETE", "/seats/0/bot"),
    ],
)
def test_only_the_host_has_the_hosts_powers(server, guest, friends, method, route):
    before = friends.seen_by(0)
    for asker, token in [(guest, friends.tokens[1]), (guest, friends.invitation), (guest, None)]:
        answer = asker.request(method, friends.path + route, headers=bearer(token), json={})
        assert "only the table's host" in reason(answer, 403)
    assert friends.seen_by(0) == before
    by_token = bearer(friends.host_token)
    assert (
        server.client().request(method, friends.path + route, headers=by_token, json={}).is_success
    )
