"""Seeds, shared deals, the daily deal and challenges, over HTTP."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from black_angel import Game
from tests.server.running import Server, Table, bearer, finished_game, make_move, reason

TODAY = datetime.now(UTC).date()


def start(client, **deal):
    return client.post("/api/deals", json={"deal": deal})


def daily(client, day=TODAY):
    made = start(client, kind="daily", date=str(day)).raise_for_status().json()
    return Table(client, made), made["options"]["practice"]


def finish(server, table):
    """Ends the game in the fewest moves, and returns its person's score."""
    with server.store() as store:
        while not (now := store.open(table.id)).is_over:
            make_move(store, now, str(now.state.legal[-1]))
    return now.summary()["scores"][0]


def test_a_seed_deals_the_engines_game_to_one_person(client):
    state = Table.make(client, "human", seed="a seed").seen_by(0)
    assert state["view"] == Game.new(1, "a seed").view(0)
    assert "a seed" not in str(state)


@pytest.mark.parametrize(
    ("seats", "seed"), [(["human", "human"], "x"), (["human", "open"], "x"), (["human"], "x" * 201)]
)
def test_a_seed_is_refused(client, seats, seed):
    answer = client.post("/api/tables", json={"seats": seats, "seed": seed})
    assert reason(answer, 422).startswith("seed: ")


def test_a_finished_game_is_dealt_again_to_someone_else(client, guest):
    table = Table.load(client, finished_game(1))
    reason(guest.get(f"{table.path}/deal"), 403)
    played = client.get(f"{table.path}/deal", headers=table.headers(0)).json()

    again = Table(guest, start(guest, **played["deal"]).json())

    assert again.seen_by(0)["view"] == Game.new(1, seed=1).view(0)
    reason(guest.get(f"{again.path}/deal", headers=again.headers(0)), 409)


def test_tabs_that_race_get_one_first_try(server, client):
    client.post("/api/browser")
    tabs = [server.client() for _ in range(4)]
    ready = threading.Barrier(len(tabs))

    def race(tab):
        tab.cookies = client.cookies
        ready.wait()
        table, practice = daily(tab)
        return table.id, practice

    with ThreadPoolExecutor(len(tabs)) as pool:
        ((table_id, practice),) = set(pool.map(race, tabs))

    assert practice is False
    assert [table["id"] for table in client.get("/api/tables").json()] == [table_id]
    assert client.get(f"/api/daily/{TODAY}/table").json()["id"] == table_id


def test_another_device_goes_on_with_the_first_try(client, guest):
    link = client.post("/api/me/link", json={}).json()["link"]
    guest.post("/api/me/devices", json={"link": link}).raise_for_status()
    first, _ = daily(client)

    same, practice = daily(guest)

    assert (same.id, practice, same.seen_by(0)["seat"]) == (first.id, False, 0)


def test_deleting_the_first_try_gives_only_practice(client):
    first, _ = daily(client)
    client.delete(first.path, headers=bearer(first.host_token)).raise_for_status()

    assert client.get(f"/api/daily/{TODAY}/table").json() is None
    assert daily(client)[1] is True
    assert [entry["table"] for entry in client.get("/api/progress").json()] == [first.id]


def test_a_day_to_come_has_no_table_and_no_par(client):
    day = TODAY + timedelta(days=2)
    assert "not yet" in reason(start(client, kind="daily", date=str(day)), 422)
    assert "not yet" in reason(client.get(f"/api/daily/{day}/par"), 422)
    assert reason(client.get("/api/daily/2027-02-30/par"), 422).startswith("day: ")


def test_a_club_sees_first_tries_with_their_hints(server, client, guest):
    club = client.post("/api/clubs", json={"name": "Club", "member": "Ada"}).json()
    path = f"/api/clubs/{club['id']}"
    scores = f"{path}/daily?until={TODAY + timedelta(days=6)}"
    reason(guest.get(scores), 403)
    invitation = client.post(f"{path}/invitation", json={}).json()["token"]
    guest.post(f"{path}/members", json={"member": "Ben"}, headers=bearer(invitation))
    ada, ben = (member["id"] for member in client.get(path).json()["members"])
    table, _ = daily(client)
    table.post("hint", 0, version=1).raise_for_status()
    score = finish(server, table)
    daily(guest)

    seen = {row.pop("player"): row for row in guest.get(scores).json()}

    assert seen == {
        ada: {"date": str(TODAY), "score": score, "hinted": True},
        ben: {"date": str(TODAY), "score": None, "hinted": False},
    }
    assert guest.get(f"{path}/daily?until={TODAY + timedelta(days=7)}").json() == []
    assert daily(client)[1] is True


def test_anyone_may_follow_a_challenges_goals(client, guest):
    first, second, *_ = client.get("/api/challenges").json()
    table = Table(client, start(client, kind="challenge", id=first["id"]).json())

    goals = guest.get(f"{table.path}/goals").json()

    assert (goals["challenge"], goals["grade"], goals["next"]) == (first, 0, second["id"])
    assert [goal["goal"] for goal in goals["goals"]] == [g for gs in first["grades"] for g in gs]


@pytest.mark.slow
def test_a_guest_needs_the_passphrase_for_all_but_the_daily_deal(tmp_path):
    with Server(tmp_path, "--passphrase", "open sesame") as server:
        guest = server.client()
        reason(start(guest, kind="daily", date=str(TODAY)), 401)
        table = Table.make(server.client(), "human", "open", passphrase="open sesame")
        table.join(guest, "Ben").raise_for_status()

        assert daily(guest)[1] is False
        reason(start(guest, kind="challenge", id="any"), 401)
