"""Each kind of mistake is named only where the turn has its fault and the better line does not."""

from typing import get_args

import pytest

from black_angel.coach.mistakes import FAULTS, MistakeKind, kinds_of
from black_angel.coach.review import judge_turn
from black_angel.engine.moves import named
from black_angel.game import position
from tests.support.faces import advanced, mission, ravagers, tile
from tests.support.positions import Seat, row, table

ACTIVATE = "activate strip 5 lane 0"
IDLE = "die gray 0, action 4"


def moves(line):
    return [named(name) for name in line.split(", ")]


def kinds(t, played, better):
    game = t.game
    for line in (played, better):
        trial = game.copy()
        for move in moves(line):
            trial.play(move)
        assert line == "sequence-b" or str(trial.legal_moves()[0]) == "end-turn"
    return kinds_of(position(game), moves(played), moves(better))


def with_a_mission(me, *others, effect="2 vp", **more):
    return table(me, *others, placed={(5, 0): (mission("gray", activation=effect), 0)}, **more)


def test_every_kind_can_be_recognised():
    assert tuple(FAULTS) == get_args(MistakeKind)


def test_a_die_that_passes_over_a_mission():
    t = with_a_mission(Seat(dice="gray 1"), damage={1: 1})
    repair, use = "die gray 1, action 4, repair action 1", f"die gray 1, {ACTIVATE}, use"
    assert kinds(t, repair, use) == ["no-mission"]
    assert kinds(t, use, repair) == []


def test_a_turn_that_fires_no_tile():
    card = mission("orange")
    t = table(Seat(hand=[card], grid=row(1, tile("orange", "1 debris"))))
    fired = f"card {card.id} row 1, fire row 1 column 1, action 4"
    assert kinds(t, f"card {card.id} row 2, action 4", fired) == ["no-firing"]
    assert kinds(t, IDLE, fired) == ["no-firing"]
    assert kinds(t, IDLE, "sequence-b") == []


def test_pips_left_on_a_mission():
    t = with_a_mission(Seat(dice="gray 3"))
    once = f"die gray 3, {ACTIVATE}, use"
    assert kinds(t, f"{once}, done", f"{once}, use, use") == ["wasted-pips"]
    assert kinds(t, f"{once}, done", f"{once}, use, done") == []


@pytest.mark.parametrize(
    ("played", "wasted"),
    [
        ("die green 2, action 6, destroy 1", True),
        ("die green 2, action 6, destroy 2", False),
        ("die orange 2, action 2, done", True),
        ("die orange 2, action 2, buy display 1, slide row 1", False),
        # The action's two cubes take a pip.
        ("die gray 1, action 4", True),
        ("die green 2, action 5, done", True),
        ("die green 2, action 5, ship new, fly strip 4 lane 2", False),
    ],
)
def test_pips_left_on_an_action(played, wasted):
    t = with_a_mission(
        Seat(dice="orange 2, gray 1, green 2", ships=1),
        raiders={1: ravagers(1, 1), 2: ravagers(2, 2)},
        damage={4: 2},
        display=[tile()],
    )
    assert ("wasted-pips" in kinds(t, played, f"die gray 1, {ACTIVATE}, use")) == wasted


def test_a_low_die_that_debris_could_have_turned():
    t = with_a_mission(Seat(dice="gray 1, gray 2", debris=1))
    turned = f"die gray 1, turn-die, {ACTIVATE}, use, use, use"
    assert kinds(t, f"die gray 1, {ACTIVATE}, use", turned) == ["unturned-die"]
    assert kinds(t, f"die gray 2, {ACTIVATE}, use, use", turned) == []


def test_a_die_that_was_the_only_choice_is_still_the_players_own():
    card = mission("orange")
    t = with_a_mission(Seat(dice="gray 1", debris=1, hand=[card]))
    turned = f"die gray 1, turn-die, {ACTIVATE}, use, use, use"
    assert kinds(t, f"card {card.id} row 1, {ACTIVATE}, use", turned) == ["unturned-die"]


def test_sequence_b_with_pips_in_hand():
    t = with_a_mission(Seat(dice="gray 1"))
    assert kinds(t, "sequence-b", f"die gray 1, {ACTIVATE}, use") == ["early-roll"]
    assert kinds(table(Seat(dice="gray 0")), "sequence-b", IDLE) == []


@pytest.mark.parametrize(("turns_left", "found"), [(6, ["no-robots"]), (3, [])])
def test_the_last_robot_spent_with_turns_to_come(turns_left, found):
    t = table(Seat(robots=1, ships=1), ending="ravagers", turns_left=turns_left)
    assert kinds(t, "die gray 0, action 3, ship new", IDLE) == found


@pytest.mark.parametrize(
    ("me", "rival", "exposed"),
    [
        (Seat(dice="gray 0, green 3"), Seat(resources=1), True),
        (Seat(dice="gray 0, green 3"), Seat(resources=0), False),
        (Seat(dice="gray 0, green 3"), Seat(resources=1, dice="green 3"), False),
        (Seat(dice="gray 0, green 3, orange 3"), Seat(resources=1), False),
    ],
)
def test_a_three_left_for_a_rival_who_can_buy_it(me, rival, exposed):
    found = kinds(table(me, rival), IDLE, "die green 3, action 6")
    assert found == ["exposed-die"] * exposed


def test_a_three_in_the_locker_is_not_exposed_and_hal_needs_no_resource():
    locked = table(Seat(locker="green 3"), Seat(resources=1))
    assert kinds(locked, IDLE, "die green 3 from locker, action 6") == []
    solo = table(Seat(dice="gray 0, green 3"), players=1, hal="orange 1")
    assert kinds(solo, IDLE, "die green 3, action 6") == ["exposed-die"]


def test_an_advanced_tile_passed_over():
    prices = {"display": [1] * 6, "advanced": 1}
    t = table(Seat(dice="orange 1"), display=[tile()], advanced_row=[advanced()], prices=prices)
    standard = "die orange 1, action 2, buy display 1, slide row 3"
    scoring = "die orange 1, action 2, buy advanced 1"
    assert kinds(t, standard, scoring) == ["no-advanced-tile"]
    assert kinds(t, scoring, standard) == []


def test_a_verdict_names_kinds_only_for_a_turn_that_cost_something():
    game = with_a_mission(Seat(dice="gray 3"), effect="4 vp", ending="ravagers", turns_left=1).game
    once = f"die gray 3, {ACTIVATE}, use"
    assert judge_turn(game, moves(f"{once}, done, end-turn"))["kinds"] == ["wasted-pips"]
    assert judge_turn(game, moves(f"{once}, use, use, end-turn"))["kinds"] == []
