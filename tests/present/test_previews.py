"""Each preview is held against what its move then does."""

import re
from collections import Counter

import pytest

from black_angel import Game
from black_angel.engine.moves import DONE, PROCEED, named
from black_angel.engine.recording import play_recorded
from black_angel.engine.rules.firing import Fire
from black_angel.engine.rules.scoring import score_the_end
from black_angel.engine.state import BY_RAVAGERS, NOT_ENDING
from black_angel.game import position
from tests.support.english import offers, plain
from tests.support.faces import mission, ravager, ravagers, tile
from tests.support.odd_packs import odd_pack
from tests.support.playouts import decisions, numbered_game
from tests.support.positions import Seat, row, table


def marked(offer, kind):
    return {mark["piece"]: mark for mark in offer["preview"]["marks"] if mark["kind"] == kind}


def told(offer):
    return plain(offer["preview"]["words"])


def applied(state, *moves):
    """The position and the events after just these steps, with nothing resolved by itself."""
    after = state.copy()
    after.log = []
    for move in moves:
        after.apply(named(move) if isinstance(move, str) else move)
    return after, after.log


def of_kind(events, kind):
    return [event for event in events if event["kind"] == kind]


def check_card(state, offer):
    after, _ = applied(state, offer["move"])
    moves = after.step.moves(after) if isinstance(after.step, Fire) else []
    cells = {f"cell:{move.target}" for move in moves if move is not DONE}
    assert set(marked(offer, "fire")) == cells
    assert told(offer).startswith(f"Fires {len(cells) or 'no'} tile")


def check_slide(state, offer):
    seat = state.step.seat
    after, events = applied(state, offer["move"])
    grid = {f"cell:{n}": tile for n, tile in enumerate(state.players[seat].grid)}
    moved = {mark["to"]: grid[piece] for piece, mark in marked(offer, "move").items()}
    expected = grid | moved | dict.fromkeys(marked(offer, "enter"), state.carried)
    assert tuple(expected.values()) == after.players[seat].grid
    ejected = [grid[piece].id for piece in marked(offer, "eject")]
    assert ejected == [event["tile"] for event in of_kind(events, "eject-tile")]


def check_die(state, offer):
    assert len(marked(offer, "pips")) == 2
    for piece, mark in marked(offer, "pips").items():
        _, events = applied(state, offer["move"], piece.replace(":", " "))
        assert of_kind(events, "action")[0]["pips"] == mark["n"]


def check_action(state, offer):
    _, events = applied(state, offer["move"])
    (action,) = of_kind(events, "action")
    assert marked(offer, "pips")[f"action:{action['action']}"]["n"] == action["pips"]
    assert told(offer).startswith(f"You get {action['pips']} pip")
    struck = {f"stack:{event['action']}" for event in of_kind(events, "penalty")}
    assert set(marked(offer, "penalty")) == struck
    damaged = {f"action:{event['action']}" for event in of_kind(events, "damage-action")}
    damaged |= {f"supply:{event['colour']}" for event in of_kind(events, "damage-die")}
    assert set(marked(offer, "damage")) == damaged


def check_place(state, offer):
    after, _ = applied(state, offer["move"])
    while after.step.name != "aftermath":
        after.step = after.step.below
    after, events = applied(after, PROCEED)
    assert len(of_kind(events, "ravager") + of_kind(events, "no-room")) == offer["ravagers"]
    assert f"draws {offer['ravagers'] or 'no'} Ravager" in told(offer)
    if state.ending == NOT_ENDING != after.ending:
        assert "off the end" in told(offer)
    if "sets off the end" in told(offer):
        assert (state.ending, after.ending) == (NOT_ENDING, BY_RAVAGERS)


def check_fly(state, offer):
    after = state.copy()
    play_recorded(after, named(offer["move"]))
    placings = [made for made in offers(after) if made["move"].startswith("place")]
    assert {made["ravagers"] for made in placings} == {offer["ravagers"]}


def check_sequence_b(state, offer):
    seat, text = state.step.seat, told(offer)
    after, events = applied(state, "sequence-b", DONE, PROCEED)
    lost = {e["source"]: -e["vp"] for e in of_kind(events, "score") if e["seat"] == seat}
    said = re.findall(r"lose (\d+) VP for (unused|taking)", text)
    sources = {"unused": "unused-pips", "taking": "damaged-dice"}
    assert {sources[cause]: int(vp) for vp, cause in said} == lost
    rolls = [event for event in of_kind(events, "roll") if event["seat"] == seat]
    rolled = Counter(f"supply:{die['colour']}" for roll in rolls for die in roll["dice"])
    assert {piece: mark["n"] for piece, mark in marked(offer, "roll").items()} == rolled
    assert ("advances, and ejects" in text) == bool(of_kind(events, "advance"))
    assert ("arrives at Spes" in text) == bool(of_kind(events, "end-triggered"))
    gone = {event["card"] for event in of_kind(events, "eject-mission")}
    lying = {f"hex:0:{placed.hex}": placed.card for placed in state.placed if placed.hex < 5}
    assert {lying[hex].id for hex in marked(offer, "eject") if hex in lying} == gone
    ships = sum(event["ships"] for event in of_kind(events, "eject-ships"))
    assert re.findall(r"(?:ejects|and) (\d+) ships?\b", text.split(" pays ")[0])[:1] == (
        [str(ships)] if ships else []
    )
    paid = [e["seat"] for e in of_kind(events, "score") if e["source"] == "ejection"]
    paid += [step.seat for step in after.pending() if step.name == "reward"]
    assert [word["seat"] for word in offer["preview"]["words"] if "seat" in word] == paid
    assert bool(marked(offer, "pay")) == bool(paid)


