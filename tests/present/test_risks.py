"""The view says which dice Hal or a rival may take."""

from black_angel import Game
from tests.support.playouts import decisions, numbered_game
from tests.support.positions import Seat, table


def open_to_hal(seat, hal, **more):
    dice = table(seat, players=1, hal=hal, **more).game.view()["hal"]["may_take"]
    return [f"{die['colour']} {die['value']}" for die in dice]


def test_hal_may_take_the_highest_of_a_colour_but_his_own_on_a_tie_and_never_the_locker():
    mine = Seat(dice="orange 1, orange 3, gray 2, green 0", locker="gray 3")
    assert open_to_hal(mine, hal="orange 2, gray 2") == ["orange 3", "green 0"]


def test_hal_takes_nothing_when_he_is_to_play_sequence_b():
    assert open_to_hal(Seat(dice="gray 3"), hal="") == []


def test_every_die_that_hal_takes_was_marked_and_none_is_at_the_end():
    taken = 0
    for number in range(3):
        game = Game.new(1, number)
        marked, told = None, 0
        for _ in decisions(game, numbered_game(number)[2], number):
            view = game.view()
            if marked is not None:
                for event in game.events()[told:]:
                    # A forced Sequence B may bring a second turn of Hal's, with new dice.
                    if event["kind"] == "turn" and event["seat"] == 0:
                        break
                    if event["kind"] == "take-die" and event["seat"] == 1:
                        assert event["owner"] == 1 or event["die"] in marked
                        taken += event["owner"] == 0
            ends = view["decision"] and view["decision"]["kind"] == "end-turn"
            marked = view["hal"]["may_take"] if ends else None
            told = len(game.events()) if marked is not None else 0
        assert game.view()["hal"]["may_take"] == game.view()["buyers"] == []
    assert taken


def test_a_buyer_has_a_resource_and_a_turn_left():
    rich = [Seat(resources=1), Seat(resources=0), Seat(resources=2)]
    assert table(*rich).game.view()["buyers"] == [0, 2]
    last = table(*rich, active=2, ending="ravagers", turns_left=1)
    assert last.game.view()["buyers"] == [2]
    assert last.play("die gray 0").game.view()["buyers"] == []
