"""However the server is started, the browser that it opens shows the games that it has played."""

import os
import sys

import pytest
from playwright.sync_api import expect

from black_angel.server.network import url_of
from tests.server.running import Server
from tests.support.server import eventually

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name == "nt", reason="the stand-in browser is a shell script"),
]

MAKE_A_TABLE = """async () => {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify({ seats: ["human"] });
    return (await (await fetch("/api/tables", { method: "POST", headers, body })).json()).id;
}"""


class OpeningServer(Server):
    """It notes the address that it would open in a browser."""

    def __init__(self, folder, *options):
        self._opened = folder / "opened"
        self._opened.write_text("")
        browser = folder / "browser"
        browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{self._opened}"\n')
        browser.chmod(0o755)
        super().__init__(folder, "--browser", *options, env=os.environ | {"BROWSER": str(browser)})

    @property
    def opened(self):
        return eventually(self._opened.read_text)


def table_made_at(page, server, name):
    page.goto(url_of(name, server.port))
    return page.evaluate(MAKE_A_TABLE)


def follow(page, server):
    page.goto(server.opened, wait_until="commit")
    page.wait_for_url(f"{server.url}/")


def assert_listed(page, *tables):
    for table in tables:
        expect(page.locator(f'a[href="/tables/{table}"]')).to_be_visible()


def test_a_restart_for_the_network_opens_the_same_games_with_their_seats(desktop, tmp_path):
    page = desktop.page
    with Server(tmp_path) as plain:
        usual = table_made_at(page, plain, "127.0.0.1")
        at_localhost = table_made_at(page, plain, "localhost")
        desktop.leave()

    with OpeningServer(tmp_path, "--host", "0.0.0.0") as server:
        assert f"is at {server.url}/ " in server.log
        for _ in range(2):
            follow(page, server)
            assert_listed(page, usual, at_localhost)
        page.goto(f"{server.url}/tables/{at_localhost}")
        desktop.click_one_of(desktop.controls())

        page.goto(url_of("localhost", server.port))
        assert_listed(page, at_localhost)
        desktop.leave()


@pytest.mark.parametrize(
    ("option", "played_at"),
    [
        ("--host=localhost", "localhost"),
        ("--host=::", "localhost"),
        ("--host=::1", "::1"),
        ("--public-url=https://games.example.org", "localhost"),
        pytest.param(
            "--host=127.0.0.2",
            "127.0.0.2",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="only Linux has 127.0.0.2"),
        ),
    ],
)
def test_games_played_under_another_name_come_along(desktop, tmp_path, option, played_at):
    with OpeningServer(tmp_path, option) as server:
        table = table_made_at(desktop.page, server, played_at)
        follow(desktop.page, server)
        assert_listed(desktop.page, table)
        desktop.leave()
