"""Clubs: members, their tables, and the standings."""

import csv
import io
from datetime import UTC, datetime

import pytest
from openskill.models import PlackettLuce

from black_angel.server.standings import results_csv, standings
from tests.server.running import Server, Table, bearer, card_move, reason
from tests.support.server import eventually


class Club:
    """A club whose members each have a browser. The first founds it."""

    def __init__(self, server, *names):
        self.server, self.browsers = server, {names[0]: server.client()}
        founded = self[names[0]].post("/api/clubs", json={"name": "Thursdays", "member": names[0]})
        self.path = f"/api/clubs/{founded.raise_for_status().json()['id']}"
        self.invitation = self[names[0]].post(f"{self.path}/invitation", json={}).json()["token"]
        for name in names[1:]:
            self.join(name).raise_for_status()

    def __getitem__(self, name):
        return self.browsers[name]

    def join(self, name):
        browser = self.browsers.setdefault(name, self.server.client())
        invited = bearer(self.invitation)
        return browser.post(f"{self.path}/members", json={"member": name}, headers=invited)

    def page(self, name="Ada"):
        return self[name].get(self.path).raise_for_status().json()

    def id_of(self, name):
        return self[name].get("/api/me").json()["id"]

    def post_table(self, *seats, by="Ada", **options):
        members = [self.id_of(seat) if seat in self.browsers else None for seat in seats]
        kinds = ["human" if seat in self.browsers else seat for seat in seats]
        return self[by].post(
            f"{self.path}/tables", json={"seats": kinds, "members": members, **options}
        )

    def table(self, *seats, **options):
        """The table, with each member's own token."""
        table = Table(self["Ada"], self.post_table(*seats, **options).raise_for_status().json())
        for seat, name in enumerate(seats):
            if name in self.browsers:
                table.tokens[seat] = (
                    self[name].get(f"{table.path}/own").json()["seats"][seat]["token"]
                )
        return table


def play_out(table):
    for _ in table.play_on(lambda moves: moves[-1]):
        pass


def play_alone(server, table, seat):
    """Plays one seat to the end, and lets the clock run out on the other."""

    def run_out_or_play():
        state = table.seen_by(seat)
        if state["moves"]:
            table.play(state, state["moves"][-1]["move"])
        elif state["clock"] and (state["clock"]["seconds_left"] or 0) > 0:
            server.pass_time(3600)
            eventually(lambda: table.seen_by(None)["version"] > state["version"])
        return state["is_over"]

    eventually(run_out_or_play)


@pytest.fixture
def club(server):
    return Club(server, "Ada", "Ben", "Cy")


def test_only_an_invitation_lets_someone_in(server, club, guest):
    assert "only the club's members" in reason(guest.get(club.path), 403)
    assert guest.get(f"{club.path}/standings.csv").status_code == 403
    assert guest.post(f"{club.path}/members", json={"member": "Di"}).status_code == 403
    assert guest.get("/api/clubs/%00").status_code == 404
    shown = guest.get(f"{club.path}/invitation", headers=bearer(club.invitation)).json()
    assert (shown["name"], shown["members"], shown["is_member"]) == ("Thursdays", 3, False)
    assert "has that name" in reason(club.join("ADA"), 409)

    assert club["Ben"].post(f"{club.path}/invitation", json={"replace": True}).status_code == 403
    club["Ada"].post(f"{club.path}/invitation", json={"replace": True}).raise_for_status()
    assert "no longer opens" in reason(club.join("Di"), 403)
    club.invitation = club["Ben"].post(f"{club.path}/invitation", json={}).json()["token"]
    assert club.join("Di").json()["members"] == 4


def test_the_oldest_member_runs_the_club_which_goes_with_its_last(server, club):
    def remove(name, by):
        return club[by].delete(f"{club.path}/members/{club.id_of(name)}").status_code

    club["Cy"].patch("/api/me", json={"name": "Cyril"})
    club["Ben"].patch("/api/me", json={"name": "Ada"})
    assert [member["name"] for member in club.page()["members"]] == ["Ada", "Ben", "Cyril"]
    assert [remove("Cy", by="Ben"), remove("Ada", by="Ada"), remove("Cy", by="Ben")] == [
        403,
        204,
        204,
    ]
    assert club["Cy"].get("/api/clubs").json() == []
    assert remove("Ben", by="Ben") == 204
    assert club["Ben"].get(club.path).status_code == 404


