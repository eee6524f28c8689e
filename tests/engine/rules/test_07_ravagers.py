import pytest

from tests.support.faces import mission, missions, ravager, ravagers
from tests.support.positions import Seat, table


def arriving(count=1, **position):
    """Places a Mission beside so many Ravager icons."""
    me = Seat(fleet=[(5, 2)], hand=missions("gray", 1))
    t = table(me, hexes={(5, 1): "gray" + " ravager" * count}, **position)
    return t.play("die gray 0", "action 3", "ship strip 5 lane 2", "place gray-1")


def suffering(penalty, me=None, **position):
    t = table(Seat(**(me or {})), raiders={4: [ravager(4, penalty)]}, **position)
    return t.play("die gray 0", "action 4")


def test_7_1_a_ravager_lands_on_top_of_its_action_and_damages_it():
    old, new = ravagers(2, 5)
    t = arriving(raiders={5: [old]}, ravager_deck=[new, ravager()])
    assert (t.raiders, t.damage, t.ending) == ({5: [old, new]}, {5: 1}, None)


def test_7_1_a_card_for_a_full_stack_is_discarded_harmlessly_and_replaced():
    full, fourth, next_one = ravagers(3, 5), ravager(5), ravager(2)
    t = arriving(raiders={5: full}, ravager_deck=[fourth, next_one, ravager()])
    assert (t.raiders, t.damage) == ({2: [next_one], 5: full}, {2: 1})
    assert (t.ravager_discards, t.damaged_dice) == ([fourth], {})


def test_7_1_the_last_card_triggers_the_end_and_the_discards_make_a_new_deck():
    t = arriving(2, ravager_deck=[ravager(1)], ravager_discards=ravagers(3, 2))
    assert (t.ending, t.damage) == ("ravagers", {1: 1, 2: 1})
    assert (len(t.ravager_deck), t.ravager_discards) == (2, [])


def test_7_1_a_last_card_that_is_discarded_triggers_the_end_too():
    t = arriving(
        raiders={5: ravagers(3, 5)}, ravager_deck=[ravager(5)], ravager_discards=[ravager(2)]
    )
    assert (t.ending, t.damage) == ("ravagers", {2: 1})


def test_7_1_if_no_card_fits_the_deck_is_discarded_and_nothing_arrives():
    t = arriving(
        raiders={5: ravagers(3, 5)}, ravager_deck=ravagers(4, 5), ravager_discards=[ravager(5)]
    )
    assert (t.ending, t.damage, t.ravager_deck, len(t.ravager_discards)) == ("ravagers", {}, [], 5)


def test_7_2_damage_fills_both_spaces_and_then_hits_a_die_of_the_actions_colour():
    t = arriving(3, ravager_deck=ravagers(4, 6))
    assert (t.damage, t.damaged_dice) == ({6: 2}, {"green": 1})


def test_7_2_a_die_holds_one_cube_and_only_dice_in_the_supply_are_hit():
    t = arriving(3, ravager_deck=ravagers(4, 4), damage={4: 2})
    assert (t.dice_supply[1], t.damaged_dice) == (2, {"gray": 2})


def test_7_3_damage_to_the_next_action():
    assert suffering("damage next action").damage == {5: 1}
    assert suffering("damage next action", damage={5: 2}).damaged_dice == {"green": 1}


def test_7_3_damage_to_a_die():
    assert suffering("damage orange die").damaged_dice == {"orange": 1}


def test_7_3_the_player_chooses_the_mission_to_discard():
    a, b, c = mission("orange"), mission("green"), mission("green")
    t = suffering("discard mission", {"hand": [a, b, c]})
    assert t.offered("discard") == [a, b, c]
    t.play(f"discard {b}")
    assert (t.me.missions, t.mission_discards[2], t.moves) == ([a, c], [b], ["end-turn"])


def test_7_3_the_ravager_card_held_longest_is_discarded():
    old, new = ravagers(2)
    t = suffering("discard ravager card", {"hand": [old, new]})
    assert (t.me.ravagers, t.ravager_discards) == ([new], [old])


def test_7_3_a_robot_is_captured_by_the_card():
    t = suffering("capture robot", captives={4: [1]})
    assert t.me.robots == 1
    assert t.game.view()["actions"][3]["ravagers"][0]["captives"] == [1, 0]


@pytest.mark.parametrize("penalty", ["discard mission", "discard ravager card", "capture robot"])
def test_7_3_a_penalty_that_cannot_be_paid_is_ignored(penalty):
    t = suffering(penalty, {"robots": 0})
    assert (t.me.vp, t.me.workstations, t.moves) == (10, [1, 1, 1], ["end-turn"])
