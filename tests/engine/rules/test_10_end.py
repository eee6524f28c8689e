import pytest

from tests.support.faces import advanced, mission, missions, ravager, ravagers, tile, tiles
from tests.support.positions import Seat, row, table
from tests.support.tables import IDLE

LAST_RAVAGER = ("die gray 0", "action 3", "ship strip 5 lane 2", "place gray-1", "end-turn")


def about_to_draw_the_last_ravager(active=0, **position):
    seats = [Seat() for _ in range(3)]
    seats[active] = Seat(dice="gray 0, green 0", fleet=[(5, 2)], hand=missions("gray", 1))
    hexes = {(5, 1): "gray ravager"}
    return table(*seats, hexes=hexes, ravager_deck=[ravager()], active=active, **position)


def remaining_turns(t):
    seats = []
    while not t.game.is_over:
        seats.append(t.game.current_seat)
        t.play("sequence-b")
    return seats


def finished(*seats, ending="ravagers", **position):
    """The last seat takes the game's last turn, and gains nothing by it."""
    return table(*seats, ending=ending, active=2, turns_left=1, **position).play(*IDLE)


@pytest.mark.parametrize(("active", "turns"), [(0, [1, 2, 0, 1, 2]), (2, [0, 1, 2])])
def test_10_1_the_round_is_finished_and_then_one_more(active, turns):
    t = about_to_draw_the_last_ravager(active).play(*LAST_RAVAGER)
    assert remaining_turns(t) == turns
    assert (t.game.ending, t.game.advances, t.moves) == ("ravagers", 0, [])


def test_10_1_an_ending_by_ravagers_never_reaches_spes():
    t = about_to_draw_the_last_ravager(advances=9).play(*LAST_RAVAGER)
    remaining_turns(t)
    assert (t.game.ending, t.game.advances) == ("ravagers", 9)


def test_10_1_the_advance_that_reaches_spes_is_completed():
    placed = {(0, 0): (mission("gray", neutralization="8 vp"), 2)}
    t = table(placed=placed, advances=9, active=1).play("sequence-b")
    assert (t.game.ending, t.seat(2).vp) == ("spes", 18)
    assert (remaining_turns(t), t.game.advances) == ([2, 0, 1, 2], 10)


def test_10_1_only_the_first_trigger_counts():
    t = about_to_draw_the_last_ravager(ending="spes", turns_left=3, advances=10)
    assert remaining_turns(t.play(*LAST_RAVAGER)) == [1, 2]
    assert (t.game.ending, t.seat(1).vp) == ("spes", 11)


@pytest.mark.parametrize(
    ("me", "turns_left", "may_pass"),
    [
        (Seat(dice=""), 3, True),
        (Seat(dice=""), 6, False),
        (Seat(dice="gray 0"), 3, False),
        (Seat(dice="", locker="gray 0"), 3, False),
        (Seat(dice="", resources=1), 3, False),
    ],
)
def test_10_2_passing_is_for_a_last_turn_with_no_die_to_take(me, turns_left, may_pass):
    assert ("pass" in table(me, ending="spes", turns_left=turns_left).moves) == may_pass


def test_10_2_a_pass_changes_nothing_and_is_offered_beside_a_card_that_earns_a_die():
    me = Seat(dice="", hand=ravagers(1), grid={(1, 1): tile(effect="1 resource")})
    t = table(me, ending="spes", turns_left=3)
    before = t.me
    assert t.moves == ["card ravager row 1", "card ravager column 1", "sequence-b", "pass"]
    assert (t.play("pass").me, t.game.current_seat) == (before, 1)