def check_flip(state, offer):
    usable = named(offer["move"].replace("flip", "boost")) in state.legal
    assert told(offer).startswith("Its boost cannot be used now: ") != usable
    assert "loses the boost for good" in told(offer)


CHECKS = {
    "flip": check_flip,
    "card": check_card,
    "slide": check_slide,
    "die": check_die,
    "turn-die": check_die,
    "action": check_action,
    "place": check_place,
    "fly": check_fly,
    "sequence-b": check_sequence_b,
}


@pytest.mark.parametrize(
    "numbers", [range(9, 32, 2), pytest.param(range(32, 128), marks=pytest.mark.slow)]
)
def test_every_preview_comes_true(numbers):
    kinds = set()
    for number in numbers:
        players, variant, taste = numbered_game(number + number // 8 % 2)
        pack = odd_pack(number) if number % 5 == 0 else None
        for game in decisions(Game.new(players, number, variant, pack=pack), taste, number):
            state = position(game)
            for offer in offers(state):
                verb = offer["move"].split()[0]
                assert offer["preview"] or verb == "fly" or verb not in CHECKS
                if offer["preview"] and verb in CHECKS:
                    CHECKS[verb](state, offer)
                    kinds.update([verb, *(mark["kind"] for mark in offer["preview"]["marks"])])
    marks = {"fire", "idle", "enter", "move", "eject", "pips", "penalty", "damage", "lose", "roll"}
    assert kinds == {*CHECKS, *marks, "pay"}


@pytest.mark.parametrize("number", range(8, 16))
def test_the_score_if_the_game_ended_now_is_what_final_scoring_gives(number):
    players, variant, _ = numbered_game(number)
    for game in decisions(Game.new(players, number, variant), "tiles", number):
        ended = position(game).copy()
        if not game.is_over:
            score_the_end(ended)
        shown = [player["if_ended"] for player in game.view()["players"]]
        assert shown == [player.vp for player in ended.players]


def offer_of(played, move):
    return next(offer for offer in offers(position(played.game)) if offer["move"] == move)


def test_a_card_tells_the_effects_that_it_fires():
    grid = row(1, tile(effect="1 ship"), tile(effect="1 ravager card -> 3 vp"))
    offer = offer_of(table(Seat(hand=(ravager(),), grid=grid)), "card ravager row 1")
    assert told(offer) == "Fires 1 tile: gain 1 ship. You cannot yet pay 1 Ravager card for 3 VP."


@pytest.mark.parametrize(
    ("boost", "moves", "reason"),
    [
        ("set gray die", [], "no gray die that it can reach shows less than 3"),
        ("recolour orange die", [], "it can reach no orange die"),
        ("recolour green die", ["die gray 3"], "the die that you took is not green"),
        (
            "recolour green die",
            ["die gray 3", "action 4"],
            "it is taken in Sequence A, before you spend your die",
        ),
        ("lock gray die", [], "it is taken in Sequence B, after you roll"),
        ("lock orange die", ["sequence-b"], "you rolled no orange die"),
        (
            "vp on destroy",
            ["die gray 3"],
            "it is taken when you hold a green die, just before action 6",
        ),
    ],
)
def test_turning_a_tile_over_tells_why_its_boost_cannot_be_used(boost, moves, reason):
    grid = row(1, tile(effect="1 ship", boost=boost))
    mine = Seat(dice="gray 3, green 1", grid=grid, boosts=((1, 1),), workstations=(0, 1, 1))
    game = table(mine, Seat(dice="gray 3"), players=2, variant=True).play(*moves)
    assert told(offer_of(game, "flip row 1 column 1")) == (
        f"Its boost cannot be used now: {reason}."
        " Turning it over loses the boost for good, and lets it fire: gain 1 ship."
    )


def test_an_action_tells_where_damage_passed_on_by_a_full_action_lands():
    raiders = {3: [ravager(3, "damage next action")]}
    game = table(Seat(dice="gray 3"), raiders=raiders, damage={3: 2, 4: 2}).play("die gray 3")
    assert told(offer_of(game, "action 3")) == (
        "You get 2 pips, as its damage takes 1."
        " First the Ravager here strikes: a gray die in the supply is damaged."
    )


@pytest.mark.parametrize(
    ("full", "warning"), [(0, "draws 1 Ravager."), (1, "may empty the deck"), (6, "That empties")]
)
def test_a_site_warns_that_full_stacks_can_empty_the_ravager_deck(full, warning):
    start = table(
        Seat(dice="gray 0", ships=1, hand=(card := mission("gray"),)),
        hexes={(4, 2): "green ravager"},
        raiders={action: ravagers(3, action) for action in range(1, full + 1)},
        ravager_deck=ravagers(2, 1),
    )
    moves = ("die gray 0", "action 3", "ship new")
    assert warning in told(offer_of(start.play(*moves), f"place {card.id}"))


def test_sequence_b_tells_its_cost_what_is_ejected_and_who_is_paid():
    card = mission("gray", neutralization="4 vp", visitor="1 ship")
    game = table(Seat(dice="gray 3", fleet=((0, 1),)), placed={(0, 1): (card, 2)})
    assert told(offer_of(game, "sequence-b")) == (
        "You lose 3 VP for unused pips. You roll 3 dice."
        " The Black Angel advances, and ejects Errand and 1 ship of yours."
        " Errand pays seat 0: 1 ship. Errand pays seat 2: 4 VP."
    )