def test_a_member_who_has_long_been_away_does_not_run_the_club(server, club):
    away = "UPDATE devices SET seen = '2001-01-01 00:00:00' WHERE player = :ada"
    server.sql(away, ada=club.id_of("Ada"))
    assert [member["name"] for member in club.page("Ben")["members"]] == ["Ben", "Cy", "Ada"]
    club["Ada"].get("/api/me")
    assert club.page("Ben")["members"][0]["name"] == "Ada"


def test_members_are_seated_by_name_or_take_an_open_seat(club):
    made = club.post_table("Ben", "Ada", "open", title="Long game").json()
    assert [bool(seat["token"]) for seat in made["seats"]] == [False, True, False]
    [bens] = club["Ben"].get("/api/tables").json()
    assert (bens["options"]["title"], bens["hosting"]) == ("Long game", False)
    assert Table(club["Ben"], bens).seen_by(0)["seat"] == 0
    assert [club[name].get("/api/clubs").json()[0]["open_tables"] for name in ("Ben", "Cy")] == [
        0,
        1,
    ]

    for _ in range(2):
        taken = club["Cy"].post(f"{club.path}/tables/{made['id']}/seats", json={}).json()
        assert [bool(seat["token"]) for seat in taken["seats"]] == [False, False, True]
    [listed] = club.page()["tables"]
    assert (listed["started"], [seat["name"] for seat in listed["seats"]]) == (
        True,
        ["Ben", "Ada", "Cy"],
    )


def test_a_member_cannot_take_a_seat_at_a_table_outside_the_club(club, client):
    table = Table.make(client, "human", "open")
    assert club["Cy"].post(f"{club.path}/tables/{table.id}/seats", json={}).status_code == 404
    assert client.post("/api/tables", json={"seats": ["human"], "rated": True}).status_code == 422


def test_a_rated_table_has_the_standard_deal_no_hints_and_one_seat_each(server, club, guest):
    assert "no hints" in reason(club.post_table("Ada", "Ben", rated=True, hints=True), 422)
    assert "standard pack" in reason(club.post_table("Ada", "Ben", rated=True, pack=""), 422)
    assert "standard pack" in reason(club.post_table("Ada", "Ben", rated=True, pack="lean"), 422)
    assert club.post_table("Ada", "Ben", rated=True, pack="standard").is_success
    assert "only one seat" in reason(club.post_table("Ada", "Ada", rated=True), 422)
    assert "two people" in reason(club.post_table("Ada", "easy", rated=True), 422)

    table, ada = club.table("Ada", "open", rated=True), club["Ada"]
    assert "only the club's members" in reason(table.join(guest, "Di"), 403)
    assert "two seats" in reason(table.join(ada, "Ada again"), 409)
    assert ada.put(f"{table.path}/seats/1/bot", json={}).status_code == 409
    table.join(club["Ben"], "Ben").raise_for_status()

    shared = {"tokens": [table.tokens[1]], "share_screen": True}
    assert "two seats" in reason(ada.post(f"{table.path}/remember", json=shared), 409)
    assert "no say" in reason(ada.post(f"{table.path}/seats/1/link"), 409)
    assert "no say" in reason(ada.put(f"{table.path}/seats/1/bot", json={"bot": "random"}), 409)
    assert "no say" in reason(ada.delete(f"{table.path}/seats/1/bot"), 409)
    assert "no say" in reason(ada.delete(f"{table.path}/seats/1"), 409)
    link = ada.post("/api/me/link", json={}).json()["link"]
    assert "rated game" in reason(club["Ben"].post("/api/me/devices", json={"link": link}), 409)
    table.play(state := table.decision(), card_move(state))
    assert "cannot be deleted" in reason(ada.delete(table.path), 409)


@pytest.mark.slow
def test_only_rated_games_count_and_resigning_is_last_place(server, club):
    friendly, rated = club.table("Ada", "Ben"), club.table("Ada", "Ben", rated=True, title="Final")
    for table in (friendly, rated):
        table.post("resign", 1).raise_for_status()
        play_out(table)
    rematch = Table(club["Ada"], rated.post("rematch", 0).json())
    assert rematch.seen_by(None)["options"]["rated"] is False
    club["Ada"].delete(friendly.path).raise_for_status()

    page = club.page()
    assert [table["id"] for table in page["tables"]] == [rematch.id]
    assert [(game["table"], game["rated"]) for game in page["results"]] == [
        (rated.id, True),
        (None, False),
    ]
    first, last = page["results"][0]["places"]
    assert (first["name"], last["name"], last["place"], last["forfeited"]) == (
        "Ada",
        "Ben",
        2,
        True,
    )
    assert last["score"] > first["score"]
    model = PlackettLuce()
    [winner], [loser] = model.rate([[model.rating()], [model.rating()]])
    assert [(row["name"], row["games"], row["wins"], row["mu"]) for row in page["standings"]] == [
        ("Ada", 1, 1, round(winner.mu, 3)),
        ("Ben", 1, 0, round(loser.mu, 3)),
    ]
    sheet = club["Cy"].get(f"{club.path}/standings.csv").content.decode("utf-8-sig")
    assert [row["name"] for row in csv.DictReader(io.StringIO(sheet))] == ["Ada", "Ben"]

    club["Ben"].delete("/api/me").raise_for_status()
    assert club.page()["standings"] == page["standings"][:1]
    assert "Ben" not in club["Ada"].get(f"{club.path}/results.csv").text


