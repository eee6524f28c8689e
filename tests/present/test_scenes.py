from random import Random

import pytest

from black_angel import Game
from black_angel.engine.arguments import legal_move
from black_angel.engine.recording import play_recorded, seen_by
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.game import position
from black_angel.present.forms import MESSAGES
from black_angel.present.log.writer import log_lines
from black_angel.present.view import view_of
from black_angel.table.responses import scenes_of
from tests.support.checks import viewers
from tests.support.faces import hal_card, mission, missions
from tests.support.players import choose
from tests.support.playouts import MODES
from tests.support.positions import Seat, table
from tests.support.secrecy import faces_named, hidden_from

HAL = 1


def scenes_for(t, notation, seat=0):
    before = position(t.game)
    events = play_recorded(before.copy(), legal_move(before, notation))
    return scenes_of(before, events, seat, MESSAGES)


def kinds(scenes):
    return [[event["kind"] for event in scene["events"]] for scene in scenes]


def stills(scenes):
    return [scene["still"]["view"] for scene in scenes[:-1]]


def before_hal(**position):
    me = Seat(locker="gray 0")
    return table(me, players=1, **position).play("die gray 0", "action 3")


def moves_of(players, advanced):
    """Each move of a game, as the game, the states around the move, and its events."""
    game, rng = Game.new(players, players, advanced), Random(players)
    while not game.is_over:
        before, move = position(game).copy(), choose(game, "missions", rng)
        events = play_recorded(before.copy(), move)
        game.play(move)
        yield game, before, position(game), events


def test_hal_turns_his_card_takes_a_die_acts_and_draws_ravagers_in_turn():
    card = mission("green", "2 vp", technologies=["orange"])
    t = before_hal(
        hal="green 2",
        hal_cards=[hal_card("green command", "discover")],
        mission_decks={"green": [card, *missions("green", 3)]},
        hexes={(0, 0): "green", (0, 1): "gray ravager"},
    )
    scenes = scenes_for(t, "end-turn")

    assert kinds(scenes) == [
        ["move", "draw"],
        ["turn", "hal-card"],
        ["take-die", "action"],
        ["place", "score"],
        ["ravager", "damage-action", "tile-enters"],
        ["turn"],
    ]
    views = stills(scenes)
    assert [view["hal"]["half"] for view in views] == [None, "a", "a", "a", "a"]
    assert [len(view["players"][HAL]["dice"]) for view in views] == [1, 1, 0, 0, 0]
    dice = [view["taken_die"] and view["taken_die"]["action"] for view in views]
    assert dice == [None, None, 5, 5, 5]
    assert [view["players"][HAL]["vp"] for view in views] == [10, 10, 10, 12, 12]
    assert [sum(a["damage"] for a in view["actions"]) for view in views] == [0, 0, 0, 0, 1]
    assert {view["decision"]["kind"] for view in views} == {"scene"}


def test_hal_rolls_before_the_black_angel_advances():
    scenes = scenes_for(before_hal(hal=""), "end-turn")

    assert kinds(scenes)[1:] == [["turn", "sequence-b", "roll"], ["advance"], ["turn"]]
    assert [len(view["players"][HAL]["dice"]) for view in stills(scenes)] == [0, 3, 3]
    assert [view["voyage"]["advances"] for view in stills(scenes)] == [0, 0, 1]


def test_sequence_b_is_a_roll_an_advance_and_the_payouts():
    t = table(placed={(0, 0): (mission("gray", neutralization="3 vp"), 1)})
    scenes = scenes_for(t, "sequence-b")

    assert kinds(scenes) == [
        ["move", "sequence-b", "roll"],
        ["advance", "eject-mission"],
        ["payout", "score", "turn"],
    ]
    rolled, advanced = stills(scenes)
    assert rolled["space"][0]["hexes"][0]["mission"]["owner"] == 1
    assert (advanced["voyage"]["advances"], advanced["players"][1]["vp"]) == (1, 10)


def test_the_next_person_waits_for_no_empty_scene():
    assert kinds(scenes_for(table(), "sequence-b"))[1:] == [["advance", "turn"]]


def test_a_forced_sequence_b_is_told_apart_from_the_turn_before_it():
    t = table(Seat(), Seat(dice="")).play("die gray 0", "action 3")

    assert kinds(scenes_for(t, "end-turn")) == [
        ["move", "draw"],
        ["turn", "sequence-b", "roll"],
        ["advance", "turn"],
    ]


def test_an_ordinary_move_is_not_played_again(monkeypatch):
    monkeypatch.delattr("black_angel.present.scenes.play")
    monkeypatch.delattr("black_angel.present.scenes.view_of")
    t = table().play("die gray 0", "action 3")

    [own], [others] = scenes_for(t, "end-turn"), scenes_for(t, "end-turn", seat=1)

    assert (own["still"], others["still"]) == (None, None)
    assert ("cards" in own["events"][1], "cards" in others["events"][1]) == (True, False)


@pytest.mark.parametrize(("players", "advanced"), MODES)
def test_scenes_tell_the_whole_move_and_no_secret(players, advanced):
    cut = 0
    for game, before, after, events in moves_of(players, advanced):
        if len(scenes_of(before, events, None, MESSAGES)) == 1:
            continue
        cut += 1
        ends = snapshot_of(before), snapshot_of(after)
        shown_to_all = faces_named([seen_by(event, None) for event in events])
        for seat in viewers(game):
            scenes = scenes_of(before, events, seat, MESSAGES)
            seen = [seen_by(event, seat) for event in events]
            assert [event for scene in scenes for event in scene["events"]] == seen
            assert [scene["still"] is None for scene in scenes][-2:] == [False, True]
            hidden = hidden_from(ends[0], seat) & hidden_from(ends[1], seat)
            assert not faces_named(scenes) & (hidden - shown_to_all)

            lines, heard = log_lines(before.pack, seen), []
            for scene in scenes[:-1]:
                heard += scene["events"]
                assert log_lines(before.pack, heard) == lines[: scene["still"]["told"]]
        assert snapshot_of(before) == ends[0]
    assert cut


@pytest.mark.parametrize("advanced", [False, True])
def test_hals_last_still_is_the_true_position_but_for_his_die(advanced):
    checked = 0
    for _, before, after, events in moves_of(1, advanced):
        scenes = scenes_of(before, events, 0, MESSAGES)
        if len(scenes) > 1 and kinds(scenes)[-1] == ["turn"]:
            checked += 1
            last, true = stills(scenes)[-1], view_of(after, 0, MESSAGES.say)
            for sector in last["sectors"]:
                taken = last["taken_die"]
                sector["dice"] += bool(taken) and taken["die"]["colour"] == sector["colour"]
            for part in ("players", "actions", "sectors", "technology", "space", "hal"):
                assert last[part] == true[part]
    assert checked > 10
