"""The packs that a player keeps on a server."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from black_angel.server.limits import Limits
from black_angel.server.storage.browsers import copy_games
from tests.server.running import Server, Table, reason
from tests.server.test_players import join, link_of, me
from tests.support.own_packs import pack_file

PACKS = "/api/my-packs"
JSON = {"Content-Type": "application/json"}


def add(client, name="Ada's box", **more):
    return client.post(PACKS, json={"file": pack_file(name), **more})


def write(client, pack, file):
    return client.put(f"{PACKS}/{pack['id']}", json={"version": pack["version"], "file": file})


def read(client, pack):
    return client.get(f"{PACKS}/{pack['id']}")


def names(client):
    return [pack["name"] for pack in client.get(PACKS).raise_for_status().json()]


def test_a_pack_is_kept_to_the_letter_and_the_last_changed_is_listed_first(client):
    first, second = add(client).json(), add(client, "Zoë's 🎲").json()
    assert client.get(PACKS).json() == [second, first]
    file = "\ufeff# Mine\r\n" + pack_file("Renamed").replace("\n", "\r\n")

    written = write(client, first, file).json()

    assert (written["id"], written["version"], written["name"]) == (first["id"], 2, "Renamed")
    assert client.get(PACKS).json() == [written, second]
    assert read(client, first).json() == written | {"file": file}


def test_a_write_can_be_repeated_but_one_for_an_old_version_is_refused(client):
    pack = add(client).json()
    written = write(client, pack, pack_file("New")).json()

    assert write(client, pack, pack_file("New")).json() == written
    assert write(client, written, pack_file("New")).json() == written
    assert "another tab" in reason(write(client, pack, pack_file("Other")), 409)
    assert names(client) == ["New"]


def test_of_writes_made_at_once_one_is_stored(client):
    pack = add(client).json()
    with ThreadPoolExecutor(4) as threads:
        answers = [*threads.map(lambda name: write(client, pack, pack_file(name)), "ABCD")]
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    assert client.get(PACKS).json() == [answer.json() for answer in answers if answer.is_success]


def test_nobody_else_can_read_change_or_delete_a_pack(client, guest):
    pack = add(client).json()
    add(guest, "Ben's box")
    assert "no such pack" in reason(read(guest, pack), 404)
    assert reason(write(guest, pack, pack_file("Ada's box")), 404)
    guest.delete(f"{PACKS}/{pack['id']}")
    assert (client.get(PACKS).json(), names(guest)) == ([pack], ["Ben's box"])
    assert reason(read(client, {"id": "%00"}), 404)


def test_a_deleted_pack_is_gone_and_its_game_goes_on(client):
    pack = add(client).json()
    table = Table.make(client, "human", pack=read(client, pack).json()["file"])
    assert [client.delete(f"{PACKS}/{pack['id']}").status_code for _ in range(2)] == [204, 204]
    assert reason(write(client, pack, pack_file("Back")), 404)
    assert (names(client), table.seen_by(0)["view"]["pack"]) == ([], "Ada's box")


@pytest.mark.parametrize("ending", ["[[", "# \0", "# \ud800"], ids=ascii)
def test_a_file_with_a_mistake_is_refused_and_changes_nothing(client, ending):
    def send(method, path, **fields):
        body = json.dumps({"file": pack_file("Broken") + ending, **fields})
        return client.request(method, path, content=body, headers=JSON)

    assert reason(send("POST", PACKS), 422)
    assert me(client)["id"] is None
    pack = add(client).json()
    assert reason(send("PUT", f"{PACKS}/{pack['id']}", version=1), 422)
    assert client.get(PACKS).json() == [pack]


def test_joined_devices_share_the_packs_of_both_until_their_player_is_erased(server, client, guest):
    ours, theirs = add(client).json(), add(guest, "On the tablet").json()
    join(guest, link_of(client)).raise_for_status()
    assert client.get(PACKS).json() == guest.get(PACKS).json() == [theirs, ours]
    write(guest, ours, pack_file("Changed there")).raise_for_status()
    assert names(client) == ["Changed there", "On the tablet"]

    client.delete("/api/me").raise_for_status()

    left = "SELECT id FROM player_packs WHERE id IN (:ours, :theirs)"
    assert server.sql(left, ours=ours["id"], theirs=theirs["id"]) == []


def test_a_browser_brings_each_version_of_a_pack_to_another_host_name_once(server, client, guest):
    def bring(**limits):
        cookies = [each.cookies["black_angel_maker"] for each in (client, guest)]
        with server.store() as store, store.database.writing() as connection:
            copy_games(connection, *cookies, Limits(**limits))
        return sorted(names(guest))

    pack = add(client).json()
    add(client, "Both have it")
    add(guest, "Both have it")
    assert bring(packs_per_player=1) == ["Both have it"]
    assert bring() == ["Ada's box", "Both have it"]
    for copy in guest.get(PACKS).json():
        guest.delete(f"{PACKS}/{copy['id']}")
    assert bring() == []
    write(client, pack, pack_file("Changed"))
    assert (bring(), names(client)) == (["Changed"], ["Changed", "Both have it"])


@pytest.mark.slow
def test_a_public_server_is_no_free_storage(tmp_path):
    limits = "packs=3 packs_per_player=2 pack_bytes=30000 pack_writes_per_hour=7 players=2"
    options = [word for limit in limits.split() for word in ("--limit", limit)]
    with Server(tmp_path, "--passphrase", "sesame", *options) as server:
        ada, ben = server.client(), server.client()
        assert "keeping a pack" in reason(add(ada), 401)
        assert "not this server's" in reason(add(ada, passphrase="barley"), 401)
        pack, _ = (add(ada, passphrase="sesame").json() for _ in range(2))
        assert "for one player (2)" in reason(add(ada, passphrase="sesame"), 429)
        add(ben, passphrase="sesame").raise_for_status()
        assert "limit of packs (3)" in reason(add(ben, passphrase="sesame"), 429)
        large = pack_file("Large") + "# " + "é" * 6000
        assert "30,000 bytes" in reason(write(ada, pack, large), 413)
        for name in "AB":
            pack = write(ada, pack, pack_file(name)).raise_for_status().json()
        assert "7 changes to packs an hour" in reason(write(ada, pack, pack_file("C")), 429)

        # A player who has only packs is not dropped to make room for another.
        server.sql("UPDATE devices SET seen = '2000-01-01 00:00:00'")
        assert "players" in reason(server.client().post("/api/me/link", json={}), 429)
        assert names(ada) == ["B", "Ada's box"]
