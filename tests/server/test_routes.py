"""The three routes that scripts are written against."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.running import Table, card_move, lasting, moves_of, patched, reason


def test_the_server_says_when_it_is_ready(client):
    assert client.get("/healthz").json() == {"status": "ok"}


def test_a_new_table_has_a_token_for_each_human_seat(client):
    answer = client.post("/api/tables", json={"seats": ["human", "human", "expert"]})
    made = answer.json()
    first, second, bot = (seat["token"] for seat in made["seats"])
    assert answer.status_code == 200
    assert len(made["id"]) >= 32
    assert first != second
    assert bot is None
    table = Table(client, made)
    assert [table.seen_by(seat)["seat"] for seat in (0, 1, None)] == [0, 1, None]


def test_a_table_is_set_up_as_asked(client):
    table = Table.make(client, "human", names=["  Zoë "], advanced=True, hal_start=20)
    state = table.seen_by(0)
    seat = {"name": "Zoë", "kind": "human", "stand_in": None, "resigned": False}
    look, on_time = {"colour": None, "emblem": None}, {"late": False, "absent": False}
    assert state["seats"] == [seat | {"invited": False, "rematch": None, "look": look} | on_time]
    assert state["view"]["advanced"] is True
    assert state["view"]["hal"]["start"] == 20


def test_only_the_seat_that_decides_is_offered_moves(table):
    state = table.decision()
    assert {"version", "current_seat", "is_over", "moves", "view"} <= state.keys()
    assert state["is_over"] is False
    assert "sequence-b" in moves_of(state)
    assert table.seen_by(1 - state["current_seat"])["moves"] == []
    assert table.seen_by(None)["moves"] == []


def test_a_move_is_answered_as_a_get_would_be(table):
    before = table.decision()
    after = table.play(before, card_move(before))
    assert after["version"] == before["version"] + 1
    assert after["view"] != before["view"]
    assert lasting(after) == table.seen_by(before["seat"], since=before["version"])


@pytest.mark.parametrize(
    ("mistake", "status", "cause"),
    [
        ({"version": 0}, 409, "changed since"),
        ({"version": 2}, 409, "changed since"),
        ({"version": 10**30}, 409, "changed since"),
        ({"seat": "other"}, 403, "this decision is seat"),
        ({"seat": None}, 403, "token"),
        ({"move": "end-turn"}, 422, "'end-turn' is not legal now"),
        ({"move": "fly\nto the moon"}, 422, "is not a move"),
        ({"move": ""}, 422, "is not a move"),
        ({"move": "x" * 101}, 422, "move: "),
        ({"move": 7}, 422, "move: "),
        ({"version": "1"}, 422, "version: "),
        ({"version": True}, 422, "version: "),
        ({"cheat": True}, 422, "cheat: "),
    ],
)
def test_a_refused_move_changes_nothing(table, mistake, status, cause):
    before = table.decision()
    request = {"seat": before["seat"], "version": before["version"], "move": "sequence-b"} | mistake
    if request["seat"] == "other":
        request["seat"] = 1 - before["seat"]
    assert cause in reason(table.post("moves", **request), status)
    assert table.decision() == before


def test_a_move_can_be_answered_with_only_what_it_changed(table):
    before = table.decision()
    answer = table.post("moves", before["seat"], version=1, move=card_move(before), patches=True)
    view = patched(before["view"], answer.json()["patches"])
    assert lasting(answer.json()["table"]) | {"view": view} == table.seen_by(
        before["seat"], since=1
    )


def test_a_replaced_link_cannot_move_at_any_version(client, table):
    before = table.decision()
    state = table.play(before, card_move(before))
    client.post(f"{table.path}/seats/{state['seat']}/link")
    for version in (state["version"], state["version"] + 1):
        answer = table.post("moves", state["seat"], version=version, move=moves_of(state)[0])
        assert "replaced" in reason(answer, 403)
    assert table.seen_by(None)["played"] == 1


def test_a_token_is_good_at_one_table_only(client, table):
    table.tokens = Table.make(client, "human", "human").tokens
    assert "token" in reason(client.get(table.path, headers=table.headers(0)), 403)
    assert "token" in reason(table.post("moves", 0, version=1, move="sequence-b"), 403)
    assert table.seen_by(None)["version"] == 1


def test_an_unknown_table_is_not_found(client, table):
    table.path = f"/api/tables/{'0' * 32}"
    assert reason(client.get(table.path), 404) == "there is no such table"
    assert reason(table.post("moves", 0, version=1, move="pass"), 404) == "there is no such table"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "JSON object"),
        (b'{"seats": ["human"', "JSON object"),
        (b'["human"]', "JSON object"),
        (b'{"seats": ["\xff"]}', "JSON object"),
        pytest.param(b"[" * 100_000, "JSON object", id="deep"),
        (b"{}", "seats: "),
        (b'{"seats": []}', "seats: "),
        (b'{"seats": ["human", "human", "human", "human", "human"]}', "seats: "),
        (b'{"seats": ["human", "wizard"]}', "there is no bot 'wizard'"),
        (b'{"seats": ["human"], "advanced": "yes"}', "advanced: "),
        (b'{"seats": ["human"], "hal_start": 7}', "hal_start: "),
        (b'{"seats": ["human"], "names": ["two\\nlines"]}', "names.0: "),
        (b'{"seats": ["human"], "names": ["Ada", "Ben"]}', "more names than seats"),
        (b'{"seats": ["human"], "names": ["\\ud800"]}', "names.0: "),
        (b'{"seats": ["human"], "names": ["a name that is far too long to show"]}', "at most 24"),
        (b'{"seats": ["human"], "seed": 7}', "seed: "),
        (b'{"seats": ["human"], "two\\nlines": 7}', "lines: "),
    ],
)
def test_a_bad_body_makes_no_table(client, body, cause):
    answer = client.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert cause in reason(answer, 422)
    assert client.get("/api/tables").json() == []


@pytest.mark.parametrize("since", ["-1", "soon", str(2**64)])
def test_a_bad_query_is_named(client, table, since):
    assert reason(client.get(table.path, params={"since": since}), 422).startswith("since: ")


def test_of_racing_identical_moves_one_applies(server, table):
    before = table.decision()
    racers = [server.client() for _ in range(6)]
    body = {"version": before["version"], "move": card_move(before)}
    start = threading.Barrier(len(racers))

    def race(client):
        start.wait()
        answer = client.post(
            f"{table.path}/moves", headers=table.headers(before["seat"]), json=body
        )
        return answer.status_code

    with ThreadPoolExecutor(len(racers)) as pool:
        assert sorted(pool.map(race, racers)) == [200, 409, 409, 409, 409, 409]
    after = table.decision()
    assert (after["version"], after["played"]) == (before["version"] + 1, 1)


def test_a_whole_game_against_a_bot(client):
    table = Table.make(client, "human", "random")
    decisions = [state["seat"] for state in table.play_on(random.Random(1).choice)]
    end = table.seen_by(0, since=0)
    assert set(decisions) == {0}
    assert (end["is_over"], end["current_seat"], end["moves"]) == (True, None, [])
    assert end["view"]["winners"]
    assert end["played"] > len(decisions)
    assert [entry["index"] for entry in end["log"]] == list(range(end["played"] + 1))

    (listed,) = client.get("/api/tables").json()
    assert listed["is_over"] is True
    assert listed["scores"] == [player["vp"] for player in end["view"]["players"][:2]]
    late = table.post("moves", 0, version=end["version"], move="sequence-b")
    assert "the game is over" in reason(late, 422)
    assert "undone" in reason(table.post("undo", 0, version=end["version"]), 422)


def test_a_refusal_comes_as_a_message_too_if_that_is_asked_for(client):
    answer = client.get(f"/api/tables/{'0' * 32}", headers={"Black-Angel-Wording": "messages"})
    assert answer.json() == {
        "detail": "there is no such table",
        "reason": {"id": "refusal-no-table"},
    }
