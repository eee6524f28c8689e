"""The workers of `--jobs` end with their command, however it is stopped."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.processes import (
    AS_IN_A_TERMINAL,
    is_importing,
    leaving_nothing,
    needs_linux,
    needs_process_groups,
    press_ctrl_c,
    workers_of,
)
from tests.support.server import eventually

pytestmark = pytest.mark.slow

LOOPING = """
from pathlib import Path

class InPython:
    def choose(self, game):
        Path("looping").touch()
        while True:
            pass

class InC:
    def choose(self, game):
        Path("looping").touch()
        sum(range(10**15))
"""


@contextmanager
def running(folder, *arguments):
    """Runs a command with two jobs. What it prints is in the file `said`."""
    (folder / "loops.py").write_text(LOOPING)
    program = f"{AS_IN_A_TERMINAL}from black_angel.cli.main import main; main()"
    command = [sys.executable, "-c", program, *arguments, "--jobs", "2"]
    with (
        (folder / "said").open("w") as said,
        subprocess.Popen(command, cwd=folder, stdout=said, stderr=said) as process,
    ):
        try:
            yield process
        finally:
            process.kill()


@needs_process_groups
@pytest.mark.parametrize("command", ["simulate", "train"])
def test_ctrl_c_while_the_workers_start_prints_no_traceback(tmp_path, command):
    with running(tmp_path, command) as process:
        eventually(lambda: any(map(is_importing, workers_of(process))))
        with leaving_nothing(process):
            press_ctrl_c(process)
    assert (tmp_path / "said").read_text().strip() == ""


@needs_process_groups
def test_ctrl_c_ends_a_tournament_whose_bot_loops(tmp_path):
    with running(tmp_path, "simulate", "--bots", "loops:InPython") as process:
        eventually((tmp_path / "looping").exists)
        with leaving_nothing(process):
            press_ctrl_c(process)
    assert (tmp_path / "said").read_text().strip() == ""


@pytest.mark.parametrize("bot", ["InPython", pytest.param("InC", marks=needs_linux)])
def test_a_looping_bot_does_not_outlive_a_killed_tournament(tmp_path, bot):
    with running(tmp_path, "simulate", "--bots", f"loops:{bot}") as process:
        eventually((tmp_path / "looping").exists)
        with leaving_nothing(process):
            process.kill()
