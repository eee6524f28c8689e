import pytest

from tests.support.faces import mission, missions, ravager, tile
from tests.support.positions import Seat, row, table
from tests.support.tables import IDLE


def test_8_1_unused_pips_cost_vp_the_lockers_too_and_the_dice_return():
    me = Seat(dice="orange 3, green 1", locker="green 2", workstations=(0, 0, 0))
    t = table(me).play("sequence-b")
    assert (t.me.vp, t.me.dice, t.me.locker, t.dice_supply) == (4, "", "", [5, 3, 5])


def test_8_2_a_die_is_rolled_for_each_robot_in_a_workstation():
    t = table(Seat(workstations=(2, 0, 1))).play("sequence-b")
    assert (t.me.colours, t.dice_supply) == (["orange", "orange", "green"], [3, 3, 4])


def test_8_2_a_short_supply_gives_fewer():
    t = table(Seat(workstations=(0, 5, 0))).play("sequence-b")
    assert (t.me.colours, t.dice_supply) == (["gray"] * 3, [5, 0, 5])


@pytest.mark.parametrize(("robots", "vp", "left"), [(2, 10, 3), (3, 9, 2), (6, 7, 0)])
def test_8_2_undamaged_dice_go_first_and_each_damaged_one_costs_1_vp(robots, vp, left):
    t = table(Seat(workstations=(robots, 0, 0)), damaged_dice={"orange": 3}).play("sequence-b")
    assert (t.me.vp, t.damaged_dice.get("orange", 0), t.me.debris) == (vp, left, 0)


def test_8_3_a_resource_locks_a_die_until_it_is_used():
    t = table(Seat(resources=2, workstations=(0, 0, 1)), Seat(resources=1)).play("sequence-b")
    die = t.me.dice
    assert t.moves == [f"lock {die}", "done"]
    t.play(f"lock {die}")
    assert (t.me.resources, t.me.dice, t.me.locker) == (1, "", die)
    assert t.offered("die") == ["gray 0", "gray 0 from seat 2"]
    assert t.play(*IDLE, *IDLE, f"die {die} from locker").me.locker == ""


def test_8_3_locking_is_optional_and_needs_a_resource():
    t = table(Seat(resources=1)).play("sequence-b", "done")
    assert (t.me.resources, t.me.locker) == (1, "")
    assert table().play("sequence-b").game.current_seat == 1


def test_8_4_slots_are_discarded_and_debris_is_stored():
    card, raider, kept = mission("green"), ravager(), mission("green")
    me = Seat(
        hand=[kept],
        slots={"row 1": card, "column 2": raider},
        grid=row(1, tile(), tile()),
        cubes=[(1, 1), (1, 2)],
    )
    t = table(me).play("sequence-b")
    assert (t.me.slots, t.me.missions, t.me.cubes, t.me.debris) == ({}, [kept], [], 2)
    assert (t.mission_discards[2], t.ravager_discards) == ([card], [raider])


def test_8_5_the_rear_strip_turns_over_and_becomes_the_front():
    t = table().play("sequence-b")
    assert t.strips == [f"strip-{n}a" for n in range(2, 8)] + ["strip-1b"]
    assert (t.game.advances, t.hex(3, 2)["angel"], t.hex(6, 0)["terrain"]) == (1, True, "green")


def test_8_5_ships_and_robots_go_to_the_supply_and_missions_to_their_owners():
    lost, stays = mission("gray"), mission("gray")
    t = table(
        Seat(), Seat(fleet=[(0, 0), (0, 3), (1, 3)]), placed={(0, 0): (lost, 2), (1, 0): (stays, 2)}
    )
    before = [t.seat(n).robot_supply for n in range(3)]
    t.play("sequence-b")
    assert [t.seat(n).robot_supply - before[n] for n in range(3)] == [0, 2, 1]
    assert (t.seat(1).fleet, t.seat(1).ships, t.seat(1).robots) == ([(0, 3)], 0, 2)
    assert (t.seat(2).ejected_missions, t.placed) == ([lost], {(0, 0): (stays, 2)})


def test_8_5_the_black_angel_stays_once_the_end_is_triggered():
    t = table(Seat(fleet=[(0, 0)]), ending="ravagers", turns_left=6).play("sequence-b")
    assert (t.game.advances, t.me.fleet) == (0, [(0, 0)])


def test_8_5_missions_just_ejected_count_as_ejected_for_each_other_and_themselves():
    counter = mission("gray", neutralization="3 vp per ejected gray mission")
    placed = {(0, 0): (counter, 0), (0, 4): (mission("gray"), 0)}
    assert table(Seat(ejected=missions("gray", 1)), placed=placed).play("sequence-b").me.vp == 19


def test_8_5_rewards_go_from_the_active_player_by_lane_an_owners_before_a_ships():
    placed = {
        (0, 0): (mission("gray", neutralization="1 vp", visitor="2 vp"), 0),
        (0, 1): (mission("gray", neutralization="3 vp", visitor="4 vp"), 1),
        (0, 2): (mission("gray", neutralization="5 vp"), 2),
    }
    t = table(Seat(), Seat(fleet=[(0, 0), (0, 1)]), placed=placed, active=1).play("sequence-b")
    assert t.happened("score", "seat") == [1, 1, 1, 2, 0]
    assert t.happened("score", "vp") == [2, 3, 4, 5, 1]


def test_8_5_robots_are_back_in_the_supply_before_a_reward_takes_them():
    t = table(Seat(robots=12), placed={(0, 0): (mission("gray", neutralization="3 robots"), 0)})
    assert t.play("sequence-b").me.robots == 13


@pytest.mark.parametrize(("players", "strips", "arrival"), [(3, 7, 10), (2, 5, 7)])
def test_8_6_spes_returns_in_front_and_is_reached(players, strips, arrival):
    t = table(players=players)
    for advance in range(1, arrival + 1):
        assert t.ending is None
        t.play("sequence-b")
        spes = [strip for strip in range(strips) if t.hex(strip, 2)["terrain"] == "spes"]
        assert spes == ([2 * strips - 1 - advance] if advance >= strips else [])
    assert (t.ending, t.hex(spes[0], 2)["angel"]) == ("spes", True)


@pytest.mark.parametrize("covered", ["asteroids", "gray"])
def test_8_6_ships_may_enter_spes_and_it_takes_no_mission(covered):
    me = Seat(dice="gray 1", fleet=[(5, 2)], hand=missions("gray", 1))
    t = table(me, hexes={(6, 2): covered}, advances=7)
    t.play("die gray 1", "action 3", "ship strip 5 lane 2", "fly strip 6 lane 2")
    assert (t.me.fleet, t.moves) == ([(6, 2)], ["end-turn"])
