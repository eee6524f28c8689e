"""Leaving a table, freeing a seat, changing a name, and links that meet in one browser."""

from tests.server.running import Server, Table, bearer, card_move, reason


def held(client, table):
    own = client.get(f"{table.path}/own").json()
    return own and [seat for seat, shown in enumerate(own["seats"]) if shown["token"]]


def remember(client, table, *tokens, **more):
    return client.post(f"{table.path}/remember", json={"tokens": tokens, **more})


def test_a_guest_who_leaves_frees_the_seat_and_knows_nothing_of_the_next_deal(
    server, client, guest
):
    table = Table.make(client, "human", "open", "open", advanced=True, hints=True)
    table.join(guest, "Ben")
    before = table.seen_by(1)
    with server.watch(table, 0) as host, server.watch(table, 1) as ben:
        host.table(), host.chat(), ben.table()
        assert guest.delete(f"{table.path}/seats/1", headers=table.headers(1)).status_code == 204
        assert host.chat() == ["Ben left the table. The cards are dealt again."]
        assert [entry["index"] for entry in host.table()["log"]] == [0]
        assert ben.closing()[0] == 4403
    assert held(guest, table) is None

    assert table.join(server.client(), "Ben").json()["seat"] == 1
    table.join(guest, "Cy")
    after = table.seen_by(1)
    assert (after["started"], after["hints"], after["view"]["advanced"]) == (True, True, True)
    assert after["view"] != before["view"]
    state = table.decision()
    assert table.play(state, card_move(state))["played"] == 1
    with server.store() as store:
        assert len(store.history(table.id).game().events()) > 0


def test_the_host_frees_a_seat_until_the_first_move(server, client, guest, friends):
    seat = f"{friends.path}/seats/1"
    assert "host" in reason(
        guest.delete(f"{friends.path}/seats/0", headers=friends.headers(1)), 403
    )
    assert client.delete(seat).status_code == 204
    assert friends.seen_by(0)["started"] is False
    assert "no person" in reason(client.delete(seat), 409)

    assert friends.join(guest, "Ben").json()["started"] is True
    state = friends.decision()
    friends.play(state, card_move(state))
    assert "before the first move" in reason(client.delete(seat), 409)


def test_the_host_can_replace_the_invitation_or_make_the_first(client, guest, table):
    invitation = f"{table.path}/invitation"
    assert "every seat" in reason(client.post(invitation, json={}), 409)
    client.delete(f"{table.path}/seats/1")
    assert "host" in reason(guest.post(invitation, json={}), 403)
    table.invitation = client.post(invitation, json={}).json()["token"]
    assert client.post(invitation, json={}).json()["token"] == table.invitation

    new = client.post(invitation, json={"replace": True}).json()["token"]
    reason(table.join(guest, "Eve"), 403)
    table.invitation = new
    assert table.join(guest, "Ben").is_success
    assert reason(client.get(f"{table.path}/export", headers=bearer(table.host_token)), 403)


def test_a_player_changes_their_own_name_and_everyone_is_told(server, guest, friends):
    def rename(name, seat=1):
        return guest.put(f"{friends.path}/name", headers=friends.headers(seat), json={"name": name})

    assert "has that name" in reason(rename("ada"), 409)
    assert "at most 24" in reason(rename("x" * 25), 422)
    assert "token" in reason(rename("Eve", None), 403)
    assert rename("BEN").status_code == rename("BEN").status_code == 204
    with server.watch(friends) as spectator:
        assert spectator.table()["seats"][1]["name"] == "BEN"
        assert spectator.chat() == ["Ben took a seat.", "Ben is now called BEN."]


def test_the_hosts_saved_link_still_gives_what_was_not_replaced(server, client, table):
    saved = [*table.tokens, table.host_token]
    client.post(f"{table.path}/seats/1/link")
    phone = server.client()
    assert remember(phone, table, *saved).json()["hosting"] is True
    assert held(phone, table) == [0]


def test_another_persons_link_gives_their_seat_only_on_purpose_and_in_the_open(
    server, client, friends
):
    new = client.post(f"{friends.path}/seats/1/link").json()["token"]
    assert "seat of Ben" in reason(remember(client, friends, new), 409)
    assert held(client, friends) == [0]
    with server.watch(friends) as spectator:
        spectator.chat()
        assert remember(client, friends, new, share_screen=True).is_success
        assert "link of Ben was opened" in spectator.chat()[0]
    assert held(client, friends) == [0, 1]


def test_a_guest_with_a_seat_needs_no_passphrase_for_the_lesson_alone(tmp_path):
    with Server(tmp_path, "--passphrase", "sesame") as server:
        guest = server.client()
        table = Table.make(server.client(), "human", "open", passphrase="sesame")
        reason(guest.post("/api/tables/guided", json={}), 401)
        table.join(guest, "Ben")
        assert guest.post("/api/tables/guided", json={}).is_success
        reason(guest.post("/api/tables", json={"seats": ["human"]}), 401)
