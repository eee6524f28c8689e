import pytest

from black_angel import Game
from tests.support.faces import (
    COLOURS,
    HAL_CHART,
    advanced,
    hal_card,
    mission,
    missions,
    plain_pack,
    ravager,
    ravagers,
    tile,
    tiles,
)
from tests.support.positions import Seat, table
from tests.support.tables import IDLE, Table

HAL = 1


def solo(hal, a="discover", b=None, me=None, **position):
    """The player has a die to idle with, and a locked one so that the next turn is a decision."""
    b = b or ("discover" if a.startswith(("destroy", "green")) else "destroy clockwise")
    me = Seat(**{"locker": "gray 0", **(me or {})})
    return table(me, **{"players": 1, "hal": hal, "hal_cards": [hal_card(a, b)], **position})


def hals_turn(*args, **position):
    return solo(*args, **position).play(*IDLE)


def gained(t):
    return t.seat(HAL).vp - 10


def commanding(card, **position):
    """Space is gray unless the test says otherwise, so green hexes are few."""
    deck = {"green": [card, *missions("green", 3)]}
    return hals_turn("green 0", "green command", mission_decks=deck, **position)


@pytest.mark.parametrize(("level", "vp"), [(None, 10), (5, 5), (10, 10), (15, 15), (20, 20)])
def test_13_1_hals_setup(level, vp):
    t = Table(Game.new(1, vp, hal_start=level, pack=plain_pack()))
    hal = t.seat(HAL)
    assert (t.game.scores(), t.game.current_seat, len(t.players)) == ([5, vp], 0, 2)
    assert (hal.workstations, hal.colours, len(t.hal_deck)) == ([1, 1, 1], list(COLOURS), 12)
    assert (hal.grid, hal.missions, hal.ravagers, hal.resources) == ({}, [], [], 0)


@pytest.mark.parametrize(
    ("reward", "vp"),
    [
        ("3 resources", 3),
        ("2 debris", 4),
        ("1 ship + 2 robots + 1 vp", 4),
        ("robot move + ship move 3", 0),
        ("1 resource or 9 ships -> 2 debris", 4),
    ],
)
def test_13_2_whatever_he_gains_turns_into_vp(reward, vp):
    t = commanding(mission("green", reward), hexes={(1, 1): "green"})
    hal = t.seat(HAL)
    assert (gained(t), hal.resources, hal.debris, hal.ships, hal.robots) == (vp, 0, 0, 0, 0)


def test_13_2_his_chart_comes_from_the_pack():
    chart = {**HAL_CHART, "robot_move": 2, "ship_move": 5}
    card = mission("green", "robot move + ship move 3")
    assert gained(commanding(card, hexes={(1, 1): "green"}, hal_chart=chart)) == 7


def test_13_2_he_gains_1_vp_when_his_die_is_bought():
    t = solo("green 3", me={"resources": 1}).play("die green 3 from hal")
    assert (gained(t), t.me.resources, t.seat(HAL).resources) == (1, 0, 0)


def test_13_3_with_no_die_he_rolls_and_the_black_angel_advances():
    t = hals_turn("", me={"dice": "gray 0, orange 3"}, damaged_dice={"green": 4})
    assert (t.seat(HAL).colours, t.game.advances, t.hal_card) == (list(COLOURS), 1, None)
    assert (gained(t), t.me.dice) == (-1, "orange 3")


def test_13_3_he_never_passes():
    t = hals_turn("", ending="spes", turns_left=2)
    assert (t.game.is_over, t.seat(HAL).colours) == (True, list(COLOURS))


def test_13_4_half_a_follows_sequence_a():
    t = hals_turn("orange 1, green 1")
    assert (t.happened("hal-card", "half"), t.seat(HAL).dice) == (["a"], "green 1")
    assert (t.dice_supply[0], t.seat(HAL).missions, len(t.mission_decks[0])) == (4, [], 4)


def test_13_4_half_b_follows_sequence_b():
    t = solo("orange 1, green 1", me={"workstations": (0, 1, 0)}).play("sequence-b")
    assert (t.happened("hal-card", "half"), t.seat(HAL).dice) == (["b"], "orange 1")


