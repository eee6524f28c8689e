"""Positions with one plainly best turn."""

import pytest

from black_angel.bots import make_bot
from black_angel.bots.evaluation.horizon import turns_left
from black_angel.game import position
from tests.support.faces import advanced, mission, missions, tile
from tests.support.positions import Seat, row, table

LAST_TURN = {"ending": "ravagers", "turns_left": 3}
SITE = (5, 2)

each = pytest.mark.parametrize("name", ["normal", "expert", "master"])


def turn_of(name, t):
    bot = make_bot(name, 1, budget={"expert": 3000, "master": 1500}.get(name))
    while t.game.current_seat == 0 and t.turn == 0:
        t.play(bot.choose(t.game))
    return t


@each
def test_it_sells_to_its_mission_with_its_best_die(name):
    placed = {SITE: (mission("gray", activation="1 debris -> 5 vp"), 0)}
    t = table(Seat(dice="gray 1, gray 3", debris=3), placed=placed, **LAST_TURN)
    assert turn_of(name, t).me.vp == 25


@each
def test_it_earns_a_resource_to_buy_the_die_that_it_needs(name):
    me = Seat(dice="", ships=3, hand=[mission("green")], grid=row(2, tile("green", "1 resource")))
    placed = {SITE: (mission("gray", activation="1 ship -> 4 vp"), 0)}
    t = table(me, Seat(dice="gray 3"), placed=placed, **LAST_TURN)
    assert turn_of(name, t).me.vp == 22


@each
def test_it_places_a_mission_that_will_pay(name):
    card = mission("gray", "3 vp", neutralization="15 vp")
    t = table(Seat(dice="gray 1", ships=1, robots=3, hand=[card]), advances=2)
    assert list(turn_of(name, t).placed.values()) == [(card, 0)]


@each
def test_it_ejects_an_advanced_tile_into_the_place_with_the_highest_cap(name):
    prize = advanced("2 vp per debris")
    grid = row(3, tile(), tile(), prize)
    me = Seat(dice="orange 1", debris=6, grid=grid, ejected=missions("green", 3))
    t = table(me, display=[None] * 5 + [tile("gray")], **LAST_TURN)
    assert turn_of(name, t).me.places == {"green": prize}


@each
def test_it_uses_a_boost_to_raise_its_die(name):
    grid = row(1, tile(boost="set gray die"))
    placed = {SITE: (mission("gray", activation="4 vp"), 0)}
    t = table(Seat(grid=grid, boosts=[(1, 1)]), placed=placed, variant=True, **LAST_TURN)
    assert turn_of(name, t).me.vp == 22


def test_easy_misses_that_its_die_can_be_turned():
    def position_():
        placed = {SITE: (mission("gray", activation="4 vp"), 0)}
        return table(Seat(dice="gray 1", debris=1), placed=placed, **LAST_TURN)

    assert [turn_of(name, position_()).me.vp for name in ("easy", "normal")] == [14, 22]


@pytest.mark.parametrize(("left", "expected"), [(3, [0, 1, 1]), (6, [1, 2, 2])])
def test_the_turns_left_are_exact_once_the_end_is_triggered(left, expected):
    state = position(table(ending="ravagers", turns_left=left).game)
    assert [turns_left(state, seat) for seat in range(3)] == expected
