import pytest

from black_angel import Game
from tests.support.faces import advanced, mission, missions, plain_pack, ravagers, tile, tiles
from tests.support.positions import Seat, row, table
from tests.support.tables import IDLE, Table

BOOST = "boost row 1 column 1"
FLIP = "flip row 1 column 1"


def boosted(*boosts, me=None, others=(), effect="1 vp", **position):
    """Seat 0 has these boosts up, along its top row."""
    grid = row(1, *(tile("orange", effect, boost) for boost in boosts))
    return table(
        Seat(grid=grid, boosts=list(grid), **(me or {})), *others, variant=True, **position
    )


def value_taken(t):
    return t.game.view()["taken_die"]["die"]["value"]


@pytest.mark.parametrize(("variant", "boosts"), [(True, [(2, 1)]), (False, [])])
def test_12_1_a_standard_tile_enters_boost_side_up_only_in_the_variant(variant, boosts):
    t = table(Seat(dice="orange 2"), display=tiles(1), variant=variant)
    assert t.play("die orange 2", "action 2", "buy display 1", "slide row 2").me.boosts == boosts


def test_12_1_starting_and_advanced_tiles_have_no_boost_side():
    assert Table(Game.new(1, 0, advanced=True, pack=plain_pack())).me.boosts == []
    t = table(Seat(dice="orange 3"), advanced_row=[advanced()], variant=True)
    assert t.play("die orange 3", "action 2", "buy advanced 1").me.boosts == []


def test_12_1_a_pushed_tile_keeps_its_side():
    me = Seat(dice="orange 2", grid=row(1, *tiles(3)), boosts=[(1, 2), (1, 3)])
    t = table(me, display=tiles(1), variant=True)
    t.play("die orange 2", "action 2", "buy display 1", "slide row 1")
    assert (t.me.boosts, t.offered("flip")) == (
        [(1, 1), (1, 3)],
        ["row 1 column 1", "row 1 column 3"],
    )


def test_12_2_a_boost_side_is_not_fired():
    t = boosted("lock gray die", me={"hand": ravagers(1)}).play("card ravager row 1")
    assert t.moves == ["die gray 0", FLIP]


def test_12_2_a_tile_turned_before_the_card_is_fired_by_it():
    t = boosted("lock gray die", me={"hand": ravagers(1)})
    t.play(FLIP, "card ravager row 1", "fire row 1 column 1")
    assert (t.me.vp, t.me.boosts) == (11, [])


def test_12_2_turning_a_tile_before_the_card_begins_sequence_a():
    t = boosted("lock gray die", me={"dice": "gray 0, gray 1"}).play(FLIP)
    assert t.moves == ["die gray 0", "die gray 1"]


def test_12_2_with_no_die_a_tile_may_be_turned_to_earn_the_resource():
    t = boosted("lock gray die", effect="1 resource", me={"dice": "", "hand": ravagers(1)})
    assert t.moves == [FLIP, "sequence-b"]
    assert t.play(FLIP).moves == ["card ravager row 1", "card ravager column 1"]


def test_12_2_a_boost_side_takes_no_debris_until_it_is_turned():
    t = boosted("lock gray die", me={"dice": "gray 1"}, damage={1: 1})
    assert t.play("die gray 1", "action 4", "repair action 1").moves == ["cube storage", FLIP]
    assert t.play(FLIP, "cube row 1 column 1").me.vp == 11


def test_12_2_the_moments_of_sequence_a_at_which_a_tile_may_be_turned():
    t = boosted("lock gray die", me={"dice": "gray 1", "hand": ravagers(1)}, damage={1: 1})
    moments = []
    for move in ("card ravager row 2", "die gray 1", "action 4", "repair action 1", "cube storage"):
        moments.append(FLIP in t.moves)
        t.play(move)
    assert (moments, t.moves) == ([True, True, True, False, True], ["end-turn", FLIP])


def test_12_2_no_tile_is_turned_on_anothers_turn():
    placed = {(0, 0): (mission("gray", activation="1 vp"), 0)}
    t = boosted("set gray die", others=[Seat(fleet=[(0, 0)])], placed=placed, active=1)
    assert t.play("die gray 0", "activate strip 0 lane 0").moves == ["use", "done"]


def test_12_2_a_die_is_set_to_3_even_anothers_which_may_then_be_bought():
    me = {"dice": "green 1", "locker": "green 0", "resources": 1}
    t = boosted("set green die", me=me, others=[Seat(dice="green 2, green 3", locker="green 1")])
    assert t.play(BOOST).offered("pick") == [
        "green 0 from locker",
        "green 1",
        "green 2 from seat 1",
    ]
    t.play("pick green 2 from seat 1")
    assert (t.seat(1).dice, t.me.boosts) == ("green 3, green 3", [])
    assert value_taken(t.play("die green 3 from seat 1")) == 3


