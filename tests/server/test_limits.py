"""Past each limit comes a clear refusal, and nothing else is harmed."""

import socket
from contextlib import ExitStack
from dataclasses import fields
from functools import partial

import pytest

from black_angel.server.limits import Limits, Rate
from black_angel.server.middleware import address_of
from black_angel.server.schemas import Hello
from black_angel.server.sockets.watcher import Watcher
from black_angel.table.errors import Refusal
from tests.server.running import Server, Table, reason
from tests.support.server import ROOT, eventually

LOW = {
    "body_bytes": 1000,
    "name_length": 5,
    "chat_length": 10,
    "chat_kept": 2,
    "connections": 30,
    "sockets_per_address": 6,
    "sockets_per_table": 4,
    "tables": 12,
    "tables_per_hour": 9,
    "requests_per_minute": 100,
    "messages_per_minute": 3,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    options = [f"--limit={name}={most}" for name, most in LOW.items()]
    with Server(tmp_path_factory.mktemp("limited"), *options) as running:
        yield running


@pytest.fixture
def client(server, request):
    """Each test has an address of its own, as a proxy on this computer would pass it on."""
    with server.client() as client:
        client.headers["X-Forwarded-For"] = f"client-{request.node.name}"
        yield client
        client.headers["X-Forwarded-For"] += "-tidying"
        for table in client.get("/api/tables").json():
            client.delete(f"/api/tables/{table['id']}")


def make(client):
    return client.post("/api/tables", json={"seats": ["human"]})


def test_a_large_body_is_refused_whether_or_not_it_declares_its_length(client):
    for body in (b"x" * 1001, iter([b"x" * 600] * 2)):
        assert "1,000 bytes" in reason(client.post("/api/tables", content=body), 413)
    assert make(client).is_success


def test_a_large_body_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port)) as raw:
        raw.sendall(
            b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999\r\n\r\n"
        )
        assert raw.recv(100).startswith(b"HTTP/1.1 413")


def test_files_on_their_way_in_are_bounded_and_moves_go_on(tmp_path):
    head = b"POST /api/packs/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999\r\n\r\n"
    with Server(tmp_path, "--limit", "files_waiting=1") as server:
        client = server.client()
        check = partial(client.post, "/api/packs/check", content=b"#" * 20_000)
        with socket.create_connection(("127.0.0.1", server.port)) as slow:
            slow.sendall(head)
            assert Table.make(client, "human").decision()
            assert "too many files" in reason(check(), 429)
        eventually(lambda: check().is_success)


def test_names_and_chat_are_bounded(server, client):
    long_name = client.post("/api/tables", json={"seats": ["human"], "names": ["Adelaide"]})
    assert "at most 5" in reason(long_name, 422)
    facts = client.get("/api/server").json()
    assert (facts["name_length"], facts["chat_length"]) == (5, 10)

    table = Table.make(client, "human", "human")
    client.post(f"{table.path}/seats/1/link")
    assert "at most 10" in reason(table.post("chat", 0, text="x" * 11), 422)
    assert all(table.post("chat", 0, text=text).is_success for text in "abc")
    assert "3 messages a minute" in reason(table.post("chat", 0, text="d"), 429)
    with server.watch(table, 0) as watcher:
        notice, *talk = watcher.chat()
    assert ("new link" in notice, talk) == (True, ["b", "c"])


def test_tables_are_bounded_for_each_address_and_in_all(client):
    made = [make(client).raise_for_status().json() for _ in range(9)]
    assert "9 new tables an hour" in reason(make(client), 429)
    client.headers["X-Forwarded-For"] = "another"
    assert [make(client).status_code for _ in range(3)] == [200] * 3
    assert "limit of 12 tables" in reason(make(client), 429)
    client.delete(f"/api/tables/{made[0]['id']}")
    assert make(client).is_success


def test_a_flood_of_requests_shuts_out_only_its_own_address(server, client):
    refused = eventually(lambda: (answer := client.get("/api/server")).is_error and answer)
    assert "100 requests a minute" in reason(refused, 429)
    assert refused.headers["Retry-After"] == "1"
    assert server.client().get("/api/server").is_success


def test_sockets_are_bounded_and_spectators_leave_room_for_players(server, client):
    table, other = Table.make(client, "human"), Table.make(client, "human")
    with ExitStack() as open_sockets:

        def watch(table, seat=None):
            return open_sockets.enter_context(server.watch(table, seat))

        assert all(watch(table).table() for _ in range(3))
        assert watch(table).closing() == (4429, "the limit is 3 sockets at one table")
        assert watch(table, 0).table()
        assert watch(table, 0).closing() == (4429, "the limit is 4 sockets at one table")
        assert all(watch(other).table() for _ in range(2))
        assert watch(other).closing() == (4429, "the limit is 6 sockets from one address")


def test_connections_are_bounded(server, client):
    with ExitStack() as held:
        for _ in range(31):
            held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        refused = eventually(lambda: (answer := client.get("/healthz")).is_error and answer)
        assert "30 connections" in reason(refused, 429)
    eventually(lambda: client.get("/healthz").is_success)


def test_a_socket_that_is_not_read_holds_a_bounded_number_of_messages():
    watcher = Watcher(Hello())
    for _ in range(1000):
        watcher.send_text("a move")
    with pytest.raises(Refusal, match="too slow"):
        watcher.next_text().send(None)


def test_an_allowance_comes_back_with_time(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("time.monotonic", lambda: clock[0])
    rate = Rate(3, 60, "requests")
    for clock[0], allowed in [(0, 3), (20, 1), (1000, 3)]:
        for _ in range(allowed):
            rate.count("Ada")
        with pytest.raises(Refusal, match="the limit is 3 requests a minute; try again in 20 s"):
            rate.count("Ada")


def test_one_ipv6_network_is_one_address():
    first, second, mapped = (
        address_of({"client": (ip, 1)}) for ip in ("2001:db8::1", "2001:db8::2", "::ffff:192.0.2.1")
    )
    assert first == second
    assert mapped == "192.0.2.1"


def test_the_manual_states_every_limit():
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    for limit in fields(Limits):
        default = f" {limit.default:,} |" if isinstance(limit.default, int) else ""
        assert f"| `{limit.name}` |{default}" in manual
