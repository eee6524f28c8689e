"""Alerts, sent by a real server to a push service on loopback that decrypts them."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from black_angel.server.alerts.addresses import is_public
from tests.server.running import Server, Table, finished_game, moves_of, reason
from tests.support.server import eventually

HOUR = 3600
YOUR_TURN = "It is your turn."


@pytest.fixture(scope="module")
def server(tmp_path_factory, new_database, service):
    folder = tmp_path_factory.mktemp("alerts")
    with Server(folder, *service.options, database=new_database(), env=service.env) as running:
        yield running


def settle(server):
    """Waits until nothing that is due is left to send."""
    eventually(lambda: not server.sql("SELECT 1 FROM outbox WHERE due <= made"))


def awaiting_ada(client, guest, **options):
    """A table at which Ada, the host, must play before Ben."""
    table = Table.make(client, "human", "open", names=["Ada"], **options)
    table.join(guest, "Ben").raise_for_status()
    if table.seen_by(None)["current_seat"] == 1:
        table.finish_turn()
    return table


def test_a_player_is_told_of_their_turn_on_each_device_in_its_language(
    server, service, client, guest
):
    table, phone = awaiting_ada(client, guest), server.client()
    link = guest.post("/api/me/link", json={}).json()["link"]
    phone.post("/api/me/devices", json={"link": link})
    english, german = service.subscribe(guest), service.subscribe(phone, language="de")

    table.finish_turn()
    [push], [other] = (eventually(lambda box=box: box.pushes) for box in (english, german))

    told = {"kind": "turn", "table": table.id, "title": "Black Angel with Ada", "body": YOUR_TURN}
    assert push.alert == told | {"language": "en"}
    assert other.alert["body"] == "Du bist am Zug."
    assert push.key == client.get("/api/server").json()["push_key"]
    assert push.claims["aud"] == service.origin
    assert 0 < push.claims["exp"] - time.time() <= 24 * HOUR
    assert table.id not in json.dumps(push.headers)

    table.finish_turn()
    table.finish_turn()
    eventually(lambda: len(english.pushes) == 2)
    assert english.pushes[1].headers["Topic"] == push.headers["Topic"]


def test_a_games_start_and_end_are_told_but_not_to_whoever_starts_it(
    server, service, client, guest
):
    hosts, guests = service.subscribe(client), service.subscribe(guest)
    table = Table.make(client, "human", "open")
    table.join(guest, "<b>Ben</b>").raise_for_status()
    settle(server)
    [start] = hosts.pushes
    assert (start.alert["kind"], start.alert["title"]) == ("start", "Black Angel with <b>Ben</b>")
    assert guests.pushes == []

    ending = Table.load(guest, finished_game(2, but=1))
    state = ending.decision()
    ending.play(state, str(finished_game(2).history()[-1]))
    assert eventually(lambda: guests.pushes)[0].alert["kind"] == "end"


def test_nothing_is_sent_to_someone_who_is_looking(server, service, client, guest):
    table = awaiting_ada(client, guest)
    inbox = service.subscribe(guest)
    with server.watch(table, 1) as socket:
        socket.table()
        table.finish_turn()
        settle(server)
        assert inbox.tried == []

        socket.connection.send("away")
        socket.next("pong")
        table.finish_turn()
        table.finish_turn()
        assert eventually(inbox.bodies) == [YOUR_TURN]


def test_a_clock_warns_before_it_runs_out_and_a_nudge_arrives(server, service, client, guest):
    table = awaiting_ada(client, guest, turn_seconds=24 * HOUR)
    inbox = service.subscribe(client)

    table.post("nudge", 1).raise_for_status()
    assert eventually(inbox.bodies) == ["Ben is waiting for your turn."]
    server.pass_time(18 * HOUR)
    assert eventually(lambda: inbox.bodies()[1:]) == ["You have 6 hours left for your turn."]
    server.pass_time(6 * HOUR)
    assert eventually(lambda: inbox.pushes[2:])[0].alert["kind"] == "late"
    client.delete(table.path)


@pytest.mark.parametrize("status", [404, 410, 413])
def test_a_refused_alert_is_not_sent_again_and_a_gone_subscription_ends(
    server, service, client, status
):
    inbox = service.subscribe(client)
    inbox.answers.append((status, {}))
    client.post("/api/me/alerts/trial").raise_for_status()
    settle(server)

    assert (len(inbox.tried), inbox.pushes) == (1, [])
    assert client.get("/api/me").json()["devices"][0]["alerts"] == (status == 413)
    assert inbox.subscription["endpoint"] not in server.log


def test_a_service_that_asks_for_quiet_gets_nothing_more_until_then(server, service, client, guest):
    table = awaiting_ada(client, guest)
    inbox = service.subscribe(guest)
    inbox.answers.append((429, {"Retry-After": "3600"}))
    guest.post("/api/me/alerts/trial").raise_for_status()
    settle(server)
    table.finish_turn()
    # Another device's alert is made later, and so would be sent no sooner.
    other = service.subscribe(client)
    client.post("/api/me/alerts/trial").raise_for_status()
    eventually(other.bodies)
    assert len(inbox.tried) == 1

    server.sql("UPDATE subscriptions SET quiet_until = NULL")
    server.sql("UPDATE outbox SET due = made WHERE kind = 'trial'")
    eventually(lambda: len(inbox.pushes) == 2)
    assert set(inbox.bodies()) == {YOUR_TURN, "Alerts reach this device."}


def test_a_service_that_hangs_holds_up_no_move_and_only_the_latest_alert_follows(
    server, service, client, guest
):
    table = awaiting_ada(client, guest)
    inbox = service.subscribe(guest)
    inbox.open.clear()
    table.finish_turn()
    eventually(lambda: inbox.tried)

    for _ in range(4):
        table.finish_turn()
    assert inbox.pushes == []
    inbox.open.set()
    settle(server)
    assert inbox.bodies() == [YOUR_TURN] * 2


@pytest.mark.slow
def test_a_failure_is_tried_again_and_a_redirect_is_not_followed(server, service, client):
    inbox, elsewhere = service.subscribe(client), service.inbox()
    inbox.answers += [(503, {}), (307, {"Location": elsewhere.subscription["endpoint"]})]
    client.post("/api/me/alerts/trial").raise_for_status()
    eventually(lambda: len(inbox.tried) == 2)
    settle(server)
    assert elsewhere.tried == []


@pytest.mark.slow
def test_a_kill_loses_no_alert_and_keeps_the_key(tmp_path, new_database, service):
    with Server(tmp_path, *service.options, database=new_database(), env=service.env) as server:
        client, guest = server.client(), server.client()
        table = awaiting_ada(client, guest)
        inbox = service.subscribe(guest)
        inbox.open.clear()
        inbox.answers.append((500, {}))
        table.finish_turn()
        eventually(lambda: inbox.tried)
        server.stop()
        inbox.open.set()
        # Only so as not to wait for the lease to end.
        server.sql("UPDATE outbox SET leased_until = made")
        server.start()

        assert eventually(inbox.bodies) == [YOUR_TURN]
        assert inbox.pushes[0].key == inbox.tried[0].key


def test_an_address_must_be_https_and_public(server, service, client):
    inbox = service.inbox()
    own = f"{server.port}/healthz"
    for endpoint, cause in {
        f"http://127.0.0.1:{own}": "HTTPS",
        f"https://user@127.0.0.1:{own}": "HTTPS",
        "https://127.0.0.1:port/": "HTTPS",
        f"https://127.0.0.1:{own}": "public",
        f"https://localhost:{own}": "public",
        f"https://2130706433:{own}": "public",
        f"https://0x7f.1:{own}": "public",
        f"https://[::ffff:127.0.0.1]:{own}": "public",
    }.items():
        answer = client.put("/api/me/alerts", json=inbox.subscription | {"endpoint": endpoint})
        assert cause in reason(answer, 422), endpoint

    keys = inbox.subscription["keys"] | {"p256dh": "B" * 87}
    answer = client.put("/api/me/alerts", json=inbox.subscription | {"keys": keys})
    assert reason(answer, 422).startswith("keys: ")
    assert "not turned on" in reason(client.post("/api/me/alerts/trial"), 409)


def test_a_name_that_later_leads_to_this_computer_is_not_connected_to(server, service, client):
    inbox = service.subscribe(client)
    endpoint = inbox.subscription["endpoint"]
    moved = endpoint.replace("127.0.0.1", "localhost")
    server.sql(
        "UPDATE subscriptions SET endpoint = :new WHERE endpoint = :old", new=moved, old=endpoint
    )
    client.post("/api/me/alerts/trial").raise_for_status()

    eventually(lambda: "its address is not public" in server.log)
    assert inbox.tried == []
    client.delete("/api/me/alerts")


def test_which_addresses_are_public():
    private = (
        "0.0.0.0 10.0.0.1 100.64.0.1 169.254.0.1 192.168.1.1 224.0.0.1 :: ::1 fd00::1 fe80::1%2"
    )
    wrapped = "::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: ::10.0.0.1 ff0e::1"
    assert not any(map(is_public, f"{private} {wrapped}".split()))
    assert all(map(is_public, ["8.8.8.8", "2606:4700::1", "64:ff9b::808:808"]))


class Chat(BaseHTTPRequestHandler):
    def do_POST(self):
        posted = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.lines.append(posted["message"])
        self.send_response(200)
        self.end_headers()

    def log_message(self, *arguments):
        pass


@pytest.mark.slow
def test_a_groups_chat_gets_each_turn_with_a_spectators_link(tmp_path):
    with HTTPServer(("127.0.0.1", 0), Chat) as chat:
        chat.lines = []
        threading.Thread(target=chat.serve_forever, args=[0.05], daemon=True).start()
        with Server(tmp_path, "--channel", f"json://127.0.0.1:{chat.server_port}") as server:
            alone = Table.make(server.client(), "human")
            alone.play(state := alone.decision(), moves_of(state)[-1])
            table = Table.make(server.client(), "human", "open", names=["Ada"])
            table.join(server.client(), "@everyone").raise_for_status()
            seats = [table.seen_by(None)["current_seat"], table.finish_turn(), table.finish_turn()]
            eventually(lambda: len(chat.lines) == 3)
        chat.shutdown()

    names, link = ["Ada", "@\u200beveryone"], f"{server.url}/tables/{table.id}"
    title = f"Black Angel with Ada and {names[1]}"
    assert chat.lines == [f"{title}: it is {names[seat]}'s turn.\n{link}" for seat in seats]
