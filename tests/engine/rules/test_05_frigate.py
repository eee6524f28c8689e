"""Discover technology, Repair and Destroy Ravagers."""

import pytest

from tests.support.faces import advanced, ravager, ravagers, starting, tile, tiles
from tests.support.positions import Seat, column, row, table


def discovering(pips=3, me=None, **position):
    me = Seat(dice=f"orange {pips}", **(me or {}))
    return table(me, **position).play(f"die orange {pips}", "action 2")


def repairing(pips=3, me=None, **position):
    me = Seat(dice=f"gray {pips}", **(me or {}))
    return table(me, **position).play(f"die gray {pips}", "action 4")


def destroying(pips=3, **position):
    return table(Seat(dice=f"green {pips}"), **position).play(f"die green {pips}", "action 6")


@pytest.mark.parametrize(("pips", "spaces"), [(0, ""), (1, "456"), (2, "123456"), (3, "123456")])
def test_5_1_the_die_covers_prices_up_to_its_value(pips, spaces):
    t = discovering(pips, display=tiles(6), advanced_row=[advanced()])
    assert t.offered("buy display") == list(spaces)
    assert t.offered("buy advanced") == ["1"] * (pips == 3)


def test_5_1_the_value_is_a_budget_spent_in_any_order():
    t = discovering(display=tiles(6), advanced_row=[advanced()])
    t.play("buy display 6", "slide row 1")
    assert t.offered("buy") == [f"display {n}" for n in range(1, 6)]
    t.play("buy display 1", "slide row 2")
    assert (len(t.me.grid), t.moves) == (2, ["end-turn"])


def test_5_1_prices_come_from_the_pack():
    prices = {"display": [1, 3, 2], "advanced": 2}
    t = discovering(2, display=tiles(3), advanced_row=[advanced()], prices=prices)
    assert t.offered("buy") == ["display 1", "display 3", "advanced 1"]


def test_5_2_a_tile_that_refills_the_row_can_be_bought_in_the_same_action():
    a, b, c, d, new = (advanced() for _ in range(5))
    prices = {"display": [1] * 6, "advanced": 1}
    t = discovering(2, advanced_row=[a, b, c, d], advanced_stack=[new], prices=prices)
    assert t.play("buy advanced 4").advanced_row == [new, a, b, c]
    t.play("buy advanced 1", "slide row 3")
    assert (t.advanced_row, t.me.grid) == ([a, b, c], row(3, new, d))


def test_5_2_a_bought_standard_tile_leaves_a_gap():
    a, b, c = tiles(3)
    t = discovering(display=[a, b, c]).play(
        "buy display 2",
        "slide row 1",
    )
    assert t.display == [a, None, c, None, None, None]


def test_5_2_the_advanced_row_closes_up_and_is_refilled_while_the_stack_lasts():
    a, b, c, d, new = (advanced() for _ in range(5))
    t = discovering(advanced_row=[a, b, c, d], advanced_stack=[new]).play("buy advanced 3")
    assert t.advanced_row == [new, a, b, d]
    t = discovering(advanced_row=[a, b, c, d]).play("buy advanced 3")
    lots = t.game.view()["technology"]["advanced"]
    assert [lot["tile"] and lot["tile"]["id"] for lot in lots] == [None, a, b, d]


@pytest.mark.parametrize(
    ("way", "cell"),
    [
        ("row 1", (1, 1)),
        ("row 2", (2, 1)),
        ("row 3", (3, 1)),
        ("column 1", (3, 1)),
        ("column 2", (3, 2)),
        ("column 3", (3, 3)),
    ],
)
def test_5_3_a_standard_tile_enters_from_the_left_or_from_below(way, cell):
    new = tile()
    assert discovering(display=[new]).play("buy display 1", f"slide {way}").me.grid == {cell: new}


def test_5_3_an_advanced_tile_enters_only_at_the_bottom_left():
    new, old = advanced(), tile()
    t = discovering(me={"grid": {(3, 1): old}}, advanced_row=[new]).play("buy advanced 1")
    assert t.moves == ["slide row 3", "slide column 1"]
    assert t.play("slide column 1").me.grid == column(1, new, old)


def test_5_3_the_push_stops_at_the_first_empty_cell_and_debris_travels():
    new, a, b = tiles(3)
    t = discovering(me={"grid": row(2, a, None, b), "cubes": [(2, 1)]}, display=[new])
    t.play("buy display 1", "slide row 2")
    assert (t.me.grid, t.me.cubes, t.me.ejected_tiles) == (row(2, new, a, b), [(2, 2)], [])


