import json
from functools import cache

import pytest

from black_angel import Game
from black_angel.engine.rules.flow import step_moves
from black_angel.game import position
from black_angel.present.pieces import picks
from tests.support.english import offers, reasons
from tests.support.faces import COLOURS, advanced, mission, ravager, ravagers, tile
from tests.support.odd_packs import odd_pack
from tests.support.playouts import MODES, decisions, numbered_game
from tests.support.positions import Seat, row, table

BUTTONS = ("sequence-b", "pass", "turn-die", "end-turn")
# What a reason says is lacking, and the field that would supply it.
WANTS = {
    "You need 1 resource to buy this die.": "resources",
    "You need 1 resource to lock a die.": "resources",
    "You need 1 debris in storage to turn the die.": "debris",
}


def reason_for(told, piece, after=None):
    """As the page reads them: why a piece cannot begin a move, or follow the pick `after`."""
    return told.get(f"{after}>{piece}") or told.get(piece) or told.get(piece.partition(":")[0])


def pieces_in(view):
    """Every piece that the page draws for the viewer, worked out from the view alone."""
    me = view["players"][view["seat"]]
    hand = me["hand"]
    pieces = [f"card:{card['id']}" for card in hand["missions"] + hand["drawn"]]
    pieces += ["card:ravager"] * bool(hand["ravagers"]) + ["taken-die"] * bool(view["taken_die"])
    pieces += ["new-ship", "storage", "ejected-tiles", "break-room"]
    pieces += [f"slot:{n}" for n in range(6)] + [f"cell:{n}" for n in range(9)]
    pieces += [f"{kind}:{n}" for kind in ("action", "damage", "stack") for n in range(1, 7)]
    pieces += [f"{kind}:{name}" for kind in ("supply", "place", "workstation") for name in COLOURS]
    for kind in "display", "advanced":
        pieces += [f"{kind}:{n}" for n in range(len(view["technology"][kind]))]
    for player in view["players"]:
        pieces.append(f"locker:{player['seat']}")
        for die in player["dice"]:
            pieces.append("die:{seat}:{colour}:{value}:{counts_as}".format(**player, **die))
    for hex in (hex for strip in view["space"] for hex in strip["hexes"]):
        pieces.append("hex:{strip}:{lane}".format(**hex))
        pieces += ["ship:{strip}:{lane}".format(**hex)] * (view["seat"] in hex["ships"])
    return pieces


@cache
def positions(number):
    """Each decision of a game. From the eighth on, the games have odd packs."""
    players, variant, taste = numbered_game(number * 9 + 1)
    pack = odd_pack(number) if number >= len(MODES) else None
    played = decisions(Game.new(players, number, variant, pack=pack), taste, number)
    return [game.copy() for game in played if not game.is_over]


GAMES = [
    *range(len(MODES) + 2),
    *(pytest.param(n, marks=pytest.mark.slow) for n in range(len(MODES) + 2, 60)),
]


@pytest.mark.parametrize("number", GAMES)
def test_a_piece_has_a_reason_exactly_when_it_cannot_be_used(number):
    for game in positions(number):
        state = position(game)
        told, made = reasons(state), offers(state)
        pieces = pieces_in(game.view(game.current_seat))
        first = {offer["picks"][0] for offer in made if offer["picks"]}
        assert first <= set(pieces)
        assert {piece for piece in pieces if reason_for(told, piece) is None} == first
        legal = {offer["move"] for offer in made}
        assert {name for name in BUTTONS if name in told} == set(BUTTONS) - legal
        for card in (piece for piece in first if piece.startswith("card:")):
            slots = {offer["picks"][1] for offer in made if offer["picks"][:-1] == [card]}
            for slot in (f"slot:{n}" for n in range(6) if slots):
                allowed = reason_for(told, slot, card) == "Choose a card first, and then its slot."
                assert allowed == (slot in slots)
        assert all(text[0].isupper() and text.endswith(".") for text in told.values())
        assert len(json.dumps(told)) < 5000


@pytest.mark.parametrize("number", GAMES)
def test_no_reason_or_offer_depends_on_a_secret(number):
    for seed, game in enumerate(positions(number)):
        state, twin = position(game), position(game.sample(game.current_seat, seed))
        assert reasons(twin) == reasons(state)
        assert offers(twin) == offers(state)


def test_what_a_reason_says_is_lacking_would_be_enough():
    seen = set()
    for game in (game for number in range(len(MODES) + 2) for game in positions(number)):
        state = position(game)
        for piece, reason in reasons(state).items():
            if reason in WANTS and piece not in BUTTONS and not piece.startswith("locker"):
                richer = state.copy()
                player = richer.players[state.step.seat]
                assert getattr(player, WANTS[reason]) == 0
                setattr(player, WANTS[reason], 1)
                usable = [picks(richer, move)[:1] for move in step_moves(richer)]
                assert any(first.startswith(piece) for found in usable for first in found)
                seen.add(reason)
    assert seen == set(WANTS)


def why(played, piece, after=None):
    return reason_for(reasons(position(played.game)), piece, after)


def test_dice_that_cannot_be_taken_or_turned():
    game = table(Seat(dice="green 1"), Seat(dice="gray 3", locker="orange 2"))
    assert why(game, "die:1:gray:3:gray") == "You need 1 resource to buy this die."
    assert why(game, "locker:1") == "Only its owner can use a locked die."
    assert why(game, "action:1") == "Take an orange die first."
    assert why(game, "pass") == "You may pass only on your last turn of the game."
    game.play("die green 1")
    assert why(game, "action:1") == "A green die cannot use an orange action."
    assert why(game, "taken-die") == "You need 1 debris in storage to turn the die."
    assert why(game, "die:1:gray:3:gray") == "You have already taken this turn's die."
    assert why(game, "sequence-b").startswith("Sequence B is a whole turn")
    bought = table(Seat(resources=1, debris=1), Seat(dice="gray 3")).play("die gray 3 from seat 1")
    assert why(bought, "turn-die").startswith("A die cannot be turned if it was bought")


