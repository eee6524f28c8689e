"""The greedy turn counts well, and never plans."""

import pytest

from black_angel.coach.puzzles.mining.greedy import greedy_turn
from black_angel.game import position
from tests.support.faces import mission, tile
from tests.support.positions import Seat, row, table


def greedy(*seats, trade="1 resource -> 3 vp"):
    placed = {(3, 1): (mission("gray", activation=trade), 0)}
    last_turn = table(*seats, placed=placed, ending="ravagers", turns_left=1)
    return [str(move) for move in reversed(greedy_turn(position(last_turn.game)).moves())]


def test_it_buys_a_die_that_pays_for_itself():
    assert greedy(Seat(dice="gray 1", resources=4), Seat(dice="gray 3")) == [
        *("die gray 3 from seat 1", "activate strip 3 lane 1", "use", "use", "use")
    ]


def test_it_keeps_to_its_own_die_where_buying_would_not_pay():
    assert greedy(Seat(dice="gray 2", resources=2), Seat(dice="gray 3"))[0] == "die gray 2"


def test_it_fires_a_tile_for_a_point_rather_than_for_what_a_mission_would_pay_more_for():
    grid = row(1, tile("green", "1 resource or 1 vp"))
    moves = greedy(Seat(dice="gray 1", hand=(mission("green"),), grid=grid))
    assert moves[1] == "fire row 1 column 1 choice 2"


@pytest.mark.parametrize(("good", "choice"), [("ship", 1), ("resource", 2)])
def test_a_tie_between_equal_gains_goes_the_way_that_turns_out_best(good, choice):
    grid = row(1, tile("green", "1 ship or 1 resource"))
    moves = greedy(
        Seat(dice="gray 1", hand=(mission("green"),), grid=grid), trade=f"1 {good} -> 3 vp"
    )
    assert moves[1] == f"fire row 1 column 1 choice {choice}"


def test_it_does_not_turn_a_die():
    moves = greedy(Seat(dice="gray 1", debris=1), trade="2 vp")
    assert moves == ["die gray 1", "activate strip 3 lane 1", "use"]
