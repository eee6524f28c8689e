"""The sample of a database at revision 7 opens whole, with the cookies and links of its day.

Ada has two devices and two packs, and is in a club with Ben. Zoë is a guest, and no player.
"""

import json
import sqlite3
from contextlib import closing

import pytest

from black_angel.server.storage.database import now
from tests.server.running import Server, Table, bearer
from tests.server.test_formats import browser, check_positions, has_the_schema, plays_on
from tests.support.fixtures import fixture_text
from tests.support.samples import as_far_as
from tests.support.server import eventually

pytestmark = pytest.mark.slow

KNOWN = json.loads(fixture_text("database-7.json"))


@pytest.fixture(scope="module")
def inbox(service):
    return service.inbox()


@pytest.fixture(scope="module")
def server(tmp_path_factory, service, inbox):
    """A server on the sample, in which Ben's alert has not yet grown too old to send."""
    folder = tmp_path_factory.mktemp("format-7")
    with closing(sqlite3.connect(folder / "games.sqlite")) as database, database:
        database.executescript(fixture_text("database-7.sql"))
        database.execute(
            "UPDATE subscriptions SET endpoint = :endpoint, p256dh = :p256dh, auth = :auth",
            {"endpoint": inbox.subscription["endpoint"], **inbox.subscription["keys"]},
        )
        times = "UPDATE outbox SET made = :now, due = :now, leased_until = :now"
        database.execute(times, {"now": str(now())})
    with Server(folder, *service.options, "--limit=bot_seconds=600", env=service.env) as running:
        yield running


@pytest.fixture
def ada(server):
    return browser(server, KNOWN["cookies"]["Ada"])


@pytest.fixture
def tables(ada):
    return {name: Table(ada, known) for name, known in KNOWN["tables"].items()}


def check_answers(server):
    for name, answers in KNOWN["answers"].items():
        client = browser(server, KNOWN["cookies"][name])
        for path, known in answers.items():
            assert as_far_as(known, client.get(path).json()) == known, (name, path)


def check_links(server, ada, tables):
    newcomer, club = server.client(), f"/api/clubs/{KNOWN['club']}"
    invited = newcomer.get(f"{club}/invitation", headers=bearer(KNOWN["club_invitation"]))
    assert invited.json()["name"] == "Thursdays"
    assert (
        newcomer.get(f"/tables/{KNOWN['deleted']}")
        .headers["location"]
        .endswith(tables["rematch"].id)
    )
    me = newcomer.post("/api/me/devices", json={"link": KNOWN["link"]}).json()
    assert sorted(device["label"] for device in me["devices"]) == ["", "Desk", "Tablet"]
    for route in ("my-packs", "progress"):
        assert newcomer.get(f"/api/{route}").json() == ada.get(f"/api/{route}").json()


def check_packs(ada):
    """One pack was written by the editor, and one by hand."""
    edited, typed = (
        ada.get(f"/api/my-packs/{pack['id']}").json() for pack in ada.get("/api/my-packs").json()
    )
    assert typed["file"].startswith("# Typed by hand\r\n")
    for pack in (edited, typed):
        assert (
            Table.make(ada, "human", pack=pack["file"]).seen_by(0)["view"]["pack"] == pack["name"]
        )
    change = {"version": edited["version"], "file": edited["file"] + "\n"}
    written = ada.put(f"/api/my-packs/{edited['id']}", json=change).json()
    assert (written["version"], written["entered"]) == (3, 2)


def check_paused(server, table):
    """Zoë has paused the clock, and Ada can redo a card."""
    state = table.seen_by(0)
    assert (state["clock"]["paused_by"], state["view"]["pack"]) == (1, "Ada's box")
    with server.watch(table, 1) as socket:
        assert "Back at 8 🎲" in socket.chat()
    table.client.delete(f"{table.path}/pause", headers=table.headers(1)).raise_for_status()
    redone = table.post("redo", 0, version=table.seen_by(0)["version"])
    assert redone.json()["played"] == state["played"] + 1


def test_the_alert_that_was_waiting_is_sent_with_the_same_key(server, inbox):
    push = eventually(lambda: inbox.pushes)[0]
    assert (push.key, push.alert["body"]) == (KNOWN["push_key"], "Du bist am Zug.")
    assert push.alert["table"] == KNOWN["tables"]["clocked"]["id"]


def test_everyone_is_shown_what_they_were_and_plays_on(server, ada, tables, inbox):
    # Playing on would withdraw the alert.
    eventually(lambda: inbox.pushes)
    assert has_the_schema(server)
    check_answers(server)
    check_positions(server, tables, KNOWN)
    daily = tables["daily"]
    review = ada.get(f"{daily.path}/review", headers=daily.headers(0)).json()
    assert as_far_as(KNOWN["review"], review) == KNOWN["review"]
    assert 80_000 < tables["clocked"].seen_by(1)["clock"]["seconds_left"] <= 86_400
    check_links(server, ada, tables)
    check_packs(ada)
    check_paused(server, tables["paused"])

    assert all(plays_on(tables[name]) for name in ("clocked", "paused", "rematch", "shared"))
    assert ada.delete("/api/me").status_code == 204


def test_a_save_keeps_who_resigned(server):
    client, save = server.client(), fixture_text("save-1-resigned.json")
    table = Table(client, client.post("/api/tables/import", json={"save": save}).json())
    assert [seat["resigned"] for seat in table.seen_by(0)["seats"]] == [False, True]
    again = client.get(f"{table.path}/export", headers=bearer(table.host_token))
    assert again.json() == json.loads(save)
