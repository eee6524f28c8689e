import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from black_angel.engine.observations.layout import TABLES
from tests.cli.command import black_angel

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.slow


def first_bot(bots, games, tmp_path):
    options = ["--bots", bots, "--games", games, "--jobs", 1, "--faults", tmp_path, "--json"]
    result = json.loads(black_angel("simulate", *options, cwd=ROOT).stdout)
    assert result["faults"] == []
    return result["bots"][0]


def test_the_bot_in_twenty_lines_beats_random(tmp_path):
    assert len((ROOT / "examples/greedy_bot.py").read_text().splitlines()) <= 20
    assert first_bot("examples.greedy_bot:GreedyBot,random", 6, tmp_path)["win_rate"] > 0.8


def test_the_masked_agent_trains_resumes_and_plays_only_legal_moves(tmp_path):
    agent = tmp_path / "agent.zip"
    for steps in ("4096", "8192"):
        command = [sys.executable, ROOT / "examples/masked_agent.py", agent, "--steps", steps]
        log = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        totals = [line.split()[3] for line in log.splitlines() if "total_timesteps" in line]
        assert totals == [steps]
    assert first_bot(f"examples.masked_agent:Agent={agent}", 3, tmp_path)["forfeits"] == 0


def test_the_manuals_code_runs_and_its_tables_have_their_true_shapes(tmp_path):
    manual = (ROOT / "docs/research.md").read_text("utf-8")
    black_angel("simulate", "--bots", "random,random", "--games", 4, "--record", tmp_path / "run")
    blocks = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert len(blocks) > 5
    script = f"for block in {blocks!r}: exec(block, {{}})"
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr
    listed = {
        name: tuple(map(int, re.findall(r"\d+", shape)))
        for names, shapes in re.findall(r"^\| (`.*`) \| (\d[^|]*) \|.*\|$", manual, re.MULTILINE)
        for name, shape in zip(re.findall(r"\w+", names), shapes.split(", "), strict=False)
        if name in TABLES
    }
    assert listed == {name: table.shape for name, table in TABLES.items()}
