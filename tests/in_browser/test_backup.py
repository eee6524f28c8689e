import json
from copy import deepcopy

import pytest

from black_angel import Game
from tests.browser.saves import save_of
from tests.in_browser.host import Device, ask
from tests.support.server import ROOT


def restore(device, game, table_id=None):
    table_id = table_id or game["table"]["id"]
    present = device.games.get(table_id)
    verdict = ask("backup.restore", game=game, table_id=table_id, present=present)
    device.store(verdict["writes"])
    return restore(device, game, verdict["copy"]) if verdict["copy"] else verdict["outcome"]


def save(game):
    return ask("playing.export_save", records=game, role=-1)


@pytest.fixture
def stages():
    """A device with a game, and copies of that game: at its start, and after two other moves."""
    device = Device()
    game = device.load(save_of(Game.new(1, 3)))
    copies = [deepcopy(game)]
    for offer in [o for o in device.state(game)["moves"] if o["move"].startswith("die")][:2]:
        device.play(game, offer["move"])
        copies.append(deepcopy(game))
        device.undo(game)
    return device, game, *copies


def test_the_later_stage_of_a_game_is_kept(stages):
    device, game, start, later, _ = stages
    version = game["table"]["version"]
    assert restore(device, later) == "restored"
    assert game["table"]["version"] > version
    assert [restore(device, start), restore(device, later)] == ["present", "present"]
    assert save(game) == save(later)
    assert device.undo(game)["view"] == device.state(start)["view"]


def test_games_that_went_different_ways_are_both_kept_and_only_once(stages):
    device, _, _, one, other = stages
    outcomes = [restore(device, game) for game in (one, other, other, one)]
    assert outcomes == ["restored", "restored", "present", "present"]
    assert [save(game) for game in device.games.values()] == [save(one), save(other)]


def test_a_backup_mends_a_damaged_game(stages):
    device, game, start, *_ = stages
    game["table"]["snapshot"] = "{"
    assert restore(device, start) == "restored"
    assert save(game) == save(start)


@pytest.mark.parametrize(
    "damage",
    [
        lambda game: game.pop("setup"),
        lambda game: game["entries"].pop(),
        lambda game: game["entries"][1].update(events="[]"),
        lambda game: game["table"].update(undo=["{}"]),
        lambda game: game["table"].update(version="1"),
        lambda game: game["table"].update(id="../x"),
    ],
)
def test_a_damaged_game_is_left_out(stages, damage):
    *_, game = stages
    damage(game)
    device = Device()
    assert restore(device, game) == "damaged"
    assert device.games == {}


def test_a_damaged_result_spoils_no_other():
    sound = {"table_id": "a", "seat": 0, "bot": None, "hal_start": 10, "won": True, "score": 61}
    results = [None, sound | {"score": "61"}, sound]
    assert ask("backup.check_results", results=results) == [sound]


def test_format_1_still_opens():
    backup = json.loads((ROOT / "tests/fixtures/site-backup-1.json").read_text("utf-8"))
    assert ask("backup.check_results", results=backup["results"]) == backup["results"] != []
    assert len(backup["games"]) == 3
    for game in backup["games"]:
        assert restore(Device(), game) == "restored"
        summary = json.loads(game["table"]["summary"])
        assert Game.loads(save(game)).scores() == summary["scores"]
        assert len(ask("playing.state", records=game, role=0)["log"]) == len(game["entries"])
        for stored in game["reviews"]:
            fields = {"records": game, "role": 0, "stored": stored, "replace_outdated": False}
            assert ask("coaching.review", **fields)["review"]["turns"]


def test_a_copy_of_a_first_try_is_practice(stages):
    device, _, _, one, other = stages
    for game in (one, other):
        game["table"]["table_options"] = json.dumps({"daily": "2020-02-29"})
        restore(device, game)
    options = [json.loads(game["table"]["table_options"]) for game in device.games.values()]
    assert [each["practice"] for each in options] == [False, True]
