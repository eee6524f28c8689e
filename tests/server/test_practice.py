from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from black_angel.coach.puzzles.library import all_puzzles, puzzle
from black_angel.coach.review import turns_of
from black_angel.server.limits import Quota
from tests.server.running import Server, Table, reason
from tests.support.endgames import endgame
from tests.support.loops import run


def answer(client, id, moves):
    clicks = moves and [{"move": move} for move in moves]
    return client.post(f"/api/puzzles/{id}/answer", json={"clicks": clicks})


def test_only_the_first_answer_to_a_puzzle_is_stored(client, guest):
    posed = client.get("/api/puzzles/next").json()
    first = puzzle(posed["id"])
    assert (posed["goal"], posed["tried"], "solution" in posed) == (first.best, False, False)
    assert "has not ended" in reason(answer(client, first.id, first.solution), 422)
    assert client.get("/api/progress").json() == []

    given_up = answer(client, first.id, None).json()
    assert given_up["solution"] == list(first.solution)
    assert given_up["solver"]["rating"] < posed["solver"]["rating"]
    again = answer(client, first.id, [*first.solution, "end-turn"]).json()
    assert (again["solved"], again["solver"]) == (True, given_up["solver"])
    (entry,) = client.get("/api/progress").json()
    assert (entry["kind"], entry["key"], entry["solved"]) == ("puzzle", first.id, False)
    assert client.get(f"/api/puzzles/{first.id}").json()["tried"]
    assert client.get("/api/puzzles/next").json()["id"] != first.id
    assert guest.get("/api/puzzles/next").json() == posed


def test_bad_requests_about_a_puzzle_are_refused(client):
    assert reason(client.get("/api/puzzles/none"), 404) == "there is no such puzzle"
    assert reason(answer(client, "none", None), 404) == "there is no such puzzle"
    path, clicks = f"/api/puzzles/{all_puzzles()[0].id}/attempt", [{"move": "done"}] * 101
    assert "at most 100" in reason(client.post(path, json={"clicks": clicks}), 422)


def test_a_retry_needs_the_seats_token_and_stores_nothing(client):
    table = Table.load(client, endgame(), None, None)
    before, turn = table.seen_by(0), turns_of(endgame(), 0)[0]
    route, clicks = f"review/retries/{turn.index}", [{"move": str(turn.moves[0])}]
    assert table.post(route, 0, clicks=clicks).json()["table"]["seat"] == 0
    assert table.post(route, None, clicks=clicks).status_code == 403
    assert table.post(route, 1, clicks=clicks).status_code == 404
    assert table.seen_by(0) == before
    assert len(client.get("/api/tables").json()) == 1


def test_answers_are_seldom_counted_and_stop_exactly_at_their_limit():
    stored, counts = [], []

    async def count():
        counts.append(len(stored))
        return len(stored)

    async def fill(quota):
        while await quota.take():
            stored.append(None)

    run(fill(Quota(10_000, count)))
    assert (counts[:3], len(stored)) == ([0, 100, 199], 10_000)


@pytest.mark.slow
def test_passers_by_can_neither_fill_the_database_nor_keep_the_workers_busy(tmp_path):
    limits = ["answers=1", "answers_per_hour=2", "retries_per_minute=1", "pars_per_minute=1"]
    limits += ["puzzle_moves_per_minute=1", "bot_seconds=600"]
    with Server(tmp_path, *(f"--limit={limit}" for limit in limits)) as server:
        id = all_puzzles()[0].id
        first, second, third = (answer(server.client(), id, None) for _ in range(3))
        assert [each.json()["stored"] for each in (first, second)] == [True, False]
        assert second.json()["solver"]["tried"] == 0
        assert "2 answers to puzzles an hour" in reason(third, 429)
        play = partial(server.client().post, f"/api/puzzles/{id}/attempt", json={"clicks": []})
        assert play().is_success
        assert "1 moves in puzzles a minute" in reason(play(), 429)

        table = Table.load(server.client(), endgame(), None, None)
        route = f"review/retries/{turns_of(endgame(), 0)[0].index}/verdict"
        assert "has not ended" in reason(table.post(route, 0, clicks=[]), 422)
        assert "1 judged tries a minute" in reason(table.post(route, 0, clicks=[]), 429)

        with ThreadPoolExecutor() as pool:
            paths = [f"/api/daily/2020-02-{day}/par" for day in (28, 29)]
            statuses = [each.status_code for each in pool.map(server.client().get, paths)]
        assert sorted(statuses) == [200, 429]
        assert server.client().get(paths[statuses.index(200)]).status_code == 200
