import json
from functools import partial

import pytest

from black_angel import Game
from black_angel.coach.chart import chances_at
from black_angel.coach.hints import hint
from black_angel.coach.lesson.script import guided_game, script
from black_angel.coach.review import replay, stops_of
from black_angel.engine.moves import SEQUENCE_B
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.game import position
from black_angel.table.review import METHOD
from tests.server.running import Server, Table, finished_game, moves_of, reason
from tests.support.endgames import endgame
from tests.support.secrecy import faces_named, hidden_from
from tests.support.server import eventually

PATIENT = ("--limit", "bot_seconds=600")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A loaded machine may take longer over a turn than a host would allow."""
    with Server(tmp_path_factory.mktemp("server"), *PATIENT) as running:
        yield running


def get(table, route, seat, **query):
    return table.client.get(f"{table.path}/{route}", headers=table.headers(seat), params=query)


def review_of(table, seat):
    return get(table, "review", seat).raise_for_status().json()


def completed(table, seat):
    def past(step):
        review = review_of(table, seat)
        assert review["problem"] is None
        return review["done"] > step

    for step in range(review_of(table, seat)["total"]):
        eventually(partial(past, step))
    return review_of(table, seat)


@pytest.fixture(scope="module")
def finished(server):
    return Table.load(server.client(), endgame(), None, None)


def test_a_hint_is_the_one_that_the_seats_view_gives_and_can_be_followed(client):
    game = Game.new(1, 3)
    table = Table.load(client, game)
    state = table.seen_by(0)
    given = table.post("hint", 0, version=state["version"]).json()
    assert given == hint(game)
    assert table.seen_by(0) == state
    assert not faces_named(given, position(game).pack) & hidden_from(snapshot_of(position(game)), 0)
    for planned in [*given["then"], "end-turn"]:
        state = table.play(state, given["move"])
        given = table.post("hint", 0, version=state["version"], following=given["then"]).json()
        assert given["move"] == planned
        assert planned in moves_of(state)


def test_hints_are_refused_to_those_who_may_not_have_one(client, table):
    state = table.decision()
    asked = table.post("hint", state["seat"], version=state["version"])
    assert reason(asked, 403) == "this table was made without hints"

    table = Table.make(client, "human", "human", hints=True)
    state = table.decision()
    seat, version = state["seat"], state["version"]
    assert "only a seat" in reason(table.post("hint", None, version=version), 403)
    assert "no decision" in reason(table.post("hint", 1 - seat, version=version), 403)
    assert "has changed" in reason(table.post("hint", seat, version=version + 1), 409)
    assert "following" in reason(table.post("hint", seat, version=version, following=[1]), 422)
    assert table.post("hint", seat, version=version).json()["move"] in moves_of(state)


def test_an_unfinished_game_has_no_review(table):
    for route in ("review", "review/positions/0"):
        for seat in (0, None):
            assert "only once it is over" in reason(get(table, route, seat), 409)


def test_a_review_judges_each_of_the_seats_turns_and_its_lines_can_be_stepped(finished):
    review = completed(finished, 0)
    stops, game = review["stops"], endgame()
    assert stops[-1] | {"round": 0} == {
        "index": len(game.history()),
        "round": 0,
        "seat": None,
        "scores": game.scores(),
    }
    assert len(review["chances"]) == len(stops)
    assert all(sum(chances) == pytest.approx(1, abs=0.002) for chances in review["chances"])
    assert review["chances"][-1][game.winners()[0]] == 1
    assert [t["index"] for t in review["turns"]] == [s["index"] for s in stops if s["seat"] == 0]

    worst = max(review["turns"], key=lambda turn: turn["cost"])
    route, line = f"review/positions/{worst['index']}", worst["line"]
    trial = next(now for index, now in enumerate(replay(game)) if index == worst["index"])
    assert line
    for step, move in enumerate([*line, None]):
        shown = get(finished, route, 0, better=step).json()
        assert shown["table"]["view"] == trial.view(0)
        assert (shown["next"] or {}).get("move") == move
        if move:
            trial.play(move)
    assert [e["index"] - worst["index"] for e in shown["table"]["log"]] == [*range(1, step + 1)]
    assert "has only" in reason(get(finished, route, 0, better=step + 1), 404)
    assert "no better line" in reason(get(finished, route, None, better=1), 404)


@pytest.mark.parametrize("seat", [1, None])
def test_each_position_shows_only_what_its_viewer_saw(finished, seat):
    history = endgame().history()
    for index, now in enumerate(replay(endgame())):
        shown = get(finished, f"review/positions/{index}", seat).json()
        assert shown["table"]["view"] == now.view(seat)
        assert shown["table"]["moves"] == []
        own = seat is not None and now.current_seat == seat
        assert (shown["next"] or {}).get("move") == (str(history[index]) if own else None)
        held = [card.id for card in position(now).players[0].missions]
        assert not faces_named(shown, position(now).pack) & set(held)
    assert "ended after" in reason(get(finished, f"review/positions/{index + 1}", seat), 404)
    reason(get(finished, "review/positions/-1", seat), 422)


@pytest.mark.slow
def test_a_spectators_review_has_no_turns_and_each_chart_is_from_its_own_view(finished):
    assert completed(finished, None)["turns"] == []
    first, *_, last_turn, _ = (index for index, _ in stops_of(endgame()))
    charts = {viewer: completed(finished, viewer)["chances"] for viewer in (0, None)}
    assert charts[0] != charts[None]
    for viewer, chart in charts.items():
        assert [chart[0], chart[-2]] == chances_at(endgame(), viewer, (first, last_turn))


@pytest.mark.parametrize("mark", [{}, {"method": METHOD - 1}])
@pytest.mark.slow
def test_a_review_by_an_earlier_method_shows_until_it_is_asked_for_again(server, finished, mark):
    review = completed(finished, None)
    wrong = {"stops": review["stops"], "chances": [[0.5, 0.5]] * len(review["stops"]), "turns": []}
    change = "UPDATE reviews SET result = :wrong WHERE table_id = :id AND seat < 0"
    server.sql(change, wrong=json.dumps(wrong | mark), id=finished.id)
    assert review_of(finished, None) == review | wrong | {"outdated": True}
    for _ in range(2):
        assert not finished.client.post(f"{finished.path}/review").json()["outdated"]
        assert completed(finished, None) == review


@pytest.mark.parametrize("everyone", [False, True])
def test_a_seat_that_resigned_ends_the_chart_with_no_chance(client, everyone):
    (leader,) = endgame().winners()
    save = json.loads(endgame().dumps())
    save["seats"] = [
        {"name": f"Seat {n}", "bot": None, "resigned": everyone or n == leader} for n in range(2)
    ]
    table = Table(client, client.post("/api/tables/import", json={"save": json.dumps(save)}).json())
    last = completed(table, None)["chances"][-1]
    assert (last[leader], last[1 - leader]) == (0, 0 if everyone else 1)


@pytest.mark.parametrize("resigned", [False, True])
def test_hal_ends_the_chart_as_the_winner_of_a_game_that_is_lost(client, resigned):
    save = json.loads(finished_game(players=1).dumps())
    save["seats"] = [{"name": "Ada", "bot": None, "resigned": resigned}]
    table = Table(client, client.post("/api/tables/import", json={"save": json.dumps(save)}).json())
    assert completed(table, None)["chances"][-1] == [0, 1]


@pytest.mark.parametrize("rival", ["easy", None])
@pytest.mark.slow
def test_a_finished_review_adds_once_to_the_progress_of_a_tables_only_person(server, rival):
    client = server.client()
    table = Table.load(client, endgame(), None, rival)
    completed(table, None)
    turns = completed(table, 0)["turns"]
    entries = client.get("/api/progress").raise_for_status().json()
    if rival is None:
        assert entries == []
        return
    (entry,) = entries
    assert (entry["kind"], entry["key"], entry["turns"]) == ("review", table.id, len(turns))
    assert entry["cost"] == pytest.approx(sum(turn["cost"] for turn in turns))
    server.sql("DELETE FROM reviews WHERE table_id = :id", id=table.id)
    completed(table, 0)
    assert client.get("/api/progress").json() == entries


def test_a_stand_ins_turns_are_not_counted_as_the_persons(server, client):
    table = Table.load(client, endgame(), None, None)
    server.sql("UPDATE moves SET by_bot = :yes WHERE table_id = :id", yes=True, id=table.id)
    assert completed(table, 0)["turns"] == []


@pytest.mark.parametrize(
    "change", ["result = 'lost'", "result = replace(result, 'round', 'lap')", "total = 9"]
)
def test_a_review_that_is_damaged_or_from_another_release_is_made_again(server, finished, change):
    review = completed(finished, None)
    server.sql(f"UPDATE reviews SET {change} WHERE table_id = :id AND seat < 0", id=finished.id)
    eventually(lambda: review_of(finished, None) == review)


@pytest.mark.slow
def test_the_turns_that_the_lesson_asked_for_are_not_judged(client):
    taught = len(script())
    made = client.post("/api/tables/guided", json={"moves": taught})
    table = Table(client, made.raise_for_status().json())
    list(table.play_on(lambda moves: str(SEQUENCE_B) if str(SEQUENCE_B) in moves else moves[0]))
    assert completed(table, 0)["turns"][0]["index"] == taught

    game = guided_game(taught)
    while not game.is_over:
        game.play(SEQUENCE_B if SEQUENCE_B in game.legal_moves() else game.legal_moves()[0])
    imported = review_of(Table.load(client, game), 0)
    assert imported["total"] == review_of(table, 0)["total"]


@pytest.mark.slow
def test_a_review_resumes_by_itself_after_a_restart_and_goes_with_its_table(tmp_path):
    with Server(tmp_path, *PATIENT) as server:
        table = Table.load(server.client(), endgame(), None, None)
        whole = completed(table, 0)
        server.stop()
        # As if the server had been killed after the first turn, whose cost is marked.
        turns = [whole["turns"][0] | {"cost": 99.0}]
        begun = json.dumps(
            {"stops": whole["stops"], "chances": whole["chances"], "turns": turns, "method": METHOD}
        )
        server.sql("UPDATE reviews SET done = 2, result = :begun", begun=begun)
        server.start()
        eventually(lambda: server.sql("SELECT 1 FROM reviews WHERE done = total"))
        assert review_of(table, 0) == whole | {"turns": turns + whole["turns"][1:]}
        table.client.delete(table.path).raise_for_status()
        assert server.sql("SELECT * FROM reviews") == []
