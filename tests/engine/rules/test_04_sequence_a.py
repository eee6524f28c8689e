import pytest

from tests.support.faces import advanced, mission, missions, ravager, ravagers, starting, tile
from tests.support.positions import Seat, column, row, table
from tests.support.tables import IDLE


def test_4_1_one_card_goes_in_an_empty_slot():
    taken = {"row 1": mission("gray"), "column 3": ravager()}
    card, other = mission("orange"), mission("green")
    t = table(Seat(dice="gray 0, gray 1", hand=[card, other], slots=taken))
    assert t.offered(f"card {card}") == ["row 2", "row 3", "column 1", "column 2"]
    t.play(f"card {card} row 2")
    assert (t.me.slots, t.me.missions) == ({**taken, "row 2": card}, [other])
    assert t.moves == ["die gray 0", "die gray 1"]


def test_4_1_a_mission_fires_its_colour_in_its_row_and_has_no_effect_of_its_own():
    grid = row(2, tile("orange"), tile("gray"), starting("orange")) | {(1, 1): tile("orange")}
    card = mission("orange", reward="9 vp", activation="9 vp")
    t = table(Seat(hand=[card], grid=grid)).play(f"card {card} row 2")
    assert t.offered("fire") == ["row 2 column 1", "row 2 column 3"]
    assert t.play("fire row 2 column 3", "fire row 2 column 1").me.vp == 12


def test_4_1_a_ravager_card_fires_every_colour_but_no_advanced_tile():
    grid = column(2, tile("green"), advanced(), tile("gray"))
    t = table(Seat(hand=ravagers(1), grid=grid)).play("card ravager column 2")
    assert t.offered("fire") == ["row 1 column 2", "row 3 column 2"]


def test_4_1_the_order_of_firing_is_the_players():
    grid = row(1, tile(effect="1 ship -> 4 vp"), tile(effect="1 ship"))
    t = table(Seat(hand=ravagers(1), grid=grid)).play("card ravager row 1")
    assert t.offered("fire") == ["row 1 column 2"]
    assert t.play("fire row 1 column 2", "fire row 1 column 1").me.vp == 14


def test_4_1_a_tile_fires_once_may_be_skipped_and_fires_with_debris_on_it():
    t = table(Seat(hand=ravagers(1), grid=row(1, tile(effect="2 vp"), tile()), cubes=[(1, 1)]))
    t.play("card ravager row 1", "fire row 1 column 1")
    assert t.moves == ["fire row 1 column 2", "done"]
    assert (t.play("done").me.vp, t.me.cubes) == (12, [(1, 1)])


def test_4_1_the_ravager_card_played_is_the_one_held_longest():
    old, new = ravagers(2)
    t = table(Seat(hand=[old, new])).play("card ravager row 3")
    assert (t.me.slots, t.me.ravagers) == ({"row 3": old}, [new])


def test_4_2_a_bought_die_pays_its_owner_and_a_locked_one_is_not_for_sale():
    t = table(Seat(resources=2), Seat(dice="green 2", locker="green 3"), Seat(dice="orange 1"))
    assert t.offered("die") == ["gray 0", "green 2 from seat 1", "orange 1 from seat 2"]
    t.play("die green 2 from seat 1")
    assert (t.me.resources, t.seat(1).resources, t.seat(1).dice) == (1, 1, "")


@pytest.mark.parametrize("take", ["die gray 0", "die gray 0 from locker"])
def test_4_2_an_own_die_may_be_turned_once_for_one_debris(take):
    t = table(Seat(locker="gray 0", debris=2)).play(take, "turn-die")
    assert (t.me.debris, t.moves) == (1, ["action 3", "action 4"])
    assert t.play("action 4").happened("action", "pips") == [2]


def test_4_2_a_bought_die_cannot_be_turned():
    t = table(Seat(resources=1, debris=1)).play("die gray 0 from seat 1")
    assert t.moves == ["action 3", "action 4"]


def test_4_2_debris_on_a_tile_turns_no_die():
    t = table(Seat(grid={(1, 1): tile()}, cubes=[(1, 1)])).play("die gray 0")
    assert t.moves == ["action 3", "action 4"]


