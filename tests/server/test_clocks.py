"""Clocks on a real server. tests/table has their rules."""

import time

import pytest

from tests.server.running import Server, Table, reason
from tests.support.server import eventually

HOUR = 3600


@pytest.mark.parametrize("seconds", [9, 0, -10, 10.5, "60", True, 31 * 24 * HOUR])
def test_a_turn_has_from_ten_seconds_to_thirty_days(client, seconds):
    answer = client.post("/api/tables", json={"seats": ["human"], "turn_seconds": seconds})
    assert reason(answer, 422).startswith("turn_seconds: ")


def test_the_clock_starts_with_the_game_and_a_bot_finishes_a_late_turn(server, client, guest):
    table = Table.make(client, "human", "open", names=["Ada"], turn_seconds=HOUR)
    assert table.seen_by(None)["clock"]["seconds_left"] is None
    table.join(guest, "Ben").raise_for_status()
    state = table.seen_by(None)
    late = state["current_seat"]
    assert state["clock"]["seat"] == late
    assert HOUR - 100 < state["clock"]["seconds_left"] <= HOUR
    assert guest.get("/api/tables").json()[0]["clock"]["seat"] == late

    with server.watch(table, late) as socket:
        server.pass_time(HOUR)
        state = socket.table(lambda state: state["clock"]["seat"] == 1 - late)

    assert state["seats"][late]["stand_in"] is None
    assert all(entry["by_bot"] for entry in table.seen_by(None)["log"][1:])
    name = ["Ada", "Ben"][late]
    assert server.notices(table)[1:] == [f"{name} ran out of time, and a bot finishes the turn."]
    client.delete(table.path)


def test_a_player_pauses_and_nudges_within_limits(server, client):
    table = Table.make(client, "human", "human", names=["Ada", "Ben"], turn_seconds=HOUR)
    awaited = table.seen_by(None)["current_seat"]
    other, stranger = 1 - awaited, server.client()

    assert "seat's token" in reason(table.post("pause", None), 403)
    assert table.post("pause", other).status_code == 204
    assert table.seen_by(None)["clock"]["paused_by"] == other
    ending = [
        stranger.delete(f"{table.path}/pause", headers=table.headers(s)) for s in (awaited, other)
    ]
    assert [answer.status_code for answer in ending] == [403, 204]
    assert table.seen_by(None)["clock"]["paused_by"] is None

    assert "no other person" in reason(table.post("nudge", awaited), 409)
    assert table.post("nudge", other).status_code == 204
    assert "in the last hour" in reason(table.post("nudge", other), 429)
    assert "nudged" in server.notices(table)[-1]
    client.delete(table.path)


def test_a_table_with_no_clock_cannot_be_paused(table):
    assert table.seen_by(None)["clock"] is None
    assert "no clock" in reason(table.post("pause", 0), 409)


@pytest.mark.slow
def test_time_while_the_server_was_down_is_charged_to_nobody(tmp_path, new_database):
    with Server(tmp_path, database=new_database()) as server:
        table = Table.make(server.client(), "human", "human", turn_seconds=10)
        server.stop()
        time.sleep(11)
        server.start()

        assert table.seen_by(None)["clock"]["seconds_left"] > 0
        assert server.notices(table) == []
        assert "ran out of time" in eventually(lambda: server.notices(table))[0]
