import json
from pathlib import Path

import pytest

from black_angel import Game
from black_angel.lab.leagues.league import League
from tests.cli.command import black_angel, refusal

BOTS = "random,twins:One,unruly:Chatters"


def test_the_result_is_the_same_on_two_jobs_and_after_an_interruption(home):
    options = ["league", "--bots", BOTS, "--deals", 3, "--advanced", "--folder", "run", "--json"]
    whole = black_angel(*options, "--jobs", 2, cwd=home)
    result = json.loads(whole.stdout)
    assert (result["games"], result["seatings"], result["anchor"]) == (18, 6, "random")
    assert {bot["name"]: bot["games"] for bot in result["bots"]} == dict.fromkeys(
        BOTS.split(","), 12
    )
    journal = home / "run/league.jsonl"
    lines = journal.read_text().splitlines(keepends=True)
    journal.write_text("".join(lines[:6]) + lines[6][:40])
    resumed = black_angel(*options, "--jobs", 1, cwd=home)
    assert "Resuming after 5 games" in resumed.stderr
    assert resumed.stdout == whole.stdout
    assert journal.read_text().splitlines(keepends=True)[7:] == lines[6:]


def test_a_bot_that_always_forfeits_loses_and_leaves_a_save_of_each_game(home):
    options = ["--bots", "random,unruly:Cheats", "--deals", 10, "--jobs", 1]
    lines = black_angel("league", *options, cwd=home).stdout.splitlines()
    assert lines[1].split()[:3] == ["random", "0", "100.0%"]
    assert lines[2].split()[:2] == ["unruly:Cheats", "-645"]
    assert "or less)" in lines[2]
    assert "20 games: 10 deals in 2 seatings. Brackets are 95% intervals." in lines
    assert lines[-2].startswith("  To compare VP: ")
    assert lines[-1] == "unruly:Cheats forfeited 20 games"
    saves = list(Path(home, "bot-faults").glob("game-*/league-0-deal-*-bot-1.json"))
    assert len(saves) == 20
    assert Game.loads(saves[0].read_text()).players == 2


@pytest.mark.slow
def test_a_bad_option_gets_one_line():
    assert "there is no bot 'hard'" in refusal("league", "--bots", "easy,hard")


@pytest.mark.parametrize(
    ("bots", "players", "hal_start", "cause"),
    [
        (["easy", "easy"], 2, None, "two different bots"),
        (["easy", "random"], 3, None, "2 bots cannot fill a table of 3"),
        (["easy", "random"], 2, 5, "only with --players 1"),
        (["easy"], 1, 7, "one of 5, 10, 15, 20, not 7"),
        (["easy", "random"] * 10, 4, None, "in 116,280 ways"),
    ],
)
def test_a_league_that_cannot_be_played_is_refused(bots, players, hal_start, cause):
    with pytest.raises(ValueError, match=cause):
        League(tuple(bots), players, 1, 0, hal_start=hal_start).check()


def test_simulate_gives_what_it_gave_before_there_were_leagues():
    options = ["--bots", "random,random,easy", "--games", 3, "--seed", 5, "--jobs", 1, "--json"]
    bots = json.loads(black_angel("simulate", *options).stdout)["bots"]
    assert [3 * bot["mean_score"] for bot in bots] == pytest.approx([32, 28, 203])
    assert bots[2]["mean_score_interval"] == pytest.approx([56.331965, 79.001368])