def test_4_3_a_die_activates_missions_of_its_colour_that_are_owned_or_visited():
    placed = {
        (0, 0): (mission("gray", activation="1 vp"), 0),
        (0, 1): (mission("gray", activation="1 vp"), 1),
        (0, 2): (mission("gray", activation="1 vp"), 1),
        (0, 3): (mission("gray", neutralization="1 vp"), 0),
        (0, 4): (mission("green", activation="1 vp"), 0),
    }
    t = table(Seat(fleet=[(0, 1)]), placed=placed, hexes={(0, 4): "green"}).play("die gray 0")
    assert t.offered("activate") == ["strip 0 lane 0", "strip 0 lane 1"]


def test_4_3_a_die_may_do_less_than_its_value_or_nothing():
    t = table(Seat(dice="gray 3"), damage={1: 2}).play("die gray 3", "action 4", "done")
    assert (t.damage, t.moves) == ({1: 2}, ["end-turn"])


@pytest.mark.parametrize(("value", "cubes", "pips"), [(3, 0, 3), (3, 1, 3), (3, 2, 2), (0, 2, 0)])
def test_4_3_two_cubes_lower_the_value_by_one(value, cubes, pips):
    t = table(Seat(dice=f"gray {value}"), damage={1: 2, 2: 2, 4: cubes})
    t.play(f"die gray {value}", "action 4")
    while t.moves != ["end-turn"]:
        t.play(t.moves[0])
    assert t.me.debris == pips


def test_4_3_only_the_top_ravager_inflicts_its_penalty():
    stack = [ravager(4, "capture robot"), ravager(4, "damage green die")]
    t = table(raiders={4: stack}).play("die gray 0", "action 4")
    assert (t.me.robots, t.damaged_dice) == (2, {"green": 1})


def test_4_3_the_penalty_comes_before_the_action():
    t = table(Seat(dice="gray 1"), raiders={4: [ravager(4, "damage next action")]})
    assert t.play("die gray 1", "action 4").moves == ["repair action 5", "done"]
    t = table(Seat(robots=1, ships=1), raiders={3: [ravager(3, "capture robot")]})
    assert t.play("die gray 0", "action 3").moves == ["end-turn"]


def test_4_3_the_value_is_fixed_before_the_action_repairs_itself():
    t = table(Seat(dice="gray 2"), damage={4: 2})
    assert t.play("die gray 2", "action 4", "repair action 4").moves == ["end-turn"]


def test_4_4_the_die_returns_and_a_mission_of_its_colour_is_drawn():
    deck = missions("gray", 4)
    t = table(mission_decks={"gray": deck}).play("die gray 0", "action 4")
    assert (t.dice_supply, t.me.missions) == ([5, 2, 5], [])
    t.play("end-turn")
    assert (t.dice_supply, t.me.missions, t.game.current_seat) == ([5, 3, 5], [deck[0]], 1)


def test_4_4_a_seventh_mission_forces_a_discard_of_any():
    hand, deck = missions("green", 6), missions("gray", 4)
    t = table(Seat(hand=hand), mission_decks={"gray": deck}).play(*IDLE)
    assert t.offered("discard") == [*hand, deck[0]]
    t.play(f"discard {hand[0]}")
    assert (t.me.missions, t.mission_discards[2]) == ([*hand[1:], deck[0]], [hand[0]])
    assert t.game.current_seat == 1


def test_4_4_ravager_cards_have_no_limit():
    t = table(Seat(hand=missions("green", 5) + ravagers(9))).play(*IDLE)
    assert (len(t.me.missions), len(t.me.ravagers), t.game.current_seat) == (6, 9, 1)


def test_4_4_an_empty_deck_is_remade_from_its_discards():
    t = table(mission_decks={"gray": []}, mission_discards={"gray": missions("gray", 4)})
    t.play(*IDLE)
    assert (len(t.me.missions), len(t.mission_decks[1]), t.mission_discards[1]) == (1, 3, [])


def test_4_4_with_no_discards_either_nothing_is_drawn():
    t = table(Seat(), Seat(hand=missions("gray", 4)), mission_decks={"gray": []}).play(*IDLE)
    assert (t.me.missions, t.game.current_seat) == ([], 1)
