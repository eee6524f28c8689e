"""The playouts lean on the audit, so it must catch what it claims to."""

import pytest

from black_angel.engine.saves.audit import faults
from black_angel.engine.space import Space
from black_angel.engine.state import Placed, Raider
from black_angel.game import position
from tests.support.faces import advanced, mission, ravager, starting, tiles
from tests.support.positions import Seat, row, table


def sound_state():
    me = Seat(hand=[mission("orange"), ravager()], grid=row(1, starting("gray"), advanced()))
    docked = Seat(fleet=[(1, 1)])
    t = table(
        me,
        docked,
        docked,
        placed={(0, 0): (mission("gray"), 1)},
        raiders={1: [ravager(1)]},
        display=tiles(1),
        advanced_row=[advanced()],
    )
    return position(t.game)


def test_a_sound_position_has_no_faults():
    assert list(faults(sound_state())) == []


@pytest.mark.parametrize(
    ("field", "value", "fault"),
    [
        ("dice_supply", lambda s: (4, 2, 5), "there are 4 orange dice, not 5"),
        ("die", lambda s: 0, "there are 6 orange dice, not 5"),
        ("damaged_dice", lambda s: (0, 3, 0), "more gray dice are damaged than are in the supply"),
        ("damage", lambda s: (0, 3, 0, 0, 0, 0), "action 2 has 3 damage"),
        ("damage", lambda s: (-1, 0, 0, 0, 0, 0), "action 1 has -1 damage"),
        ("raiders", lambda s: s.raiders[::-1], "action 6 has Ravagers that cannot be there"),
        ("raiders", lambda s: ((),) * 6, "ravager-2 is in 0 places, not 1"),
        (
            "raiders",
            lambda s: ((Raider(s.raiders[0][0].card, (2,)),), *s.raiders[1:]),
            "seat 2 has 17 robots, not 16",
        ),
        ("removed", lambda s: s.removed + s.players[0].ravagers, "ravager-1 is in 2 places, not 1"),
        ("display", lambda s: (None,) * 6, "tile-orange-1 is in 0 places, not 1"),
        ("carried", lambda s: s.advanced_row[0], "advanced-2 is in 2 places, not 1"),
        ("gone", lambda s: s.gone[:-1], "starting-green is in 2 places, not 3"),
        ("hal_card", lambda s: s.pack.hal_cards[0], "hal-1 is in 1 places, not 0"),
        (
            "mission_decks",
            lambda s: s.mission_decks[::-1],
            "the green Missions are mixed with others",
        ),
        ("tile_stacks", lambda s: s.tile_stacks[::-1], "the orange tiles are mixed with others"),
        ("advanced_row", lambda s: s.display[:1], "standard and advanced tiles are mixed"),
        ("placed", lambda s: s.placed * 2, "two Missions share a hex"),
        (
            "placed",
            lambda s: (Placed(0, s.players[0].missions[0], 1),),
            "orange-1 is not on a hex of its colour",
        ),
        (
            "placed",
            lambda s: (Placed(0, s.placed[0].card, 3),),
            "it names a seat that is not at the table",
        ),
        (
            "space",
            lambda s: Space(s.space.faces[:1] * 7, 0),
            "space is not made of 7 different strips",
        ),
        ("active", lambda s: 3, "it names a seat that is not at the table"),
        ("turn_limit", lambda s: 3, "the game is ending with nothing to trigger it"),
        ("ending", lambda s: 1, "the turns that are left do not fit the ending"),
    ],
)
def test_a_fault_on_the_table_is_named(field, value, fault):
    state = sound_state()
    setattr(state, field, value(state))
    assert fault in faults(state)


@pytest.mark.parametrize(
    ("field", "value", "fault"),
    [
        ("robots", 1, "seat 0 has 15 robots, not 16"),
        ("robot_supply", 12, "seat 0 has 17 robots, not 16"),
        ("workstations", (0, 1, 1), "seat 0 has 15 robots, not 16"),
        ("fleet", 1 << 6, "a ship is where no ship can be"),
        ("fleet", 1 << 35, "a ship is where no ship can be"),
        ("dice", (), "there are 4 gray dice, not 5"),
        ("locker", 0, "there are 6 orange dice, not 5"),
        ("missions", (), "orange-1 is in 0 places, not 1"),
        ("grid", (None,) * 9, "advanced-1 is in 0 places, not 1"),
        ("vp", 11, "seat 0 has VP that differ from the score sheet"),
        ("resources", -1, "seat 0 has less than none of something"),
        ("cubes", 0b010, "seat 0 has debris on a cell that cannot hold it"),
        ("cubes", 0b100, "seat 0 has debris on a cell that cannot hold it"),
        ("boosts", 0b001, "seat 0 has a boost side up on a tile that has none"),
        ("free_slots", 0, "seat 0 has free slots that differ from the cards in them"),
    ],
)
def test_a_fault_on_a_board_is_named(field, value, fault):
    state = sound_state()
    setattr(state.players[0], field, value)
    assert fault in faults(state)
