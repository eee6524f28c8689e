import csv
import json
import subprocess
import sys
from importlib.metadata import version

import pytest

from black_angel import Game
from black_angel.content.loading import shipped_text, standard_text
from tests.cli.command import black_angel, refusal
from tests.support.fixtures import FIXTURES

TABLES = ("games", "players", "moves")
# A child's peak starts from its parent's size, so a small process stands between.
PEAK_BYTES = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
unit = 1 if sys.platform == "darwin" else 1024
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit)
"""


def rows(folder, table, game=None):
    with (folder / f"{table}.csv").open(encoding="utf-8", newline="") as file:
        return [row for row in csv.DictReader(file) if game in (None, row["game"])]


def check_replays(folder):
    for row in rows(folder, "games"):
        advanced, hal_start = row["advanced"] == "True", int(row["hal_start"] or 10)
        game = Game.new(int(row["players"]), row["seed"], advanced, hal_start, folder / "pack.toml")
        for move in rows(folder, "moves", row["game"]):
            seat = game.current_seat
            before = len(game.history()), seat, len(game.legal_moves()), game.scores()[seat]
            assert tuple(int(move[c]) for c in ("number", "seat", "choices", "vp")) == before
            game.play(move["move"])
        assert (game.is_over, game.ending) == (True, row["ending"])
        players = rows(folder, "players", row["game"])
        hal = [int(row["hal_score"])] if row["hal_score"] else []
        assert [int(player["score"]) for player in players] + hal == game.scores()
        for player in players:
            sheet = sum(int(vp) for name, vp in player.items() if name.startswith("vp_"))
            assert sheet == int(player["score"])


@pytest.mark.parametrize(
    "options",
    [
        ["--bots", "random", "--hal-start", 15],
        ["--bots", "random,unruly:Raises,random", "--advanced"],
    ],
)
def test_every_game_replays_from_its_record_with_its_own_pack(home, options):
    pack, folder = home / "mine.toml", home / "run"
    pack.write_text(standard_text().replace("2 vp", "7 vp"), "utf-8")
    options = [*options, "--games", 5, "--pack", pack, "--record", folder, "--jobs", 1, "--json"]
    result = json.loads(black_angel("simulate", *options, cwd=home).stdout)
    pack.unlink()
    assert json.loads((folder / "run.json").read_text())["layout"] == 1
    assert [row["game"] for row in rows(folder, "games")] == list("01234")
    check_replays(folder)
    for entry, bot in enumerate(result["bots"]):
        own = [row for row in rows(folder, "players") if row["entry"] == str(entry)]
        assert sum(float(row["win"]) for row in own) / 5 == pytest.approx(bot["win_rate"])
        assert sum(row["forfeit"] == "True" for row in own) == bot["forfeits"]


def test_a_record_of_layout_1_replays_and_the_same_run_still_gives_all_that_it_holds(tmp_path):
    old = FIXTURES / "record-1"
    check_replays(old)
    options = ["--bots", "random", "--advanced", "--hal-start", 15, "--games", 2, "--jobs", 1]
    black_angel("simulate", *options, "--pack", old / "pack.toml", "--record", tmp_path)
    for table in TABLES:
        for was, now in zip(rows(old, table), rows(tmp_path, table), strict=True):
            assert was.items() <= now.items()
    was, now = (json.loads((folder / "run.json").read_text()) for folder in (old, tmp_path))
    assert (was | {"release": version("black-angel")}).items() <= now.items()


def test_a_record_is_never_overwritten(tmp_path):
    (tmp_path / "games.csv").write_text("mine")
    assert "already exists" in refusal("simulate", "--record", tmp_path)
    assert (tmp_path / "games.csv").read_text() == "mine"
    assert "cannot write" in refusal("simulate", "--record", tmp_path / "games.csv" / "run")


@pytest.mark.slow
def test_memory_does_not_grow_with_the_games(tmp_path):
    def peak(games):
        options = f"simulate --bots random --jobs 2 --games {games} --record {games}".split()
        command = [sys.executable, "-c", PEAK_BYTES, sys.executable, "-m", "black_angel", *options]
        return int(subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout)

    # Keeping each game's rows would add 10 MB.
    assert peak(5000) < peak(500) + 2_000_000


@pytest.mark.slow
def test_pandas_and_polars_read_the_same_typed_tables(tmp_path):
    import pandas as pd
    import polars as pl

    black_angel("simulate", "--bots", "random,random", "--games", 120, "--record", tmp_path)
    for table in TABLES:
        one, other = pd.read_csv(tmp_path / f"{table}.csv"), pl.read_csv(tmp_path / f"{table}.csv")
        assert one.shape == other.shape
        assert one["game"].tolist() == other["game"].to_list()
    players = pl.read_csv(tmp_path / "players.csv")
    assert (players["win"].sum(), players["forfeit"].dtype) == (120, pl.Boolean)
    games = pd.read_csv(tmp_path / "games.csv")
    assert games["moves"].sum() == len(pd.read_csv(tmp_path / "moves.csv"))
    assert games["advanced"].dtype == bool


def test_a_record_of_a_shipped_pack_holds_that_packs_file(tmp_path):
    options = ["--bots", "random", "--games", 1, "--pack", "lean", "--record", "lean"]
    black_angel("simulate", *options, cwd=tmp_path)
    assert (tmp_path / "lean" / "pack.toml").read_text("utf-8") == shipped_text("lean")
    check_replays(tmp_path / "lean")
