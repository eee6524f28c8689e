"""Commanding ships, and placing Missions."""

import pytest

from tests.support.faces import mission, missions, ravager, tile, tiles
from tests.support.positions import Seat, table

AROUND_THE_ANGEL = [(2, 2), (4, 2), (3, 1), (3, 3), (2, 1), (2, 3)]


def commanding(pips, me, *others, **position):
    me = Seat(dice=f"gray {pips}", **me)
    return table(me, *others, **position).play(f"die gray {pips}", "action 3")


def placing(card, *others, **position):
    """Places the card on (5, 2), from a ship that is there already."""
    t = commanding(0, {"fleet": [(5, 2)], "hand": [card]}, *others, **position)
    return t.play("ship strip 5 lane 2", f"place {card}")


def test_5_8_a_new_ship_takes_a_ship_and_a_robot_and_starts_at_the_black_angel():
    t = commanding(1, {"ships": 2}).play("ship new")
    assert t.flights == {(3, 2), *AROUND_THE_ANGEL}
    t.play("fly strip 4 lane 2")
    assert (t.me.fleet, t.me.ships, t.me.robots, t.moves) == ([(4, 2)], 1, 1, ["end-turn"])


@pytest.mark.parametrize(("ships", "robots"), [(0, 1), (1, 0)])
def test_5_8_no_ship_is_launched_without_both(ships, robots):
    t = commanding(1, {"ships": ships, "robots": robots, "fleet": [(0, 0)]})
    assert t.moves == ["ship strip 0 lane 0", "done"]


def test_5_8_one_ship_moves_up_to_the_value_or_not_at_all():
    t = commanding(3, {"fleet": [(0, 0), (6, 4)]}).play("ship strip 0 lane 0")
    assert {strip for strip, lane in t.flights if lane == 0} == {0, 1, 2, 3}
    t.play("fly strip 3 lane 0")
    assert (t.me.fleet, t.moves) == ([(3, 0), (6, 4)], ["end-turn"])


def test_5_8_no_ship_need_be_commanded():
    t = commanding(3, {"ships": 1}).play("done")
    assert (t.me.ships, t.me.fleet, t.moves) == (1, [], ["end-turn"])


def test_5_9_ships_pass_through_ships_and_missions_but_never_end_as_a_third():
    crowd = Seat(fleet=[(5, 0)])
    t = commanding(
        2,
        {"fleet": [(6, 0)]},
        crowd,
        crowd,
        hexes={(6, 1): "asteroids"},
        placed={(5, 0): (mission("gray"), 1)},
    )
    assert t.play("ship strip 6 lane 0").flights == {(6, 0), (4, 0), (5, 1)}


def test_5_9_asteroids_are_neither_entered_nor_crossed():
    hexes = {(5, 0): "asteroids", (6, 1): "asteroids"}
    t = commanding(3, {"fleet": [(6, 0)]}, hexes=hexes).play("ship strip 6 lane 0")
    assert (t.me.fleet, t.moves) == ([(6, 0)], ["end-turn"])


def test_5_9_asteroids_under_the_black_angel_are_open_and_it_is_no_ship():
    hexes = dict.fromkeys([(3, 2), (3, 1), (3, 3)], "asteroids")
    t = commanding(2, {"fleet": [(4, 2)]}, Seat(fleet=[(3, 2)]), hexes=hexes)
    assert {(3, 2), (2, 2)} <= t.play("ship strip 4 lane 2").flights


def test_5_9_a_player_never_ends_with_two_ships_on_a_hex():
    t = commanding(1, {"fleet": [(3, 2), (4, 2)], "ships": 1}).play("ship new")
    assert t.flights == set(AROUND_THE_ANGEL) - {(4, 2)}
    assert "ship new" not in commanding(0, {"fleet": [(3, 2)], "ships": 1}).moves


def test_5_9_the_black_angel_leaves_ships_behind_and_on_asteroids_they_may_stay_or_go():
    t = table(Seat(), Seat(dice="gray 1", fleet=[(3, 2)]), hexes={(3, 2): "asteroids"})
    t.play("sequence-b", "die gray 1", "action 3", "ship strip 2 lane 2")
    assert t.flights == {(2, 2), (1, 2), (3, 2), (2, 1), (2, 3), (1, 1), (1, 3)}


