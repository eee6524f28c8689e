from black_angel import Game
from tests.support.faces import COLOURS, plain_pack, ravagers, tile
from tests.support.positions import Seat, table
from tests.support.tables import IDLE, Table

NEUTRAL = 2


def test_11_1_the_neutral_faction_starts_with_a_robot_and_a_die_of_each_colour():
    t = Table(Game.new(2, 0, pack=plain_pack()))
    assert (t.seat(NEUTRAL).workstations, t.seat(NEUTRAL).colours) == ([1, 1, 1], list(COLOURS))
    assert len(t.game.scores()) == 2


def test_11_1_it_takes_no_turns():
    t = table(Seat(dice="gray 0, green 1"), players=2, neutral="green 3").play(*IDLE, *IDLE)
    assert (t.game.current_seat, t.seat(NEUTRAL).dice) == (0, "green 3")


def test_11_1_its_dice_are_bought_for_a_resource_that_goes_to_the_supply():
    t = table(Seat(resources=1), players=2, neutral="green 3").play("die green 3 from neutral")
    assert [t.seat(n).resources for n in range(3)] == [0, 0, 0]
    assert t.seat(NEUTRAL).dice == ""


def test_11_2_its_zeros_return_its_other_dice_stay_and_it_fills_up():
    t = table(players=2, neutral="orange 0, green 2").play("sequence-b")
    assert t.happened("return-dice", "returned") == [
        [{"colour": "orange", "value": 0, "counts_as": "orange"}]
    ]
    assert t.happened("roll", "seat") == [NEUTRAL, 0]
    assert [die["colour"] for die in t.happened("roll", "dice")[0]] == ["orange", "gray"]
    assert t.seat(NEUTRAL).dice.endswith("green 2")


def test_11_2_it_takes_its_dice_after_the_player_returns_and_before_the_player_takes():
    me = Seat(dice="green 0", workstations=(0, 0, 1))
    t = table(me, Seat(dice="green 1, green 1, green 1"), players=2).play("sequence-b")
    assert (t.me.colours, t.seat(NEUTRAL).colours) == ([], list(COLOURS))


def test_11_2_it_takes_a_damaged_die_last_and_has_no_vp_to_lose():
    me = Seat(workstations=(0, 0, 0))
    t = table(me, players=2, damaged_dice={"orange": 4, "green": 3}).play("sequence-b")
    assert (t.damaged_dice, t.seat(NEUTRAL).vp, t.me.vp) == ({"orange": 3, "green": 3}, 0, 10)


def test_11_3_a_robot_moved_in_removes_the_neutral_robot_for_good_and_its_die_stays():
    me = Seat(hand=ravagers(1), grid={(1, 1): tile(effect="2 robot moves")})
    t = table(me, players=2, neutral="green 0").play("card ravager row 1", "fire row 1 column 1")
    t.play("robot to green", "robot from green")
    assert (t.seat(NEUTRAL).workstations, t.seat(NEUTRAL).dice) == ([1, 1, 0], "green 0")
    t.play("action 4", "end-turn", "sequence-b")
    assert t.seat(NEUTRAL).colours == ["orange", "gray"]