def test_13_4_half_b_follows_a_pass():
    t = solo("orange 1, green 1", me={"dice": "", "locker": ""}, ending="spes", turns_left=2)
    assert t.play("pass").happened("hal-card", "half") == ["b"]


@pytest.mark.parametrize(
    ("mine", "his", "left", "resources"),
    [
        ("orange 3", "orange 2", ("", "orange 2"), 1),
        ("orange 2", "orange 2", ("orange 2", ""), 0),
        ("orange 1", "orange 0, orange 2", ("orange 1", "orange 0"), 0),
    ],
)
def test_13_4_he_takes_the_highest_die_and_his_own_on_a_tie(mine, his, left, resources):
    t = hals_turn(his, me={"dice": f"gray 0, {mine}"})
    assert ((t.me.dice, t.seat(HAL).dice), t.me.resources) == (left, resources)


def test_13_4_with_no_such_die_outside_the_locker_he_uses_the_other_half():
    t = hals_turn("green 1", me={"locker": "orange 3"})
    assert (t.happened("hal-card", "half"), t.me.locker) == (["b"], "orange 3")


def test_13_4_with_none_for_either_the_best_third_die_returns_and_he_gains_3():
    t = hals_turn("gray 1", me={"dice": "gray 0, gray 2"}, damage={1: 2})
    assert (gained(t), t.seat(HAL).dice, t.me.dice, t.me.resources) == (3, "gray 1", "", 1)
    assert (t.dice_supply[1], t.damage) == (2, {1: 2})


def test_13_4_his_cards_are_reshuffled_when_none_is_left():
    cards = [hal_card("discover", "green command") for _ in range(2)]
    t = solo("orange 0, orange 0, orange 0", me={"dice": "gray 0, gray 0, gray 0"}, hal_cards=cards)
    t.play(*IDLE, *IDLE)
    assert (t.happened("hal-card", "card"), t.hal_deck) == (cards, [])
    t.play(*IDLE)
    assert (len(t.hal_deck), t.hal_discards) == (1, [])


@pytest.mark.parametrize(("cubes", "bought"), [(1, 3), (2, 2)])
def test_13_5_two_cubes_lower_his_die(cubes, bought):
    assert gained(hals_turn("orange 3", display=tiles(6), damage={2: cubes})) == 2 * bought


@pytest.mark.parametrize(("half", "action"), [("discover", 2), ("orange command", 1)])
@pytest.mark.parametrize(
    ("penalty", "to_actions", "to_dice"),
    [
        ("damage next action", 1, 0),
        ("damage green die", 0, 1),
        ("discard mission", 0, 0),
        ("discard ravager card", 0, 0),
        ("capture robot", 0, 0),
    ],
)
def test_13_5_only_damage_penalties_apply_even_if_he_does_nothing(
    half, action, penalty, to_actions, to_dice
):
    t = hals_turn("orange 0", half, raiders={action: [ravager(action, penalty)]})
    assert (t.damage.get(action + 1, 0), t.damaged_dice.get("green", 0)) == (to_actions, to_dice)
    assert (gained(t), len(t.happened("penalty", "seat"))) == (3, to_actions + to_dice)


def test_13_5_no_penalty_applies_to_a_die_of_the_third_colour():
    raiders = {n: [ravager(n, "damage next action")] for n in (2, 4, 6)}
    assert hals_turn("gray 1", raiders=raiders).damage == {}


def test_13_6_he_buys_the_advanced_tile_nearest_the_end_and_it_leaves_the_game():
    a, b = advanced(), advanced()
    t = hals_turn("orange 3", advanced_row=[a, b], display=tiles(6))
    assert (gained(t), t.advanced_row, t.gone[-1]) == (4, [a], b)


def test_13_6_pips_left_over_go_on_standard_tiles():
    prices = {"display": [1, 1, 2], "advanced": 2}
    a, b, c = tiles(3)
    t = hals_turn("orange 3", advanced_row=[advanced()], display=[a, b, c], prices=prices)
    assert (gained(t), t.display) == (6, [a, None, c])


