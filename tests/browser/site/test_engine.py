"""The site's Python, which is bytecode on WebAssembly with no NumPy, against this one."""

import re
import subprocess
import sys

import pytest

from tests.support.site import run_in_site

pytestmark = pytest.mark.slow

SEEDED_GAMES = """
from black_angel import Game
from black_angel.bots import make_bot

TABLES = [["expert"], ["normal", "easy", "random", "normal"], ["easy", "easy"]]
for seed, names in enumerate(TABLES):
    game = Game.new(len(names), seed, advanced=seed == 1)
    bots = [make_bot(name, seat) for seat, name in enumerate(names)]
    while not game.is_over:
        game.play(bots[game.current_seat].choose(game))
    print(game.scores(), game.dumps())
"""
MASTERS_FORECASTS = """
from black_angel import Game
from black_angel.bots import make_bot
from black_angel.bots.master.forecast import shipped_forecast
from black_angel.bots.master.judge import Judge
from black_angel.bots.search.node import SearchNode
from black_angel.game import position

for players in (1, 2, 4):
    game, bot = Game.new(players, players, advanced=players == 2), make_bot("random", 1)
    judge = Judge(position(game).pack, shipped_forecast())
    while not game.ending:
        state = position(game)
        outcome = judge.outcome(SearchNode(state, None, None), 0, judge.after(state))
        print(*shipped_forecast()(outcome.rows))
        game.play(bot.choose(game))
    game.play(make_bot("master", 1).choose(game))
"""
EVERY_IMPORT = """
import importlib, pkgutil, black_angel

for module in pkgutil.walk_packages(black_angel.__path__, "black_angel."):
    try:
        importlib.import_module(module.name)
    except ImportError as error:
        print(error.name.partition(".")[0])
"""
RARE_PATHS = """
import json, sys
from black_angel.browser.calls import call
from black_angel.content.loading import standard_text

def ask(name, **fields):
    return json.loads(call(name, json.dumps(fields)))

for encoding in ("utf-16", "utf-16-be", "utf-16-le", "utf-8-sig"):
    report = ask("playing.check_pack", content=standard_text().encode(encoding).hex())["answer"]
    print(len(report["mistakes"]))
for file in ("[[", standard_text().replace("colour", "clour", 1)):
    print(ask("stored_packs.summary", file=file)["status"])
print(ask("playing.deal", request={"seats": 10**30})["status"])
sys.stderr = sys.stdout
print(ask("stored_packs.summary", file=None)["status"])
"""


def test_seeded_games_are_the_same_move_for_move(site):
    here = subprocess.check_output([sys.executable, "-c", SEEDED_GAMES], text=True).splitlines()
    assert len(here) == 3
    assert run_in_site(site, SEEDED_GAMES).splitlines() == here


def test_masters_network_gives_the_same_forecasts_but_for_rounding(site):
    # Its search tells near ties apart, so rounding may change a move, and games are not compared.
    here = subprocess.check_output([sys.executable, "-c", MASTERS_FORECASTS], text=True).split()
    there = run_in_site(site, MASTERS_FORECASTS).split()
    assert len(set(here)) > 500
    assert [*map(float, there)] == pytest.approx([*map(float, here)], abs=1e-3)


def test_the_trimmed_standard_library_has_all_that_the_game_imports(site):
    # The page words the messages, and JavaScript runs the network.
    assert set(run_in_site(site, EVERY_IMPORT).split()) <= {"babel", "fluent", "numpy"}


def test_odd_files_and_faults_find_their_modules_and_a_traceback_has_its_lines(site):
    lines = run_in_site(site, RARE_PATHS).splitlines()
    assert lines[:7] + lines[-1:] == ["0", "0", "0", "0", "422", "422", "422", "500"]
    assert re.search(r'stored_packs.py", line \d+, in summary', "\n".join(lines))
    assert lines[-2].startswith(("TypeError", "AttributeError"))
