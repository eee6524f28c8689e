"""The levels and the styles: what sets each apart, and that none throws a last turn."""

import pytest

from black_angel.bots import make_bot
from black_angel.bots.master.styles import BIASES
from black_angel.bots.roster import NAMES, STYLES, strength
from black_angel.game import position
from black_angel.table.bots import simpler_than
from black_angel.table.policy import Policy
from tests.support.faces import mission, ravagers, tile
from tests.support.positions import Seat, row, table

SITE = (5, 2)


@pytest.mark.parametrize("name", [name for name in NAMES if strength(name) > strength("easy")])
def test_a_last_turn_is_played_for_its_vp(name):
    """The die must be turned, and neither a tile nor a Ravager may tempt."""
    me = Seat(dice="gray 1, orange 3, green 3", debris=1)
    t = table(
        me,
        placed={SITE: (mission("gray", activation="1 vp"), 0)},
        raiders={1: ravagers(3, 1)},
        display=[tile("gray")] * 6,
        ending="ravagers",
        turns_left=3,
    )
    bot = make_bot(name, 1)
    while t.game.current_seat == 0 and t.turn == 0:
        t.play(bot.choose(t.game))
    assert t.me.vp == 13


def liking(name, *seats, **parts):
    state = position(table(*seats, **parts).game)
    return BIASES[name](state, state.players[0])


TRADE = mission("gray", activation="1 debris -> 3 vp")
LIKES = {
    "trader": ({"placed": {SITE: (TRADE, 0)}}, {"placed": {SITE: (TRADE, 1)}}),
    "hunter": ({}, {"raiders": {1: ravagers(2, 1)}}),
    "rusher": ({"advances": 3}, {"advances": 2}),
}


@pytest.mark.parametrize("name", LIKES)
def test_a_style_likes_its_own_thing_and_the_others_do_not_care(name):
    liked, other = LIKES[name]
    cares = [style for style in STYLES if liking(style, **liked) > liking(style, **other)]
    assert cares == [name]


def test_the_builder_likes_tiles():
    assert liking("builder", Seat(grid=row(1, tile(), tile()))) > liking("builder", Seat())


def test_the_hunter_leaves_vp_to_destroy_ravagers():
    def raiders_left(name):
        t = table(
            Seat(dice="gray 3, green 3"),
            placed={SITE: (mission("gray", activation="2 vp"), 0)},
            raiders={1: ravagers(3, 1)},
        )
        bot = make_bot(name, 1)
        while t.game.current_seat == 0 and t.turn == 0:
            t.play(bot.choose(t.game))
        return sum(map(len, position(t.game).raiders))

    assert [raiders_left("trader"), raiders_left("hunter")] == [3, 0]


@pytest.mark.parametrize(
    ("bot", "own", "simpler"),
    [
        ("master", (), "normal"),
        ("trader", (), "normal"),
        ("normal", (), "easy"),
        ("novice", (), "easy"),
        ("easy", (), None),
        ("random", (), None),
        ("Mine", ("Mine",), "normal"),
        ("novice", ("novice",), "normal"),
    ],
)
def test_a_bot_that_fails_is_replaced_by_a_weaker_one(bot, own, simpler):
    assert simpler_than(bot, own) == simpler


def test_a_hosts_bot_takes_the_place_of_ours_with_its_name():
    policy = Policy(("master", "trader"))
    assert sorted(policy.bots) == sorted(NAMES)
    assert policy.bots[-2:] == ["master", "trader"]
    assert not {"master", "trader"} & {*policy.levels, *policy.styles}