@pytest.mark.parametrize(("ending", "vp"), [("spes", 10 + (3 + 2 + 2) // 2), ("ravagers", 10)])
def test_10_3_only_spes_pays_for_robots_resources_and_stored_ships(ending, vp):
    me = Seat(robots=3, resources=2, ships=2, debris=9, fleet=[(1, 1), (2, 2)])
    assert finished(me, ending=ending).me.vp == vp


def test_10_3_debris_on_tiles_goes_to_storage_and_counts():
    t = finished(Seat(grid=row(1, tile(), advanced("2 vp per debris")), cubes=[(1, 1)]))
    assert (t.me.debris, t.me.cubes, t.me.vp) == (1, [], 12)


@pytest.mark.parametrize(
    ("counted", "items"),
    [
        ("resource", 1),
        ("debris", 2),
        ("ship in storage", 3),
        ("ship in space", 2),
        ("robot in break room", 4),
        ("robot in workstation", 3),
        ("robot in gray workstation", 2),
        ("ravager card", 1),
        ("mission in hand", 3),
        ("green mission in hand", 1),
        ("mission in space", 1),
        ("orange mission in space", 0),
        ("ejected mission", 2),
        ("ejected gray mission", 1),
        ("tile in grid", 2),
        ("gray tile in grid", 1),
        ("ejected tile", 3),
        ("advanced tile", 1),
        ("die", 3),
        ("green die", 2),
    ],
)
def test_10_4_what_an_advanced_tile_counts(counted, items):
    me = Seat(
        dice="orange 1, green 1",
        locker="green 2",
        resources=1,
        debris=2,
        ships=3,
        robots=4,
        workstations=(1, 2, 0),
        fleet=[(1, 1), (2, 2)],
        hand=[*missions("gray", 2), mission("green"), ravager()],
        grid=row(1, tile("gray"), tile("green"), advanced(f"1 vp per {counted}")),
        ejected=[mission("gray"), mission("green"), *tiles(2), tile("green")],
    )
    placed = {(0, 0): (mission("gray"), 0), (1, 1): (mission("gray"), 1)}
    assert finished(me, placed=placed).me.vp == 10 + items


def test_10_4_the_cap_is_4_in_the_grid_or_beside_the_board():
    me = Seat(
        ships=9,
        debris=9,
        ejected=missions("gray", 2),
        grid={(1, 1): advanced("3 vp per debris")},
        spare=[advanced("1 vp per ship in storage")],
    )
    assert finished(me).me.vp == 18


@pytest.mark.parametrize(("place", "cap"), [("orange", 4), ("gray", 6), ("green", 10)])
def test_10_4_ejected_missions_raise_the_cap_of_their_colours_place(place, cap):
    ejected = missions("gray", 1) + missions("green", 3)
    assert (
        finished(Seat(resources=20, ejected=ejected, places={place: advanced()})).me.vp == 10 + cap
    )


@pytest.mark.parametrize(("debris", "vp"), [(1, 3), (2, 6), (3, 9), (4, 10), (9, 10)])
def test_10_4_identical_tiles_share_items_in_the_way_that_scores_most(debris, vp):
    me = Seat(
        debris=debris,
        ejected=missions("gray", 1),
        grid={(1, 1): advanced("3 vp per debris")},
        places={"gray": advanced("3 vp per debris")},
    )
    assert finished(me).me.vp == 10 + vp


def test_10_4_tiles_with_different_rates_are_not_identical():
    grid = row(1, advanced("1 vp per debris"), advanced("2 vp per debris"))
    assert finished(Seat(debris=2, grid=grid)).me.vp == 16


def test_10_4_an_item_may_count_for_spes_too():
    me = Seat(resources=4, robots=0, grid={(1, 1): advanced("1 vp per resource")})
    assert finished(me, ending="spes").me.vp == 10 + 2 + 4


def test_10_4_missions_still_in_space_pay_nothing():
    assert finished(placed={(0, 0): (mission("gray", neutralization="8 vp"), 0)}).me.vp == 10


@pytest.mark.parametrize(("vp", "winners"), [(19, [1]), (20, [0, 1]), (21, [0])])
def test_10_5_the_most_vp_wins_and_ties_share(vp, winners):
    assert table(Seat(vp=vp)).game.winners() == []
    assert finished(Seat(vp=vp), Seat(vp=20)).game.winners() == winners