def test_12_2_the_die_in_hand_may_be_set_as_the_action_is_chosen():
    t = boosted("set green die", me={"dice": "green 0"}).play("die green 0", BOOST)
    assert value_taken(t) == 3


@pytest.mark.parametrize(
    "boost", ["set green die", "recolour orange die", "lock green die", "vp on repair"]
)
def test_12_2_a_boost_is_offered_only_where_it_can_change_something(boost):
    t = boosted(boost, me={"dice": "green 3"}, others=[Seat(locker="orange 1")])
    assert t.moves == ["die green 3", FLIP, "sequence-b"]
    assert t.play("die green 3").moves == ["action 5", "action 6", FLIP]


def test_12_2_a_changed_colour_counts_for_the_action_and_for_placing():
    card = mission("green")
    me = {"fleet": [(0, 0)], "hand": [card, mission("gray")]}
    t = boosted("recolour gray die", me=me, hexes={(0, 0): "green"}).play("die gray 0", BOOST)
    assert t.moves == ["colour orange", "colour green"]
    assert t.play("colour green").moves == ["action 5", "action 6"]
    assert t.play("action 5", "ship strip 0 lane 0").moves == [f"place {card}", "done"]


def test_12_2_a_changed_colour_counts_for_activation():
    placed = {
        (0, 0): (mission("green", activation="1 vp"), 0),
        (0, 1): (mission("gray", activation="1 vp"), 0),
    }
    t = boosted("recolour gray die", placed=placed, hexes={(0, 0): "green"})
    assert t.play("die gray 0", BOOST, "colour green").offered("activate") == ["strip 0 lane 0"]


def test_12_2_anothers_die_may_be_recoloured_but_only_for_this_turn():
    t = boosted("recolour green die", me={"resources": 1}, others=[Seat(dice="green 2")])
    t.play(BOOST, "colour orange")
    assert "die green 2 as orange from seat 1" in t.moves
    assert t.play(*IDLE).seat(1).dice == "green 2"


def test_12_2_several_boosts_may_be_used_and_go_by_a_dies_own_colour():
    t = boosted("recolour green die", "set green die", "set orange die", me={"dice": "green 1"})
    t.play("die green 1", BOOST, "colour orange")
    assert t.offered("boost") == ["row 1 column 2"]
    assert t.play("boost row 1 column 2").game.view()["taken_die"]["die"] == {
        "colour": "green",
        "value": 3,
        "counts_as": "orange",
    }


def test_12_2_an_action_boost_pays_2_vp_and_commits_the_die_to_its_action():
    t = boosted("vp on repair", "vp on repair", "vp on gray command").play("die gray 0", BOOST)
    assert (t.me.vp, t.offered("action"), t.offered("boost")) == (12, ["4"], ["row 1 column 2"])
    assert t.play("boost row 1 column 2").me.vp == 14


def test_12_2_a_committed_die_cannot_be_recoloured():
    t = boosted("vp on repair", "recolour gray die").play("die gray 0", BOOST)
    assert t.moves == ["action 4", "flip row 1 column 2"]


def test_12_2_a_lock_boost_locks_for_free_and_the_locker_still_holds_one_die():
    t = boosted("lock green die", "lock orange die", me={"resources": 1}).play("sequence-b", BOOST)
    assert (t.me.locker.split()[0], t.me.resources) == ("green", 1)
    assert t.moves == ["flip row 1 column 2", "done"]


def test_12_3_two_missions_are_drawn_and_one_is_kept():
    deck = missions("gray", 4)
    t = table(variant=True, mission_decks={"gray": deck}).play(*IDLE)
    assert t.offered("keep") == deck[:2]
    t.play(f"keep {deck[1]}")
    assert (t.me.missions, t.mission_discards[1]) == ([deck[1]], [deck[0]])


def test_12_3_the_hand_limit_is_checked_after_the_discard():
    hand, deck = missions("green", 6), missions("gray", 4)
    t = table(Seat(hand=hand), variant=True, mission_decks={"gray": deck})
    assert t.play(*IDLE, f"keep {deck[0]}").offered("discard") == [*hand, deck[0]]
    t = table(Seat(hand=hand[1:]), variant=True, mission_decks={"gray": deck})
    assert t.play(*IDLE, f"keep {deck[0]}").game.current_seat == 1


def test_12_3_a_lone_last_card_is_kept():
    last = mission("gray")
    t = table(Seat(), Seat(hand=missions("gray", 3)), variant=True, mission_decks={"gray": [last]})
    assert (t.play(*IDLE).me.missions, t.game.current_seat) == ([last], 1)


def test_12_3_a_recoloured_die_draws_and_returns_by_its_own_colour():
    t = boosted("recolour gray die").play("die gray 0", BOOST, "colour green", "action 6")
    t.play("end-turn")
    assert (t.offered("keep"), t.dice_supply) == (["gray-1", "gray-2"], [5, 3, 5])
