import pytest

from tests.support.faces import advanced, mission, missions, ravagers, starting, tile
from tests.support.positions import Seat, row, table

SITE = (5, 0)


def activating(effect, pips=3, me=None, *others, owner=0, placed=(), **position):
    me = Seat(dice=f"gray {pips}", **(me or {}))
    placed = {SITE: (mission("gray", activation=effect), owner), **dict(placed)}
    t = table(me, *others, placed=placed, **position)
    return t.play(f"die gray {pips}", "activate strip 5 lane 0")


def test_6_1_a_mission_has_a_colour_a_reward_icons_and_one_kind_of_effect():
    hand = [
        mission("gray", "2 vp", ["green", "orange"], activation="1 ship"),
        mission("green", neutralization="8 vp"),
    ]
    a, b = table(Seat(hand=hand)).game.view(0)["players"][0]["hand"]["missions"]
    assert (a["colour"], a["kind"], b["kind"]) == ("gray", "activation", "neutralization")
    assert (a["reward"]["text"], a["technologies"]) == ("Gain 2 VP.", ["green", "orange"])


def test_6_2_the_effect_is_used_up_to_the_dies_value_times():
    t = activating("2 vp").play("use", "use", "use")
    assert (t.me.vp, t.moves) == (16, ["end-turn"])
    assert activating("2 vp").play("use", "done").me.vp == 12


def test_6_2_the_cost_is_paid_each_time():
    t = activating("2 ships -> 7 vp", me={"ships": 5}).play("use", "use")
    assert (t.me.vp, t.me.ships, t.moves) == (24, 1, ["end-turn"])


def test_6_2_the_owner_goes_second_once_and_pays():
    t = activating("1 ship -> 3 vp", 1, {"fleet": [SITE], "ships": 1}, Seat(ships=2), owner=1)
    t.play("use")
    assert (t.game.current_seat, t.moves) == (1, ["use", "done"])
    t.play("use")
    assert (t.game.scores(), t.seat(1).ships) == ([13, 13, 10], 1)
    assert (t.game.current_seat, t.moves) == (0, ["end-turn"])


@pytest.mark.parametrize(("pips", "moves"), [(0, []), (2, ["done"])])
def test_6_2_the_owner_has_a_use_even_if_the_visitor_made_none(pips, moves):
    t = activating("2 vp", pips, {"fleet": [SITE]}, owner=2).play(*moves, "use")
    assert t.game.scores() == [10, 10, 12]


def test_6_2_an_owner_with_a_ship_there_is_no_visitor():
    t = activating("2 vp", 1, {"fleet": [SITE]}).play("use")
    assert (t.me.vp, t.moves) == (12, ["end-turn"])


def test_6_3_a_single_effect_card_pays_only_its_owner():
    placed = {(0, 0): (mission("gray", neutralization="8 vp"), 1)}
    t = table(Seat(dice="gray 0", fleet=[(0, 0)]), placed=placed).play("sequence-b")
    assert t.game.scores() == [10, 18, 10]


def test_6_3_a_multi_effect_card_pays_its_owner_and_each_ship():
    placed = {(0, 0): (mission("gray", neutralization="6 vp", visitor="4 vp"), 1)}
    docked = Seat(fleet=[(0, 0)])
    t = table(Seat(), docked, docked, placed=placed).play("sequence-b")
    assert t.game.scores() == [10, 20, 14]


def test_6_3_an_activation_card_pays_nothing_when_ejected():
    t = table(placed={(0, 0): (mission("gray", activation="8 vp"), 1)}).play("sequence-b")
    assert t.game.scores() == [10, 10, 10]


def test_6_3_a_reward_with_a_cost_may_be_declined():
    placed = {(0, 0): (mission("gray", neutralization="1 ship -> 8 vp"), 2)}
    t = table(Seat(), Seat(), Seat(ships=1), placed=placed).play("sequence-b")
    assert (t.game.current_seat, t.moves) == (2, ["use", "done"])
    assert (t.play("done").seat(2).ships, t.game.current_seat) == (1, 1)


def test_6_4_gains():
    t = activating("1 vp + 2 resources + 3 ships + 4 debris + 5 robots").play("use")
    me = t.me
    assert (me.vp, me.resources, me.ships, me.debris) == (11, 2, 3, 4)
    assert (me.robots, me.robot_supply) == (7, 5)


def test_6_4_or_is_a_choice_at_each_use_among_what_can_be_paid():
    t = activating("1 ship or 1 ship -> 5 vp or 1 debris")
    assert t.offered("use") == ["choice 1", "choice 3"]
    t.play("use choice 1", "use choice 2", "use choice 3")
    assert (t.me.ships, t.me.vp, t.me.debris) == (0, 15, 1)


