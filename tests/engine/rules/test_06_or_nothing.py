from tests.engine.rules.test_06_effects import SITE, activating
from tests.support.faces import mission, ravagers, tile
from tests.support.positions import Seat, row, table


def ejecting(effect, ships):
    placed = {(0, 0): (mission("gray", neutralization=effect), 2)}
    return table(Seat(), Seat(), Seat(ships=ships), placed=placed).play("sequence-b")


def test_6_4_a_reward_with_or_nothing_may_be_declined_even_if_it_is_free():
    t = ejecting("1 ship or nothing", 0)
    assert (t.game.current_seat, t.moves) == (2, ["use choice 1", "done"])
    assert t.play("done").seat(2).ships == 0


def test_6_4_or_nothing_asks_nothing_of_a_player_who_cannot_pay():
    assert ejecting("nothing or 1 ship -> 8 vp", 1).moves == ["use choice 2", "done"]
    assert ejecting("nothing or 1 ship -> 8 vp", 0).game.current_seat == 1
    visitor, owner = {"fleet": [SITE], "ships": 1}, Seat(ships=0)
    t = activating("1 ship -> 3 vp or nothing", 3, visitor, owner, owner=1).play("use choice 1")
    assert (t.me.vp, t.game.current_seat, t.moves) == (13, 0, ["end-turn"])


def test_6_4_a_tile_is_not_fired_for_its_or_nothing():
    grid = row(1, tile(effect="1 ship -> 4 vp or nothing"), tile(effect="1 vp or nothing"))
    t = table(Seat(hand=ravagers(1), grid=grid)).play("card ravager row 1")
    assert t.moves == ["fire row 1 column 2 choice 1", "done"]


def test_6_4_a_cost_for_nothing_is_paid_if_it_is_chosen():
    t = activating("1 ship -> nothing", me={"ships": 2}).play("use", "done")
    assert (t.me.ships, t.me.vp) == (1, 10)
