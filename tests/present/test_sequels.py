"""An offer that goes without saying brings the offers that follow it."""

from black_angel import Game
from black_angel.engine.rules.flow import play
from black_angel.game import position
from black_angel.present.offers import offers
from tests.support.faces import mission, ravager, tile
from tests.support.playouts import decisions, numbered_game
from tests.support.positions import Seat, row, table


def sequels(game):
    return {
        offer["move"]: [sequel["move"] for sequel in offer["sequels"]]
        for offer in offers(position(game))
        if offer.get("sequels")
    }


def test_only_a_die_that_is_alone_of_its_colour_and_ones_own_leads_to_its_actions():
    mine = Seat(dice="gray 1, orange 1, orange 3, green 2", locker="green 0", resources=1)
    game = table(mine, Seat(dice="gray 3")).game
    assert sequels(game) == {"die gray 1": ["action 3", "action 4"]}


def test_no_die_leads_on_while_a_card_can_be_played():
    start = table(Seat(dice="gray 1, green 2", hand=(ravager(),)))
    assert sequels(start.game) == {}
    assert [*sequels(start.play("card ravager row 1").game)] == ["die gray 1", "die green 2"]


def test_a_mission_that_buys_tiles_in_one_way_leads_to_the_tiles():
    def activating(effect):
        placed = {(5, 0): (mission("gray", activation=effect), 0)}
        start = table(Seat(dice="gray 2", grid=row(1, tile(), tile())), placed=placed)
        return sequels(start.play("die gray 2", "activate strip 5 lane 0").game)

    assert activating("1 tile -> 4 vp or 1 vp") == {
        "use choice 1": ["sell row 1 column 1", "sell row 1 column 2"]
    }
    assert activating("1 tile -> 4 vp or 1 tile -> 2 ships") == {}


def test_sequels_are_the_next_offers_and_a_ship_has_them_only_when_alone():
    led = set()
    for number in range(3):
        players, advanced, taste = numbered_game(number)
        for game in decisions(Game.new(players, number, advanced), taste, number):
            if game.is_over:
                break
            state = position(game)
            for move, offer in zip(state.legal, offers(state), strict=True):
                if offer.get("sequels"):
                    led.add(move.kind)
                    trial = state.copy()
                    play(trial, move)
                    assert trial.reveals == state.reveals
                    legal = {str(move) for move in trial.legal}
                    assert {sequel["move"] for sequel in offer["sequels"]} <= legal
                    assert move.kind in ("take", "use", "cube") or len(state.legal) == 2
    assert led >= {"take", "ship", "new-ship", "cube"}