@pytest.mark.slow
def test_a_member_who_joins_another_device_keeps_their_club_and_their_game(server, club, guest):
    table = club.table("Ada", "Ben", rated=True, turn_seconds=3600)
    link = guest.post("/api/me/link", json={}).json()["link"]
    club["Ben"].post("/api/me/devices", json={"link": link}).raise_for_status()
    play_alone(server, table, 1)

    page = guest.get(club.path).json()
    assert [(row["name"], row["wins"]) for row in page["standings"]] == [("Ben", 1), ("Ada", 0)]
    assert page["standings"][0]["player"] == page["you"]


@pytest.mark.slow
def test_a_game_that_a_member_never_knew_of_does_not_count(server, club):
    made = club.post_table("Ada", "Ben", rated=True, turn_seconds=3600).json()
    play_alone(server, Table(club["Ada"], made), 0)

    page = club.page()
    assert ([game["rated"] for game in page["results"]], page["standings"]) == ([False], [])


def game_of(*names, rated=True):
    places = [
        {"player": name, "name": name, "bot": None, "score": 0, "place": n, "forfeited": False}
        for n, name in enumerate(names, 1)
    ]
    facts = {"table": None, "title": names[0], "rated": rated, "advanced": False}
    return {**facts, "finished": datetime(2030, 1, 1, tzinfo=UTC), "places": places}


def test_a_game_between_two_who_turned_out_to_be_one_does_not_count():
    rows = standings(
        [game_of("a", "b"), game_of("b", "b"), game_of("b", "gone")], {"a": "A", "b": "B"}
    )
    assert {row["name"]: row["games"] for row in rows} == {"A": 1, "B": 2}


def test_names_stay_text_in_a_spreadsheet():
    plain = ["Ada", "Zoë", 'O"Neil, J', "李", "Marcus 2 b", "Player 2"]
    guarded = ["=1+1", "+1", "-2", "@SUM(A1)", "007", "1e5", "TRUE", "March 1", "'x", "\uff1d1"]
    sheet = results_csv([game_of(*plain, *guarded, "a;=1+1")]).decode("utf-8-sig")
    written = [row["name"] for row in csv.DictReader(io.StringIO(sheet))]
    assert written == [*plain, *(f"'{name}" for name in guarded), "a;'=1+1"]


@pytest.mark.slow
def test_clubs_are_limited(tmp_path):
    limits = ("clubs=2", "clubs_per_player=1", "club_members=2", "club_tables=1")
    with Server(tmp_path, *(f"--limit={limit}" for limit in limits)) as server:
        club = Club(server, "Ada", "Ben")
        new = {"name": "Fridays", "member": "Di"}
        assert "limit of 2 members" in reason(club.join("Cy"), 429)
        assert "at most 1 clubs" in reason(club["Ada"].post("/api/clubs", json=new), 429)
        server.client().post("/api/clubs", json=new).raise_for_status()
        assert "limit of 2 clubs" in reason(server.client().post("/api/clubs", json=new), 429)
        club.table("Ada", "Ben")
        assert "limit of 1 unfinished" in reason(club.post_table("Ada", "Ben"), 429)


@pytest.mark.slow
def test_founding_a_club_needs_the_passphrase_and_its_tables_do_not(tmp_path):
    with Server(tmp_path, "--passphrase=secret") as server:
        ada, new = server.client(), {"name": "Fridays", "member": "Ada"}
        assert ada.post("/api/clubs", json=new).status_code == 401
        club = ada.post("/api/clubs", json=new | {"passphrase": "secret"}).json()
        table = {"seats": ["open", "open"], "members": [None, None]}
        assert ada.post(f"/api/clubs/{club['id']}/tables", json=table).status_code == 200
