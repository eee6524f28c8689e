"""Turns that are played at no table."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from black_angel.coach.puzzles.library import all_puzzles
from black_angel.coach.review import judge_turn, replay, turns_of
from black_angel.engine.rules.missions import OwnersUse
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.game import position
from black_angel.present.forms import MESSAGES
from black_angel.table import puzzles
from black_angel.table.attempts import Click, attempt, table_for
from black_angel.table.errors import Refusal
from black_angel.table.progress import PuzzleTried
from black_angel.table.retries import retry, to_judge
from black_angel.table.roles import HOST
from black_angel.table.seats import Occupant
from tests.support.endgames import endgame
from tests.table.test_seen import history_of, played

ENDINGS = ("end-turn", "sequence-b", "pass")


def clicks_of(moves):
    """Returns a click for each move, up to the one that ends the turn."""
    names = [*map(str, moves), "end-turn"]
    last = next(n for n, name in enumerate(names) if name in ENDINGS)
    return [Click(move=name) for name in names[: last + 1]]


def refusal(work, *arguments):
    with pytest.raises(Refusal) as refused:
        work(*arguments)
    return refused.value.status, str(refused.value)


@pytest.mark.parametrize("players", [1, 4])
def test_any_retry_starts_from_what_its_player_saw_and_stops_before_the_draw_or_roll(players):
    history, games = played(players)
    choose = random.Random(players).choice
    for turn in turns_of(history.game(), 0)[::2]:
        clicks = []
        shown = retry(history, 0, turn.index, clicks).shown(MESSAGES)
        assert position(games[turn.index]).legal == position(turn.sample).legal
        assert turn.sample.view(0) == games[turn.index].view(0)
        while not shown["ended"]:
            table = shown["table"]
            assert (table["current_seat"], table["hints"], table["clock"]) == (0, False, None)
            offer = choose(table["moves"])
            clicks.append(Click(move=offer["move"], times=offer["times"], shortcuts=True))
            tried = retry(history, 0, turn.index, clicks)
            shown = tried.shown(MESSAGES)
        kinds = {event["kind"] for entry in tried.entries for event in entry.events}
        assert not kinds & {"draw", "roll", "turn", "hal-card"}
        assert shown["table"]["moves"] == []
        assert snapshot_of(tried.start.state) == snapshot_of(position(turn.sample))


def test_the_same_moves_cost_what_the_review_said_and_the_better_line_nothing():
    history, turn = history_of(endgame()), turns_of(endgame(), 0)[0]
    reviewed = judge_turn(turn.sample, turn.moves)
    assert reviewed["cost"] > 0

    def judged(moves):
        return judge_turn(*to_judge(retry(history, 0, turn.index, clicks_of(moves))))

    assert judged(turn.moves) == reviewed
    assert judged(reviewed["line"])["cost"] == 0


def test_a_person_who_resigned_can_retry():
    history, turn = history_of(endgame()), turns_of(endgame(), 0)[0]
    table = history.table
    resigned = replace(history, table=table.with_occupant(0, table.occupants[0].after_resigning()))
    assert retry(resigned, 0, turn.index, []).shown(MESSAGES)["table"]["moves"]


@pytest.mark.parametrize("owner", ["human", "easy"])
def test_a_missions_owner_answers_by_themselves_within_the_visitors_click(owner):
    moves = pairwise(played(4)[1].values())
    before, after = next(pair for pair in moves if isinstance(position(pair[1]).step, OwnersUse))
    start = table_for("", [Occupant(owner, "Ada")] * 4, position(before), 0)
    shown = attempt(start, [Click(move=str(after.history()[-1]))]).shown(MESSAGES)["table"]
    assert [entry["seat"] for entry in shown["log"]] == [before.current_seat, after.current_seat]
    assert "end-turn" in [offer["move"] for offer in shown["moves"]]


def test_a_retry_is_refused_without_a_seat_a_turn_or_legal_clicks():
    history, turn = history_of(endgame()), turns_of(endgame(), 0)[0]
    index, roll = turn.index, Click(move="sequence-b")
    assert refusal(retry, history, None, index, [])[0] == 403
    assert refusal(retry, history, HOST, index, [])[0] == 403
    assert refusal(retry, history, 1, index, [])[0] == 404
    assert refusal(retry, history_of(next(replay(endgame()))), 0, index, [])[0] == 409
    for clicks, cause in [
        ([Click(move="end-turn")], "not legal now"),
        ([Click(move="fly me")], "not a move"),
        ([Click(move="SEQUENCE-B")], "as it is offered"),
        ([roll, roll], "the turn has ended"),
        ([Click(move="sequence-b", times=2)], "2 times"),
        ([Click(move="done", after="sequence-b")], "sent together"),
    ]:
        status, reason = refusal(retry, history, 0, index, clicks)
        assert status == 422
        assert cause in reason
    assert refusal(to_judge, retry(history, 0, index, [])) == (422, "the turn has not ended")


def test_every_solution_is_right_and_scores_what_the_table_shows():
    for puzzle in all_puzzles():
        clicks = clicks_of(puzzle.solution)
        marking, entry = puzzles.mark(puzzle.id, puzzles.Answer(clicks=clicks))
        assert (marking["score"], entry.key, entry.solved) == (puzzle.best, puzzle.id, True)
    view = puzzles.attempt_at(puzzle.id, clicks).shown(MESSAGES)["table"]["view"]
    assert view["players"][puzzle.seat]["if_ended"] == puzzle.best


@pytest.mark.parametrize("clicks", [None, [Click(move="sequence-b")]])
def test_giving_up_or_rolling_solves_nothing(clicks):
    marking, entry = puzzles.mark(all_puzzles()[0].id, puzzles.Answer(clicks=clicks))
    assert (marking["solved"], marking["score"], entry.solved) == (False, None, False)


def test_a_solver_who_has_solved_every_puzzle_goes_round_again():
    ids = [puzzle.id for puzzle in all_puzzles()]
    tried = [PuzzleTried(key=id, solved=True) for id in ids]
    posed = [puzzles.pose_next(tried, after) for after in (None, ids[0], ids[-1])]
    assert [each["id"] for each in posed] == [ids[0], ids[1], ids[0]]
    assert all(each["tried"] for each in posed)
