import pytest

from black_angel import Game
from tests.support.faces import COLOURS, plain_pack, ravager
from tests.support.tables import Table

PACK = plain_pack()


def new(players, seed=0, pack=PACK):
    return Table(Game.new(players, seed, pack=pack))


@pytest.mark.parametrize(
    ("players", "supply", "strips", "removed"),
    [(4, 6 - 4, 7, 0), (3, 5 - 3, 7, 6), (2, 4 - 3, 5, 12), (1, 4 - 2, 5, 12)],
)
def test_2_1_counts_by_the_number_of_players(players, supply, strips, removed):
    t = new(players)
    assert (t.dice_supply, len(t.strips), len(t.removed)) == ([supply] * 3, strips, removed)
    assert len(t.ravager_deck) == 30 - removed - 2 - players


@pytest.mark.parametrize(("players", "middle", "front"), [(4, 3, 6), (2, 2, 4)])
def test_2_1_the_black_angel_is_in_the_middle_and_the_token_in_front(players, middle, front):
    space = new(players).game.view()["space"]
    hexes = [hex for strip in space for hex in strip["hexes"]]
    assert [(hex["strip"], hex["lane"]) for hex in hexes if hex["angel"]] == [(middle, 2)]
    assert [n for n, strip in enumerate(space) if strip["spes_token"]] == [front]


def test_2_1_any_side_of_any_strip_may_come_first():
    assert len({new(2, seed).strips[0] for seed in range(120)}) == 14


def test_2_2_two_ravagers_arrive_perhaps_on_one_action():
    t = new(3, pack=plain_pack(ravagers=[ravager(4).entry] * 30))
    assert (list(t.raiders), len(t.raiders[4]), t.damage) == ([4], 2, {4: 2})


def test_2_2_every_deck_is_shuffled():
    a, b = new(4, 1), new(4, 2)
    assert a.ravager_deck != b.ravager_deck
    for colour in range(3):
        assert a.mission_decks[colour] != b.mission_decks[colour]


def test_2_3_a_tile_of_each_colour_is_at_the_entry_and_four_advanced_tiles_are_out():
    t = new(3)
    assert sorted(id.split("-")[1] for id in t.display[:3]) == sorted(COLOURS)
    assert t.display[3:] == [None] * 3
    assert [len(stack) for stack in t.tile_stacks] == [15] * 3
    assert (len(t.advanced_row), len(t.advanced_stack)) == (4, 12)


def test_2_3_the_three_colours_come_in_any_order():
    orders = {tuple(id.split("-")[1] for id in new(1, seed).display[:3]) for seed in range(50)}
    assert len(orders) == 6


def test_2_4_what_a_player_starts_with():
    t = new(4)
    me = t.seat(t.first)
    assert (me.vp, me.resources, me.debris, me.ships) == (5, 1, 1, 1)
    assert (me.robots, me.workstations, me.robot_supply) == (5, [1, 1, 1], 8)
    assert [id.split("-")[0] for id in me.missions] == me.colours == list(COLOURS)
    assert len(me.ravagers) == 1


def test_2_4_the_starting_tiles_lie_from_top_left_to_bottom_right_in_any_order():
    grids = [new(1, seed).me.grid for seed in range(50)]
    assert {tuple(grid) for grid in grids} == {((1, 1), (2, 2), (3, 3))}
    assert len({tuple(grid.values()) for grid in grids}) == 6
    assert sorted(grids[0].values()) == ["starting-gray", "starting-green", "starting-orange"]


def test_2_5_anyone_may_go_first_and_play_goes_clockwise():
    assert {new(4, seed).game.current_seat for seed in range(30)} == {0, 1, 2, 3}
    t = new(4)
    for place in range(5):
        assert t.game.current_seat == (t.first + place) % 4
        t.play("sequence-b", "done")


@pytest.mark.parametrize("seed", range(4))
def test_2_5_later_players_take_their_bonus(seed):
    t = new(4, seed)
    seats = [t.seat((t.first + place) % 4) for place in range(4)]
    assert [(s.resources, s.vp, s.ships) for s in seats] == [
        (1, 5, 1),
        (2, 5, 1),
        (1, 7, 1),
        (1, 5, 4),
    ]


def test_2_5_a_bonus_with_choices_is_its_players_decision():
    t = new(3, pack=plain_pack(bonuses=["1 vp or 1 ship", "1 debris -> 4 vp", "nothing"]))
    second, third = (t.first + 1) % 3, (t.first + 2) % 3
    assert (t.game.current_seat, t.moves) == (second, ["use choice 1", "use choice 2"])
    t.play("use choice 2")
    assert (t.game.current_seat, t.moves) == (third, ["use", "done"])
    t.play("use")
    assert (t.seat(second).ships, t.seat(third).vp, t.game.current_seat) == (2, 9, t.first)
