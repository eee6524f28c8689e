"""A turn that followed the hints costs nothing, and no plan leaves pips hanging."""

import pytest

from black_angel import Game
from black_angel.coach.hints import hint
from black_angel.coach.review import judge_turn, turns_of
from black_angel.engine.moves import named
from black_angel.game import position
from tests.support.advice import prose
from tests.support.faces import advanced
from tests.support.positions import Seat, table

PRICES = {"display": [1] * 6, "advanced": 1}
OPENING = ["die orange 3", "action 2"]


def discovering(stack):
    """A last turn, where the row's tiles each pay 2 VP and the `stack` names what the others do."""
    end_scorings = ["resource", "debris", "ship in storage", "robot in break room"]
    return table(
        Seat(dice="orange 3", resources=2, debris=2, ships=2, robots=2),
        Seat(dice=""),
        Seat(dice=""),
        advanced_row=[advanced(f"1 vp per {item}") for item in end_scorings],
        advanced_stack=[advanced(phrase) for phrase in stack],
        prices=PRICES,
        ending="ravagers",
        turns_left=1,
    ).game


RICH = [f"{rate} vp per robot in workstation" for rate in (4, 3, 2)]
POOR = [f"{rate} vp per ejected tile" for rate in (1, 2, 3)]


def by_hints(start, afresh=False):
    game, then = start.copy(), []
    while position(game).turn == position(start).turn:
        given = hint(game, [] if afresh else then)
        game.play(given["move"])
        then = given["then"]
    return game.history()[len(start.history()) :]


def test_a_plan_spends_its_pips_on_tiles_in_sight_and_thinks_again_when_one_is_turned_up():
    game = discovering(RICH)
    given = hint(game)
    assert prose(given["plan"]).count("buy an advanced tile") == 3
    assert "4 VP for each" not in prose(given["plan"])
    assert sum(move.startswith("buy") for move in given["then"]) == 1
    assert "buy advanced 1" in map(str, by_hints(game)[3:])


@pytest.mark.parametrize("afresh", [False, True])
@pytest.mark.parametrize("stack", [RICH, POOR + RICH, POOR[:1] + RICH])
def test_hints_that_lead_past_a_face_down_tile_cost_nothing(stack, afresh):
    game = discovering(stack)
    verdict = judge_turn(game, by_hints(game, afresh))
    assert (verdict["cost"], verdict["line"]) == (0, [])


def test_hints_that_change_their_plan_when_asked_again_cost_nothing():
    for seed in range(30):
        game = Game.new(1, seed)
        moves, first = by_hints(game, afresh=True), hint(game)["then"]
        if [str(move) for move in moves[1 : len(first) + 1]] != first:
            break
    else:
        pytest.fail("no hint changed its plan")
    assert judge_turn(game, moves)["cost"] == 0


@pytest.mark.parametrize("stack", [RICH, RICH[:1], POOR + RICH])
def test_a_better_line_runs_to_the_end_of_the_turn_in_the_real_game(stack):
    game = discovering(stack)
    verdict = judge_turn(game, [named(move) for move in [*OPENING, "done", "end-turn"]])
    assert verdict["cost"] == 6
    for move in verdict["line"]:
        game.play(move)
    assert [str(move) for move in game.legal_moves()] == ["end-turn"]
    assert sum(move.startswith("buy") for move in verdict["line"]) == 3


def test_the_purchase_of_a_tile_that_was_turned_up_is_told_and_judged():
    game = discovering(POOR + RICH)
    moves = ["buy advanced 4", "buy advanced 1", "slide row 3", "done", "end-turn"]
    for move in [*OPENING, *moves]:
        game.play(move)
    [turn] = turns_of(game, 0)
    verdict = judge_turn(turn.sample, turn.moves)
    assert "1 VP for each ejected" in prose(verdict["played"])
    assert (verdict["cost"], prose(verdict["why"])) == (
        4,
        "This way you stand to score 4 VP more at the end.",
    )
