from tests.support.faces import mission, ravager, ravagers, tile
from tests.support.positions import Seat, row, table


def test_3_1_sequence_b_may_be_played_with_dice_left():
    assert table(Seat(dice="orange 3")).moves == ["die orange 3", "sequence-b"]


def test_3_1_sequence_a_may_be_played_with_a_die_to_buy():
    t = table(Seat(dice="", resources=1), Seat(dice="green 2"), Seat(dice="", locker="green 3"))
    assert t.moves == ["die green 2 from seat 1", "sequence-b"]


def test_3_1_a_turn_with_only_sequence_b_plays_by_itself():
    t = table(Seat(dice="", hand=ravagers(1)))
    assert (len(t.me.colours), t.advances, t.game.current_seat) == (3, 1, 1)


def test_3_1_with_no_die_and_no_resource_only_a_card_that_earns_one_opens_a():
    grid = {(1, 2): tile("gray", "1 resource"), (3, 3): tile("orange", "5 vp")}
    t = table(Seat(dice="", hand=[mission("gray"), mission("orange"), ravager()], grid=grid))
    assert t.moves == [
        "card gray-1 row 1",
        "card gray-1 column 2",
        "card ravager row 1",
        "card ravager column 2",
        "sequence-b",
    ]


def test_3_1_earning_a_resource_is_no_use_with_no_die_for_sale():
    me = Seat(dice="", hand=ravagers(1), grid={(1, 1): tile(effect="1 resource")})
    locked = Seat(dice="", locker="gray 1")
    assert table(me, locked, locked).advances == 1


def test_3_1_the_choice_that_earns_the_resource_cannot_be_missed():
    grid = row(1, tile(effect="1 debris or 1 resource"), tile(effect="2 vp"))
    t = table(Seat(dice="", hand=ravagers(1), grid=grid)).play("card ravager row 1")
    assert t.moves == ["fire row 1 column 1 choice 2", "fire row 1 column 2"]
    t.play("fire row 1 column 1 choice 2")
    assert t.moves == ["fire row 1 column 2", "done"]


def test_3_1_the_last_resource_cannot_be_spent_on_a_tile():
    grid = row(1, tile(effect="1 resource -> 9 vp"), tile(effect="1 vp"))
    t = table(Seat(dice="", resources=1, hand=ravagers(1), grid=grid)).play("card ravager row 1")
    assert t.moves == ["fire row 1 column 2", "done"]


def test_3_1_the_last_resource_may_be_spent_if_another_is_to_come():
    grid = row(1, tile(effect="1 resource -> 1 ship + 9 vp"), tile(effect="1 ship -> 1 resource"))
    t = table(Seat(dice="", resources=1, hand=ravagers(1), grid=grid))
    t.play("card ravager row 1", "fire row 1 column 1")
    assert (t.me.vp, t.me.resources) == (19, 1)
    assert t.moves == ["die gray 0 from seat 1", "die gray 0 from seat 2"]


def test_3_1_the_card_that_is_played_cannot_also_be_paid():
    def openings(cards):
        grid = {(1, 1): tile(effect="1 ravager card -> 1 resource")}
        return table(Seat(dice="", hand=ravagers(cards), grid=grid))

    assert openings(1).advances == 1
    assert openings(2).offered("card ravager") == ["row 1", "column 1"]


def test_3_1_the_tile_that_earns_the_resource_cannot_be_sold_first():
    grid = row(1, tile(effect="1 tile -> 3 vp"), tile(effect="1 resource"), tile())
    t = table(Seat(dice="", hand=ravagers(1), grid=grid))
    t.play("card ravager row 1", "fire row 1 column 1")
    assert t.offered("sell") == ["row 1 column 1", "row 1 column 3"]


def test_3_2_vp_never_fall_below_0():
    assert table(Seat(dice="orange 3, gray 3", vp=2)).play("sequence-b").me.vp == 0