@pytest.mark.parametrize("last", [tile(), starting("gray")])
def test_5_4_an_ejected_tile_is_kept_and_its_debris_stored(last):
    new, a, b = tiles(3)
    t = discovering(me={"grid": column(2, a, b, last), "cubes": [(1, 2)]}, display=[new])
    t.play("buy display 1", "slide column 2")
    assert (t.me.grid, t.me.ejected_tiles) == (column(2, new, a, b), [last])
    assert (t.me.debris, t.me.cubes) == (1, [])


def test_5_4_an_ejected_advanced_tile_goes_in_a_free_place_of_choice():
    last, settled = advanced(), advanced()
    me = {"grid": row(1, *tiles(2), last), "places": {"gray": settled}}
    t = discovering(me=me, display=tiles(1)).play("buy display 1", "slide row 1")
    assert t.moves == ["tile to orange", "tile to green"]
    assert t.play("tile to green").me.places == {"gray": settled, "green": last}


def test_5_4_with_all_places_taken_it_goes_beside_the_board():
    last = advanced()
    places = {"orange": advanced(), "gray": advanced(), "green": advanced()}
    t = discovering(me={"grid": row(1, *tiles(2), last), "places": places}, display=tiles(1))
    t.play("buy display 1", "slide row 1")
    assert (t.me.places, t.me.spare_tiles, t.me.ejected_tiles) == (places, [last], [])


def test_5_5_each_pip_takes_a_cube_from_an_action_or_a_die():
    t = repairing(damage={1: 2, 6: 1}, damaged_dice={"green": 2})
    assert t.offered("repair") == ["action 1", "action 6", "die green"]
    t.play("repair action 1", "repair die green", "repair action 6")
    assert (t.damage, t.damaged_dice, t.me.debris) == ({1: 1}, {"green": 1}, 3)
    assert t.moves == ["end-turn"]


def test_5_6_a_cube_on_a_tile_fires_it_at_once():
    t = repairing(me={"grid": {(2, 2): tile("green", "3 vp")}}, damage={1: 2})
    t.play("repair action 1", "cube row 2 column 2")
    assert (t.me.vp, t.me.cubes, t.me.debris) == (13, [(2, 2)], 0)


def test_5_6_no_cube_goes_on_an_advanced_tile_or_on_another_cube():
    me = {"grid": row(1, tile(), advanced(), starting("gray")), "cubes": [(1, 1)]}
    t = repairing(me=me, damage={1: 1}).play("repair action 1")
    assert t.moves == ["cube storage", "cube row 1 column 3"]
    assert t.play("cube storage").me.debris == 1


def test_5_6_stored_debris_cannot_be_put_on_a_tile():
    assert repairing(me={"grid": {(1, 1): tile()}, "debris": 3}).moves == ["end-turn"]


def test_5_6_debris_on_a_tile_cannot_be_spent():
    t = repairing(me={"grid": {(1, 1): tile(effect="1 debris -> 5 vp")}}, damage={1: 1})
    t.play("repair action 1", "cube row 1 column 1")
    assert (t.me.vp, t.me.cubes, t.moves) == (10, [(1, 1)], ["end-turn"])


@pytest.mark.parametrize(
    ("effect", "moves"),
    [
        ("1 vp or 1 ship -> 4 vp", ["use choice 1", "use choice 2"]),
        ("1 ship -> 4 vp", ["use", "done"]),
    ],
)
def test_5_6_a_fired_tile_may_be_declined_only_if_every_choice_has_a_cost(effect, moves):
    t = repairing(me={"grid": {(1, 1): tile(effect=effect)}, "ships": 1}, damage={1: 1})
    assert t.play("repair action 1", "cube row 1 column 1").moves == moves


@pytest.mark.parametrize(("pips", "actions"), [(0, ""), (1, "1"), (2, "12"), (3, "123")])
def test_5_7_a_stack_is_destroyed_whole_or_not_at_all(pips, actions):
    t = destroying(pips, raiders={n: ravagers(n, n) for n in (1, 2, 3)})
    assert t.offered("destroy") == list(actions)


def test_5_7_several_stacks_go_to_the_hand_from_the_top_down_and_the_damage_stays():
    (low, high), lone, left = ravagers(2, 2), ravager(4), ravager(5)
    t = destroying(raiders={2: [low, high], 4: [lone], 5: [left]}, damage={2: 2})
    t.play("destroy 2", "destroy 4")
    assert (t.me.ravagers, t.raiders, t.damage) == ([high, low, lone], {5: [left]}, {2: 2})
    assert t.moves == ["end-turn"]


def test_5_7_captives_go_to_their_owners_break_rooms():
    t = destroying(raiders={1: ravagers(2)}, captives={1: [0, 2, 2]}).play("destroy 1")
    assert [t.seat(n).robots for n in range(3)] == [3, 2, 4]