@pytest.mark.parametrize(("display", "vp"), [(0, 4), (1, 4 + 2)])
def test_13_6_he_buys_at_most_one_advanced_tile_though_pips_are_left(display, vp):
    a, b, c = advanced(), advanced(), advanced()
    prices = {"display": [1] * 6, "advanced": 1}
    t = hals_turn("orange 3", advanced_row=[a, b, c], display=tiles(display), prices=prices)
    assert (gained(t), t.advanced_row) == (vp, [a, b])


def test_13_6_his_card_may_say_standard_tiles_only():
    a, b, c = tiles(3)
    display = [a, b, None, None, c]
    t = hals_turn("orange 3", "discover standard only", advanced_row=[advanced()], display=display)
    assert (gained(t), t.display[:5], t.gone[-2:]) == (4, [a, None, None, None, None], [c, b])


def test_13_6_if_he_can_buy_nothing_he_gains_3():
    t = hals_turn("orange 1", display=[tile()])
    assert (gained(t), t.display[0]) == (3, "tile-orange-1")


@pytest.mark.parametrize(
    ("way", "left"), [("clockwise", {2: 1, 6: 2}), ("anticlockwise", {1: 2, 2: 1})]
)
def test_13_7_he_clears_each_action_in_the_order_of_his_scan(way, left):
    t = hals_turn("gray 3", f"repair {way}", damage={1: 2, 2: 2, 6: 2}, damaged_dice={"green": 1})
    assert (gained(t), t.damage, t.damaged_dice) == (6, left, {"green": 1})


@pytest.mark.parametrize(("way", "left"), [("clockwise", "green"), ("anticlockwise", "orange")])
def test_13_7_then_he_repairs_dice_as_his_scan_meets_their_colours(way, left):
    dice = {"orange": 1, "green": 1}
    t = hals_turn("gray 2", f"repair {way}", damage={5: 1}, damaged_dice=dice)
    assert (gained(t), t.damage, t.damaged_dice) == (4, {}, {left: 1})


def test_13_7_if_he_takes_no_cube_he_gains_3():
    assert gained(hals_turn("gray 3", "repair clockwise")) == 3


@pytest.mark.parametrize(
    ("pips", "way", "sizes", "cleared"),
    [
        (3, "clockwise", {1: 2, 2: 2, 5: 1}, [1, 5]),
        (3, "anticlockwise", {1: 2, 2: 2, 5: 1}, [5, 2]),
        (3, "clockwise", {1: 2, 5: 3}, [5]),
        (3, "clockwise", {1: 1, 2: 2, 5: 3}, [5]),
        (3, "clockwise", {1: 1, 2: 1, 4: 1, 5: 2}, [1, 5]),
        (2, "anticlockwise", {1: 1, 2: 1, 4: 1, 5: 3}, [4, 2]),
    ],
)
def test_13_8_most_cards_then_fewest_stacks_then_the_first_in_his_scan(pips, way, sizes, cleared):
    raiders = {action: ravagers(size, action) for action, size in sizes.items()}
    t = hals_turn(f"green {pips}", f"destroy {way}", raiders=raiders)
    assert t.happened("destroy", "action") == cleared
    assert (gained(t), len(t.ravager_discards)) == (2 * pips, pips)


def test_13_8_he_frees_captives():
    t = hals_turn("green 1", "destroy clockwise", raiders={1: ravagers(1)}, captives={1: [0]})
    assert t.me.robots == 3


def test_13_8_if_he_can_destroy_none_he_gains_3():
    t = hals_turn("green 1", "destroy clockwise", raiders={1: ravagers(2)})
    assert (gained(t), len(t.raiders[1])) == (3, 2)


