"""A server that others reach: on a home network, behind a proxy, with a passphrase or own bots."""

import re
import shlex
import shutil
import subprocess
import sys
import textwrap

import pytest

from black_angel.server.network import addresses_for_others, likeliest_first
from tests.server.running import Server, Table, finished_game, reason
from tests.support.server import BLACK_ANGEL, ROOT, eventually

PUBLIC = "https://games.example.org"
PASSPHRASE = "señor angel"
BOT = """
class First:
    def choose(self, game):
        open("asked", "a").close()
        return game.legal_moves()[0]
"""


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    folder = tmp_path_factory.mktemp("public")
    (folder / "mine.py").write_text(BOT)
    options = ["--public-url", f"{PUBLIC}:443/", "--passphrase", PASSPHRASE, "--bot", "mine:First"]
    with Server(folder, *options, "--limit", "passphrases_per_minute=2", cwd=folder) as server:
        yield server


def test_a_plain_server_is_for_this_computer_only(server, client):
    facts = client.get("/api/server").json()
    assert (facts["address"], facts["reachable"], facts["passphrase"]) == (None, False, False)
    assert server.log.startswith("Black Angel is at http://127.0.0.1:")


def test_the_address_for_others_is_printed_with_a_qr_code_and_given_for_links(public):
    assert public.client().get("/api/server").json()["address"] == PUBLIC
    eventually(lambda: sum("█" in line for line in public.log.splitlines()) > 10)
    assert f"Other devices can open {PUBLIC}/\n" in public.log


def test_the_home_networks_address_comes_first():
    found = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("eth1", "169.254.3.4"),
        ("eth0", "10.0.0.7"),
        ("wlan0", "192.168.1.20"),
    ]
    assert likeliest_first(found) == ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]
    assert addresses_for_others("den.local", "192.168.1.20", 80) == ["http://den.local:80"]
    assert addresses_for_others("localhost", "127.0.0.1", 80) == []


def test_a_macs_virtual_machines_come_after_its_network():
    found = [("bridge100", "192.168.64.1"), ("vnic0", "10.211.55.2"), ("en0", "10.0.0.7")]
    assert likeliest_first(found)[0] == "10.0.0.7"
    assert likeliest_first([("en0", "10.0.0.7"), ("bridge0", "192.168.1.2")])[0] == "192.168.1.2"


def test_behind_a_proxy_it_answers_to_its_public_name_with_a_secure_cookie(public):
    headers = {"Host": "games.example.org", "Origin": PUBLIC, "X-Forwarded-Proto": "https"}
    table = {"seats": ["human"], "passphrase": PASSPHRASE}
    answer = public.client().post("/api/tables", json=table, headers=headers)
    assert "secure" in answer.raise_for_status().headers["set-cookie"].lower()
    assert public.client().get("/healthz", headers={"Origin": PUBLIC}).is_success
    assert public.client().get("/healthz", headers={"Host": "a.example"}).status_code == 403


def test_every_way_of_making_a_table_needs_the_passphrase_but_joining_does_not(public):
    client = public.client()
    save = finished_game(players=1).dumps()
    made = client.post("/api/tables/import", json={"save": save, "passphrase": PASSPHRASE})
    over = Table(client, made.json())
    for answer in (
        client.post("/api/tables", json={"seats": ["human"]}),
        # A browser that has a seat somewhere may start the lesson without it.
        public.client().post("/api/tables/guided", json={}),
        client.post("/api/tables/import", json={"save": save}),
        over.post("branch", 0, index=0),
    ):
        assert "needs its passphrase" in reason(answer, 401)
    table = Table.make(client, "human", "open", passphrase=PASSPHRASE)
    assert table.join(public.client(), "Ben").is_success


def test_guessing_the_passphrase_is_slowed(public):
    client = public.client()
    client.headers["X-Forwarded-For"] = "192.0.2.9"
    tries = [
        client.post("/api/tables", json={"seats": ["human"], "passphrase": guess}).status_code
        for guess in ("a", "b", "c", PASSPHRASE)
    ]
    assert tries == [401, 401, 429, 429]
    assert PASSPHRASE not in public.log


def test_the_hosts_own_bot_takes_a_seat_and_no_request_names_code(public):
    client = public.client()
    assert client.get("/api/server").json()["bots"][-1] == "First"
    for name in ("mine:First", "expert@1", "expert=weights.npz"):
        answer = client.post("/api/tables", json={"seats": [name], "passphrase": PASSPHRASE})
        assert "there is no bot" in reason(answer, 422)
    table = Table.make(client, "First", passphrase=PASSPHRASE)
    eventually(lambda: table.seen_by(None)["played"] > 10)
    assert (public.folder / "asked").exists()
    assert "replaced" not in public.log
    client.delete(table.path)


@pytest.mark.slow
def test_the_manuals_unit_passes_systemds_check_and_its_command_serves(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd is not installed")
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    unit = textwrap.dedent(re.search(r"```ini\n(.*?) *```", manual, re.DOTALL)[1])
    # The check wants the program to exist.
    path = tmp_path / "black-angel.service"
    path.write_text(unit.replace("/opt/black-angel/bin/black-angel", sys.executable))
    done = subprocess.run(["systemd-analyze", "verify", path], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")

    _, command, *options = shlex.split(re.search("ExecStart=(.*)", unit.replace("\\\n", ""))[1])
    with Server(tmp_path, *options) as server:
        assert (command, server.client().get("/api/server").json()["address"]) == ("serve", PUBLIC)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--channel", "nonsense://secret"], "not a URL that Apprise knows"),
        (["--channel", "json://127.0.0.1:1", "--channel-language", "xx"], "is one of de, en, fr"),
        (["--push-service", "http://127.0.0.1:1"], "--push-service is like https://"),
    ],
)
@pytest.mark.slow
def test_a_mistake_in_the_options_for_alerts_is_named_at_the_start(tmp_path, options, cause):
    command = [*BLACK_ANGEL, "serve", "--no-browser", "--database", tmp_path / "games", *options]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert cause in done.stderr
    assert "secret" not in done.stderr
