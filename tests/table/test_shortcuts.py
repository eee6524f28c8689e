"""Several moves for one click, and taking them back and playing them again."""

import json
import random

import pytest

from black_angel import Game
from black_angel.engine.rules.firing import Fire
from black_angel.engine.rules.flow import play
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.game import position
from black_angel.present.shortcuts import free_firing, times_in_a_row
from tests.browser.saves import save_of
from tests.in_browser.host import Device, Refused
from tests.support.faces import mission, ravager, tile
from tests.support.positions import Seat, row, table


def firing(*effects, seat=(), **more):
    grid = row(1, *(tile(effect=effect) for effect in effects))
    me = Seat(hand=(ravager(),), grid=grid, **dict(seat))
    return position(table(me, **more).play("card ravager row 1").game)


@pytest.mark.parametrize("effect", ["2 vp", "1 resource", "1 ship + 1 debris", "2 robots"])
def test_a_tile_that_only_gives_is_free(effect):
    assert str(free_firing(firing("1 ship or 1 vp", effect))) == "fire row 1 column 2"


@pytest.mark.parametrize(
    "effect", ["1 ship or 1 vp", "1 robot -> 3 vp", "robot move", "1 vp + ship move 2"]
)
def test_a_tile_with_a_cost_or_a_choice_is_left_to_the_player(effect):
    assert free_firing(firing(effect)) is None


def test_a_tile_waits_while_another_could_make_it_worth_more():
    short = {"robots": 12}
    assert free_firing(firing("2 robots", "1 robot -> 3 vp", seat=short)) is None
    assert free_firing(firing("2 robots", seat=short)) is not None
    assert free_firing(firing("1 vp per gray mission in space", "ship move 2")) is None


def test_a_resource_is_not_forced_on_a_player_who_may_want_to_pass():
    assert free_firing(firing("1 resource", ending="ravagers", turns_left=6)) is None


def outcomes(state):
    """Returns what the player can hold when the firing is over."""
    if not isinstance(state.step, Fire):
        me = state.players[0]
        return {(me.vp, me.resources, me.ships, me.debris, me.robots)}
    found = set()
    for move in state.legal:
        play(after := state.copy(), move)
        found |= outcomes(after)
    return found


def test_firing_a_free_tile_first_loses_no_outcome():
    effects = ["2 robots", "1 robot", "1 ship", "1 vp", "2 robots -> 4 vp", "1 ship -> 3 robots"]
    effects += ["1 robot -> 1 ship", "1 ship or 2 robots", "1 ship -> 1 debris"]
    chance, tried = random.Random(1), 0
    for _ in range(150):
        seat = {"robots": chance.randint(9, 13), "dice": "gray 1, green 1"}
        state = firing(*chance.choices(effects, k=3), seat=seat)
        if move := free_firing(state):
            tried += 1
            play(after := state.copy(), move)
            kept = outcomes(after)
            for best in outcomes(state):
                assert any(all(a >= b for a, b in zip(o, best, strict=True)) for o in kept)
    assert tried > 50


@pytest.mark.parametrize(
    ("effect", "pips", "times"),
    [("2 vp", 3, 3), ("2 vp", 1, 1), ("2 ships -> 7 vp", 3, 2), ("robot move", 3, 1)],
)
def test_a_mission_repeats_while_it_is_paid_for_and_asks_nothing(effect, pips, times):
    placed = {(5, 0): (mission("gray", activation=effect), 0)}
    t = table(Seat(dice=f"gray {pips}", ships=5), placed=placed)
    game = t.play(f"die gray {pips}", "activate strip 5 lane 0").game
    assert times_in_a_row(position(game), position(game).legal[0]) == times
    device = Device()
    records = device.load(save_of(game))
    with pytest.raises(Refused):
        device.play(records, "use", times=times + 1)
    assert len(device.play(records, "use", times=times)["log"]) == times


@pytest.mark.parametrize("seed", range(3))
def test_undo_restart_and_redo_move_between_the_positions_that_clicks_led_to(seed):
    device, chance = Device(), random.Random(seed)
    records = device.load(save_of(Game.new(1, seed, advanced=seed == 2)))
    state = device.state(records)
    past, future = [], []
    while not state["is_over"]:
        here = records["table"]["snapshot"]
        assert (state["can_undo"], state["can_redo"]) == (bool(past), bool(future))
        roll = chance.random()
        if past and roll < 0.25:
            state = device.undo(records, restart=roll < 0.1)
            back = len(past) if roll < 0.1 else 1
            there, *between = past[-back:]
            past, future = past[:-back], [*between, here, *future]
            assert records["table"]["snapshot"] == there
        elif future and roll < 0.7:
            state = device.redo(records)
            past.append(here)
            assert records["table"]["snapshot"] == future.pop(0)
        else:
            offer = chance.choice(state["moves"])
            state = device.play(records, offer["move"], times=offer["times"], shortcuts=True)
            past = [*past, here] if state["can_undo"] else []
            assert not state["can_redo"] or records["table"]["snapshot"] == future[0]
            future = future[1:] if state["can_redo"] else []

    replayed = Game.new(1, seed, advanced=seed == 2)
    for entry in records["entries"][1:]:
        replayed.play(json.loads(entry["events"])[0]["secret"]["move"])
    ended = json.loads(json.dumps(snapshot_of(position(replayed))))
    assert ended == json.loads(records["table"]["snapshot"])


def test_an_offer_and_its_sequel_are_one_click_and_one_undo():
    device, chance, tried = Device(), random.Random(1), set()
    records = device.load(save_of(Game.new(1, 1)))
    state = device.state(records)
    while not state["is_over"]:
        before = records["table"]["snapshot"]
        for offer in state["moves"]:
            for sequel in offer.get("sequels", [])[:1]:
                done = device.play(records, sequel["move"], after=offer["move"])
                assert len(done["log"]) == 2
                tried.add(offer["move"].split()[0])
                if not done["can_undo"]:
                    break
                device.undo(records)
                assert records["table"]["snapshot"] == before
            if records["table"]["snapshot"] != before:
                state = done
                break
        else:
            turns = [offer["move"] for offer in state["moves"] if offer["move"] != "sequence-b"]
            state = device.play(records, chance.choice(turns or ["sequence-b"]))
    assert {"die", "ship"} <= tried


def test_no_move_is_sent_together_with_one_that_reveals_something():
    device = Device()
    records = device.load(save_of(Game.new(1, 1)))
    with pytest.raises(Refused, match="no move can be sent together"):
        device.play(records, "done", after="sequence-b")
