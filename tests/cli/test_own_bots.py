import json
import os
import subprocess
import sys

import pytest

from black_angel import Game
from black_angel.cli.faults import MOST_FOR_A_BOT
from tests.cli.command import black_angel, refusal

pytestmark = pytest.mark.slow


def simulate(home, bots, *options, **settings):
    done = black_angel("simulate", "--bots", bots, "--json", *options, cwd=home, **settings)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


def test_a_bot_that_prints_and_draws_from_random_plays_alike_on_any_worker(home):
    alone, shared = (
        simulate(home, "unruly:Chatters,random", "--games", 4, "--jobs", jobs) for jobs in (1, 2)
    )
    assert alone[0] == shared[0]
    assert alone[0]["faults"] == []
    assert "thinking" in alone[1]


def test_an_exception_forfeits_the_game_and_leaves_a_save_that_raises_it_again(home):
    result, said = simulate(home, "random,unruly:Raises", "--games", 4, "--seed", 5, "--jobs", 1)
    assert result["games"] == 4
    assert [(bot["win_rate"], bot["forfeits"]) for bot in result["bots"]] == [(1, 0), (0, 4)]
    fault = result["faults"][2]
    assert (fault["bot"], fault["game"], fault["seed"]) == (1, 2, "tournament 5 game 2")
    assert fault["error"] == "KeyError: 'lost' (unruly.py, line 15)"
    assert all(text in said for text in (fault["seed"], fault["save"], fault["error"]))
    save = home / fault["save"]
    assert 'raise KeyError("lost")' in save.with_suffix(".txt").read_text()
    assert Game.loads(save.read_text()).history() == []
    script = (
        "import sys, unruly; from black_angel import Game; "
        "unruly.Raises().choose(Game.loads(sys.stdin.read()))"
    )
    command = [sys.executable, "-c", script]
    again = subprocess.run(command, cwd=home, input=save.read_bytes(), capture_output=True)
    assert b"KeyError: 'lost'" in again.stderr
    once, _ = simulate(home, "random,unruly:Raises", "--games", 1, "--seed", 5, "--first-game", 2)
    assert once["faults"] == [fault]


def test_illegal_moves_are_all_counted_but_only_so_many_are_kept(home):
    games = MOST_FOR_A_BOT + 2
    result, said = simulate(home, "unruly:Cheats", "--games", games, "--jobs", 1, "--faults", "f")
    assert (result["bots"][0]["forfeits"], result["bots"][0]["win_rate"]) == (games, 0)
    assert "'fly to the moon' is not a move" in result["faults"][0]["error"]
    assert len(result["faults"]) == len(list((home / "f").glob("*.json"))) == MOST_FOR_A_BOT
    assert said.count("only counted") == 1


def test_the_result_is_the_same_when_a_worker_is_killed(home, tmp_path):
    kills = tmp_path / "kills"
    kills.mkdir()
    settings = {"env": {**os.environ, "KILLS": str(kills)}}
    calm, _ = simulate(home, "unruly:Killed,random", "--games", 24, "--jobs", 1, **settings)
    (kills / "one").touch()
    hit, _ = simulate(home, "unruly:Killed,random", "--games", 24, "--jobs", 2, **settings)
    assert list(kills.iterdir()) == []
    assert hit == calm


def test_a_bot_that_kills_every_worker_ends_the_tournament(home):
    options = ["--bots", "unruly:Crashes", "--games", 2, "--jobs", 2]
    assert "workers in a row died" in refusal("simulate", *options, cwd=home)


def test_a_survey_stops_at_a_forfeit(home):
    done = black_angel("balance", "--bot", "unruly:Cheats", "--jobs", 1, cwd=home)
    assert done.returncode == 1
    assert "forfeits game 0" in done.stderr
    assert "cannot measure a pack" in done.stderr
    assert not (home / "balance.html").exists()
