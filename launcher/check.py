"""`python check.py`, which runs pytest. `tests/test_page.py` runs Vitest in its turn."""

import os
import subprocess
import sys

from launcher.environment import ROOT, Environment, say

HAS_CHROMIUM = (
    "import sys; from tests.browser.chromium import find_chromium; sys.exit(not find_chromium())"
)
FETCH_SECONDS = 180
# Each worker may run a server and a browser, so more would only get in each other's way.
PARALLEL = ("--maxprocesses=4", "--dist=loadgroup")
NAME_SKIPS = ("-rfEs", "--no-fold-skipped")


def main() -> None:
    os.chdir(ROOT)
    if "slow" in sys.argv[1:]:
        # Only these need the research libraries. They are large, and their lock leaves CUDA out.
        environment = Environment("slow", "research.txt", editable=True, whole_lock=False)
        # These often wait for a timer or another process, so a spare worker keeps the cores busy.
        workers = str((os.cpu_count() or 1) + 1)
    else:
        environment = Environment("check", "dev.txt", editable=True)
        workers = "auto"
    environment.prepare()
    python = str(environment.python)
    if subprocess.call([python, "-c", HAS_CHROMIUM]) != 0 and not _fetch_chromium(python):
        say("No Chromium could be fetched. The browser tests will say how to install one.")
    options = (f"--numprocesses={workers}", *PARALLEL, *NAME_SKIPS)
    environment.hand_over("pytest", *options, *sys.argv[1:])


def _fetch_chromium(python: str) -> bool:
    say("Fetching a Chromium for the browser tests...")
    command = [python, "-m", "playwright", "install", "chromium", "--no-shell"]
    try:
        return subprocess.call(command, timeout=FETCH_SECONDS) == 0
    except subprocess.TimeoutExpired:
        return False