@pytest.mark.parametrize(("kind", "hex"), [("neutralization", (1, 1)), ("activation", (3, 0))])
def test_13_9_neutralizations_go_to_the_rear_activations_to_the_front_in_the_lowest_lane(kind, hex):
    card, other = mission("green", **{kind: "9 vp"}), mission("green")
    hexes = dict.fromkeys([(0, 0), (1, 1), (1, 4), (3, 0), (3, 3)], "green")
    t = commanding(card, hexes={**hexes, (2, 2): "green comet"}, placed={(0, 0): (other, 0)})
    assert (t.placed, gained(t), t.seat(HAL).fleet) == (
        {(0, 0): (other, 0), hex: (card, HAL)},
        0,
        [],
    )


def test_13_9_he_prefers_a_comet_which_earns_3_and_the_steps_of_placing_follow():
    card = mission("green", "2 vp", ["gray"])
    t = commanding(card, hexes={(1, 0): "green", (1, 4): "green comet", (1, 3): "gray ravager"})
    assert (t.placed, gained(t)) == ({(1, 4): (card, HAL)}, 5)
    assert (t.damage, t.display[0]) == ({1: 1}, "tile-gray-1")


def test_13_9_his_die_is_not_in_the_supply_when_his_ravagers_arrive():
    t = commanding(
        mission("green"),
        hexes={(1, 4): "green", (1, 3): "gray ravager"},
        ravager_deck=ravagers(2, 6),
        damage={6: 2},
        damaged_dice={"green": 3},
    )
    assert (t.dice_supply[2], t.damaged_dice) == (4, {"green": 3})


def test_13_9_with_no_hex_the_card_is_discarded_and_he_gains_3():
    card = mission("green", "9 vp")
    t = commanding(card, hexes={(4, 2): "green"}, advances=5)
    assert (t.placed, t.mission_discards[2], gained(t)) == ({}, [card], 3)


def test_13_9_with_no_card_he_gains_3():
    me = {"hand": missions("green", 4)}
    t = hals_turn(
        "green 0", "green command", me=me, mission_decks={"green": []}, hexes={(0, 0): "green"}
    )
    assert (t.placed, gained(t)) == ({}, 3)


def test_13_10_he_has_his_missions_best_choice_once_and_for_free():
    placed = {(0, 0): (mission("gray", activation="1 vp or 2 tiles -> 3 vp + 1 debris"), HAL)}
    t = solo("green 1", me={"dice": "gray 2", "fleet": [(0, 0)]}, placed=placed)
    t.play("die gray 2", "activate strip 0 lane 0", "use choice 1", "use choice 1")
    assert (t.game.scores(), t.moves) == ([12, 15], ["end-turn"])


@pytest.mark.parametrize("kind", ["activation", "neutralization"])
def test_13_11_his_ejected_mission_earns_3_and_is_discarded(kind):
    card = mission("gray", **{kind: "9 vp"})
    t = hals_turn("", placed={(0, 0): (card, HAL)})
    assert (gained(t), t.mission_discards[1], t.seat(HAL).ejected_missions) == (3, [card], [])


def test_13_11_it_does_so_on_the_players_turn_too_and_a_ship_on_it_is_paid():
    placed = {(0, 0): (mission("gray", neutralization="9 vp", visitor="4 vp or 1 ship"), HAL)}
    t = solo("green 1", me={"fleet": [(0, 0)]}, placed=placed).play("sequence-b")
    assert (gained(t), t.moves) == (3, ["use choice 1", "use choice 2"])
    assert t.play("use choice 1").me.vp == 14


@pytest.mark.parametrize(("vp", "winners"), [(11, []), (12, []), (13, [0])])
def test_13_12_hal_has_no_final_scoring_and_wins_ties(vp, winners):
    t = hals_turn("orange 0", me={"vp": vp}, ending="spes", turns_left=2)
    assert (t.game.is_over, t.game.scores(), t.game.winners()) == (True, [vp + 1, 13], winners)


def test_13_12_hal_has_as_many_turns_as_the_player():
    t = hals_turn("", advances=6)
    assert (t.game.ending, t.game.is_over) == ("spes", False)
    t.play("die gray 0 from locker", *IDLE[1:])
    assert (t.game.is_over, t.happened("turn", "seat")) == (True, [HAL, 0, HAL])