def test_a_player_with_no_die_is_told_which_cards_and_slots_would_earn_one():
    earner, other = mission("orange"), mission("green")
    grid = row(1, tile("orange", "1 resource"))
    game = table(Seat(dice="", hand=(earner, other), grid=grid, slots={"row 3": ravager()}))
    assert why(game, f"card:{other.id}").endswith("earns a resource. This one cannot.")
    assert why(game, "slot:1", f"card:{earner.id}").startswith("There, this card would not earn")
    assert why(game, "slot:2", f"card:{earner.id}").startswith("This slot already holds a card")


def test_a_card_waits_for_a_boost_that_was_taken_ahead_of_it():
    grid = row(1, tile(boost="set gray die"))
    mine = Seat(dice="gray 1", hand=(ravager(),), grid=grid, boosts=((1, 1),))
    game = table(mine, Seat(dice="gray 3, green 1"), variant=True).play("boost row 1 column 1")
    assert why(game, "card:ravager") == "First choose a gray die to set to 3."
    assert why(game, "die:1:gray:3:gray") == "This die already shows 3."
    assert why(game, "die:1:green:1:green") == "This boost is for a gray die."


def test_a_robot_move_is_made_at_a_workstation_and_asks_before_a_robot_leaves():
    def moving(robots):
        grid = row(1, tile(effect="robot move"))
        mine = Seat(hand=(ravager(),), grid=grid, robots=robots, workstations=(1, 0, 0))
        return table(mine).play("card ravager row 1", "fire row 1 column 1")

    def ways(played, piece):
        found = [offer for offer in offers(position(played.game)) if offer["picks"] == [piece]]
        return [(offer["label"][0]["text"], offer["ask"]) for offer in found]

    entering = ("Move a robot into the orange workstation", False)
    leaving = ("Move a robot out of the orange workstation", True)
    assert ways(moving(1), "workstation:orange") == [entering, leaving]
    assert ways(moving(0), "workstation:orange") == [leaving]
    assert why(moving(1), "break-room").startswith("Choose the workstation")
    assert why(moving(1), "workstation:gray") is None
    assert why(moving(0), "workstation:gray") == (
        "You have no robot here, and none in the break room."
    )


def test_tiles_that_a_card_does_not_fire():
    card = ravager()
    grid = row(1, tile(effect="2 debris -> 3 vp"), tile(), advanced()) | row(2, tile())
    game = table(Seat(hand=(card,), grid=grid)).play("card ravager row 1")
    assert why(game, "cell:0") == "You need 2 debris to fire it."
    assert why(game, "cell:2") == "An advanced tile never fires. It scores at the end."
    assert why(game, "cell:3").startswith("A card fires only the tiles of its colour in its own")
    assert why(game, "cell:8") == "There is no tile here."


def test_a_tile_that_would_spend_the_price_of_the_only_die():
    grid = row(1, tile(effect="1 resource -> 3 vp"), tile())
    game = table(Seat(dice="", resources=1, hand=(ravager(),), grid=grid))
    game.play("card ravager row 1")
    assert why(game, "cell:0") == "That would leave you with no resource to buy a die."


def test_hexes_that_a_ship_cannot_reach():
    walled = dict.fromkeys([(2, 0), (2, 1)], "asteroids")
    mine = Seat(dice="gray 2", fleet=((1, 0), (0, 0)))
    game = table(mine, Seat(fleet=((0, 1),)), Seat(fleet=((0, 1),)), hexes=walled)
    game.play("die gray 2", "action 3")
    assert why(game, "new-ship") == "You have no ship in storage."
    game.play("ship strip 1 lane 0")
    assert why(game, "hex:2:0") == "Ships cannot enter asteroids."
    assert why(game, "hex:3:0") == "Asteroids block the way."
    assert why(game, "hex:6:4") == "Too far: this ship can fly 2 hexes."
    assert why(game, "hex:0:0") == "You already have a ship here."
    assert why(game, "hex:0:1") == "Two ships are here already."


def test_missions_that_a_die_cannot_activate():
    placed = {
        (1, 0): (mission("gray"), 0),
        (1, 1): (mission("gray", activation="1 vp"), 1),
        (1, 2): (mission("gray", activation="1 vp"), 0),
    }
    game = table(Seat(dice="green 1"), placed=placed).play("die green 1")
    assert why(game, "hex:1:0") == "This Mission takes no die. It pays when it is ejected."
    assert why(game, "hex:1:1") == "This Mission is not yours, so you need a ship on it."
    assert why(game, "hex:1:2") == "A green die cannot activate a gray Mission."


def test_stacks_and_tiles_that_cost_too_many_pips():
    raiders = {1: ravagers(3), 2: ravagers(1, 2)}
    game = table(Seat(dice="green 2"), raiders=raiders).play("die green 2", "action 6")
    assert why(game, "stack:1") == "A stack goes whole. This has 3 cards, and you have 2 pips."
    display = [tile(), None, None, tile()]
    game = table(Seat(dice="orange 1"), display=display).play("die orange 1", "action 2")
    assert why(game, "display:0") == "It costs 2 pips, and you have 1."


def test_a_finished_game_has_no_reasons():
    *_, game = decisions(Game.new(2, 0), "random", 0)
    assert reasons(position(game)) == {}
