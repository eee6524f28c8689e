from collections import Counter

import pytest

from black_angel import Game
from tests.support.faces import ACTIONS, mission, plain_pack, ravager, ravagers, tile
from tests.support.positions import Seat, table
from tests.support.tables import SLOTS


def test_1_1_each_colour_has_its_species_and_its_special_action():
    view = table().game.view()
    assert [(sector["colour"], sector["species"]) for sector in view["sectors"]] == [
        ("orange", "Melurians"),
        ("gray", "Xhavits"),
        ("green", "Tsoths"),
    ]
    special = {a["colour"]: a["name"] for a in view["actions"] if a["kind"] != "command"}
    assert special == {
        "orange": "Discover technology",
        "gray": "Repair",
        "green": "Destroy Ravagers",
    }


def test_1_2_ones_and_threes_are_rolled_twice_as_often_as_zeros_and_twos():
    pack = plain_pack()
    rolls = Counter(
        die["value"]
        for seed in range(150)
        for player in Game.new(4, seed, pack=pack).view()["players"]
        for die in player["dice"]
    )
    assert {value: round(6 * n / rolls.total()) for value, n in rolls.items()} == {
        0: 1,
        1: 2,
        2: 1,
        3: 2,
    }


@pytest.mark.parametrize(("value", "opposite"), [(0, 2), (2, 0), (1, 3), (3, 1)])
def test_1_2_opposite_faces(value, opposite):
    t = table(Seat(dice=f"gray {value}", debris=1)).play(f"die gray {value}", "turn-die")
    assert t.game.view()["taken_die"]["die"]["value"] == opposite


def test_1_3_a_player_never_has_more_than_16_robots():
    me = Seat(robots=9, fleet=[(0, 0)], hand=[ravager()], grid={(1, 1): tile(effect="3 robots")})
    t = table(
        me, placed={(1, 1): (mission("gray"), 0)}, raiders={1: [ravager()]}, captives={1: [0]}
    )
    assert t.me.robot_supply == 1
    t.play("card ravager row 1", "fire row 1 column 1")
    assert (t.me.robots, t.me.robot_supply) == (10, 0)


def test_1_3_goods_never_run_out():
    rich = tile(effect="20 resources + 20 debris + 20 ships")
    me = Seat(resources=90, debris=90, ships=90, hand=[ravager()], grid={(1, 1): rich})
    t = table(me).play("card ravager row 1", "fire row 1 column 1")
    assert (t.me.resources, t.me.debris, t.me.ships) == (110, 110, 110)


@pytest.mark.parametrize(
    ("colour", "actions"), [("orange", ["1", "2"]), ("gray", ["3", "4"]), ("green", ["5", "6"])]
)
def test_1_4_each_colour_has_two_actions(colour, actions):
    t = table(Seat(dice=f"{colour} 1")).play(f"die {colour} 1")
    assert t.offered("action") == actions


def test_1_4_the_pack_orders_the_actions():
    t = table(Seat(dice="orange 1"), actions=ACTIONS[::-1]).play("die orange 1")
    assert t.offered("action") == ["5", "6"]


def test_1_4_action_1_follows_action_6():
    t = table(Seat(dice="green 0"), raiders={6: [ravager(6, "damage next action")]})
    assert t.play("die green 0", "action 6").damage == {1: 1}


def test_1_4_the_locker_holds_one_die():
    t = table(Seat(resources=5)).play("sequence-b")
    t.play(t.moves[0])
    assert (len(t.me.colours), t.me.resources, t.game.current_seat) == (2, 4, 1)


def test_1_5_a_board_has_six_slots_nine_cells_and_three_places():
    t = table(Seat(hand=ravagers(1)))
    assert t.offered("card ravager") == SLOTS
    board = t.game.view(0)["players"][0]
    assert len(board["grid"]) == 9
    assert [place["colour"] for place in board["places"]] == ["orange", "gray", "green"]


@pytest.mark.parametrize(
    ("hex", "neighbours"),
    [
        ((3, 2), {(2, 2), (4, 2), (3, 1), (3, 3), (2, 1), (2, 3)}),
        ((3, 1), {(2, 1), (4, 1), (3, 0), (2, 0), (3, 2), (4, 2)}),
        ((3, 3), {(2, 3), (4, 3), (3, 4), (2, 4), (3, 2), (4, 2)}),
        ((3, 0), {(2, 0), (4, 0), (3, 1), (4, 1)}),
        ((3, 4), {(2, 4), (4, 4), (3, 3), (4, 3)}),
        ((0, 2), {(1, 2), (0, 1), (0, 3)}),
        ((6, 0), {(5, 0), (6, 1)}),
    ],
)
def test_1_6_neighbours(hex, neighbours):
    t = table(Seat(dice="gray 1", fleet=[hex]))
    t.play("die gray 1", "action 3", "ship strip {} lane {}".format(*hex))
    assert t.flights == {hex} | neighbours


def test_1_6_strips_are_renumbered_after_an_advance():
    t = table(Seat(fleet=[(4, 1)]), hexes={(4, 1): "orange comet"}).play("sequence-b")
    assert t.me.fleet == [(3, 1)]
    assert (t.hex(3, 1)["terrain"], t.hex(3, 1)["comet"]) == ("orange", True)
