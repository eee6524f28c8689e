"""Writes the static site, which needs no server: `python scripts/build_site.py DIR`."""

import argparse
import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from launcher.environment import ROOT, ToolsEnvironment, say

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Writes the game as a static site.")
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write it")
    folder = parser.parse_args().folder.resolve()
    environment = ToolsEnvironment("site", "site-tools.txt", editable=True)
    environment.prepare()
    say("Building the site...")
    os.environ["PYTHONPATH"] = str(ROOT)
    environment.hand_over("build_hooks.site", str(folder))