def test_6_4_a_robot_moves_to_a_workstation_or_back():
    t = activating("2 robot moves", me={"workstations": (0, 1, 0), "robots": 0}).play("use")
    assert t.moves == ["robot from gray", "done"]
    t.play("robot from gray")
    assert t.moves == ["robot to orange", "robot to gray", "robot to green", "done"]
    assert (t.play("robot to green").me.workstations, t.me.robots) == ([0, 0, 1], 0)


def test_6_4_a_ship_move_may_launch_and_places_no_mission():
    t = activating("ship move 2", 1, {"ships": 1, "hand": missions("gray", 1)})
    t.play("use", "ship new")
    assert {strip for strip, lane in t.flights if lane == 2} == {1, 2, 3, 4, 5}
    t.play("fly strip 1 lane 2")
    assert (t.me.fleet, t.me.ships, t.me.robots, t.moves) == ([(1, 2)], 0, 1, ["end-turn"])


def test_6_4_goods_come_first_then_robot_moves_then_ship_moves_and_moves_may_be_declined():
    t = activating("ship move 1 + robot move + 1 ship + 1 vp", 1).play("use")
    assert (t.me.ships, t.me.vp, t.moves[0]) == (1, 11, "robot to orange")
    assert t.play("done").moves == ["ship new", "done"]
    assert t.play("done").moves == ["end-turn"]


def test_6_4_payments():
    old, new = ravagers(2)
    me = {"resources": 1, "debris": 2, "ships": 3, "hand": [old, new]}
    t = activating("1 resource + 1 debris + 1 ship + 1 robot + 1 ravager card -> 9 vp", 1, me)
    me = t.play("use").me
    assert (me.vp, me.resources, me.debris, me.ships) == (19, 0, 1, 2)
    assert (me.robots, me.robot_supply) == (1, 11)
    assert (me.ravagers, t.ravager_discards) == ([new], [old])


@pytest.mark.parametrize("cost", ["resource", "debris", "ship", "robot", "ravager card", "tile"])
def test_6_4_what_cannot_be_paid_is_not_offered(cost):
    me = {"robots": 0, "fleet": [(0, 0)], "grid": {(1, 1): advanced()}, "spare": [advanced()]}
    assert activating(f"1 {cost} -> 9 vp", me=me).moves == ["end-turn"]


def test_6_4_a_tile_sold_from_the_grid_leaves_a_gap_and_the_game():
    sold, kept, other = tile(), advanced(), starting("gray")
    t = activating("1 tile -> 4 vp", me={"grid": row(1, sold, kept, other), "cubes": [(1, 1)]})
    assert t.play("use").moves == ["sell row 1 column 1", "sell row 1 column 3"]
    t.play("sell row 1 column 1")
    assert (t.me.grid, t.me.debris, t.me.vp) == (row(1, None, kept, other), 1, 14)
    assert t.gone[-1] == sold


def test_6_4_the_ejected_tile_that_is_sold_is_the_oldest():
    old, new = tile(), tile()
    t = activating("1 tile -> 4 vp", me={"grid": {(1, 1): tile()}, "ejected": [old, new]})
    assert t.play("use", "sell ejected").me.ejected_tiles == [new]


def test_6_4_a_cost_is_paid_from_what_is_there_before_any_tile_is_sold():
    me = {"grid": {(1, 1): tile()}, "cubes": [(1, 1)]}
    assert activating("1 tile + 1 debris -> 9 vp", me=me).moves == ["end-turn"]


def test_6_4_missions_in_space_count_once_if_owned_or_visited():
    owners = {(4, 0): 0, (4, 1): 1, (4, 2): 1, (4, 3): 0}
    placed = {hex: (mission("green"), owner) for hex, owner in owners.items()}
    t = activating(
        "3 vp per green mission in space",
        me={"fleet": [(4, 0), (4, 1)]},
        placed=placed,
        hexes=dict.fromkeys(owners, "green"),
    )
    assert t.play("use").me.vp == 10 + 3 * 3


def test_6_4_missions_being_ejected_are_not_in_space():
    counter = mission("gray", neutralization="3 vp per gray mission in space")
    placed = {(0, 0): (counter, 0), (0, 1): (mission("gray"), 0), (1, 1): (mission("gray"), 0)}
    assert table(placed=placed).play("sequence-b").me.vp == 13


def test_6_4_ejected_missions_count_by_colour():
    me = {"ejected": missions("green", 2) + missions("gray", 1)}
    assert activating("3 vp per ejected green mission", me=me).play("use").me.vp == 16
