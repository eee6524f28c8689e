"""The server starts guided tables, and says how far each has followed the lesson."""

import json

import pytest

from black_angel.coach.lesson.script import guided_game, script, steps
from tests.server.running import Table, moves_of, reason


def guided_table(client, **body):
    return Table(client, client.post("/api/tables/guided", json=body).raise_for_status().json())


def progress(table):
    answer = table.client.get(f"{table.path}/lesson", headers=table.headers(0))
    lesson = answer.raise_for_status().json()
    assert lesson["steps"] == [json.loads(step.model_dump_json()) for step in steps()]
    return lesson["followed"], lesson["played"]


def test_the_server_says_how_far_a_table_has_followed_the_lesson(client):
    table = guided_table(client)
    assert progress(table) == (0, 0)
    state = table.play(table.seen_by(0), script()[0])
    assert progress(table) == (1, 1)
    # The same two moves as the lesson's next, in the other order.
    state = table.play(table.play(state, script()[2]), script()[1])
    state = table.play(state, script()[3])
    assert progress(table) == (1, 4)
    table.undo(table.undo(table.undo(state)))
    assert progress(table) == (1, 1)


@pytest.mark.parametrize(("asked", "made"), [(20, 20), (10**6, len(script()))])
def test_a_new_table_can_begin_within_the_lesson(client, asked, made):
    table = guided_table(client, moves=asked)
    assert progress(table) == (made, made)
    assert moves_of(table.seen_by(0)) == [str(move) for move in guided_game(made).legal_moves()]


def test_only_a_learner_has_a_lesson(client, table):
    assert "no lesson" in reason(client.get(f"{table.path}/lesson", headers=table.headers(0)), 404)
    assert "only the learner" in reason(client.get(f"{guided_table(client).path}/lesson"), 403)
    assert "moves" in reason(client.post("/api/tables/guided", json={"moves": -1}), 422)