def test_5_10_the_hex_the_die_and_the_card_are_of_one_colour():
    def places(terrain):
        me = {"fleet": [(0, 0)], "hand": [mission("gray"), mission("green")]}
        return commanding(0, me, hexes={(0, 0): terrain}).play("ship strip 0 lane 0").moves

    assert places("gray") == ["place gray-1", "done"]
    assert places("green") == ["end-turn"]


def test_5_10_a_mission_needs_a_free_hex():
    me = {"fleet": [(0, 0)], "hand": missions("gray", 1)}
    t = commanding(0, me, placed={(0, 0): (mission("gray"), 1)})
    assert t.play("ship strip 0 lane 0").moves == ["end-turn"]


def test_5_10_a_mission_needs_a_robot_besides_the_pilot():
    t = commanding(0, {"ships": 1, "robots": 1, "hand": missions("gray", 1)})
    assert t.play("ship new").moves == ["end-turn"]


def test_5_10_another_ship_and_the_black_angel_are_no_obstacle():
    card = mission("gray")
    t = commanding(0, {"ships": 1, "hand": [card]}, Seat(fleet=[(3, 2)]))
    assert t.play("ship new", f"place {card}").placed == {(3, 2): (card, 0)}


def test_5_10_a_robot_owns_the_card_and_takes_its_reward_but_not_its_effect():
    card = mission("gray", reward="2 vp + 1 ship", activation="9 vp")
    t = placing(card)
    assert (t.me.vp, t.me.ships, t.me.robots, t.me.missions) == (12, 1, 1, [])
    assert (t.placed, t.moves) == ({(5, 2): (card, 0)}, ["end-turn"])


def test_5_10_a_ravager_arrives_for_each_icon_on_the_neighbours():
    hexes = {
        (5, 1): "green ravager ravager",
        (4, 3): "asteroids ravager",
        (5, 2): "gray ravager",
        (6, 1): "gray ravager",
    }
    assert len(placing(mission("gray"), hexes=hexes).happened("ravager", "card")) == 3


def test_5_10_missions_and_spes_hide_icons_but_ships_and_the_black_angel_do_not():
    hexes = dict.fromkeys([(5, 1), (5, 3), (6, 2)], "gray ravager")
    placed = {(5, 1): (mission("gray"), 1)}
    t = placing(mission("gray"), Seat(fleet=[(5, 3)]), hexes=hexes, placed=placed, advances=7)
    assert t.damage == {1: 1}
    me = {"fleet": [(4, 2)], "hand": missions("gray", 1)}
    t = commanding(0, me, hexes={(3, 2): "gray ravager"})
    assert t.play("ship strip 4 lane 2", "place gray-1").damage == {1: 1}


def test_5_10_the_reward_comes_before_the_ravagers_and_the_tiles():
    card = mission("gray", reward="1 vp or 1 ship", technologies=["green"])
    t = placing(card, hexes={(5, 1): "gray ravager"}, ravager_deck=[ravager(2), ravager(3)])
    assert (t.moves, t.damage, t.display[0]) == (["use choice 1", "use choice 2"], {}, None)
    t.play("use choice 1")
    assert (t.damage, t.display[0]) == ({2: 1}, "tile-green-1")


def test_5_10_tiles_enter_from_the_top_icon_down_and_push_to_the_first_gap():
    (a, b, c), first, second = tiles(3), tile("green"), tile("gray")
    card = mission("gray", technologies=["green", "gray"])
    stacks = {"green": [first], "gray": [second]}
    t = placing(card, display=[a, None, b, None, None, c], tile_stacks=stacks)
    assert t.display == [second, first, a, b, None, c]


def test_5_10_a_tile_pushed_off_the_end_is_discarded():
    shown, new = tiles(6), tile("gray")
    t = placing(mission("gray", technologies=["gray"]), display=shown, tile_stacks={"gray": [new]})
    assert (t.display, t.tile_discards) == ([new, *shown[:5]], [[shown[5]], [], []])


def test_5_10_an_empty_stack_is_remade_from_its_discards_if_it_has_any():
    card, old = mission("gray", technologies=["green"] * 2), tile("green")
    t = placing(card, tile_stacks={"green": []}, tile_discards={"green": [old]})
    assert (t.display, t.tile_discards[2]) == ([old] + [None] * 5, [])
