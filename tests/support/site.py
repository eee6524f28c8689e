"""The static site, built and served as a user would, for tests and benchmarks."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from launcher.lock import locked
from tests.support.server import ROOT

# Nothing may depend on the site being at the top of its host.
FOLDER = "games/black-angel"


def built_site(root: Path) -> Path:
    """Returns the site, which is built under `root` unless another process has done that.

    BLACK_ANGEL_SITE names a site to use instead.
    """
    if given := os.environ.get("BLACK_ANGEL_SITE"):
        return Path(given).resolve()
    site, done = root / "site", root / "site.done"
    with locked(root / "site.lock", on_wait=lambda: None):
        if not done.exists():
            subprocess.run([sys.executable, ROOT / "scripts/build_site.py", site], check=True)
            done.touch()
    return site


@contextmanager
def serving(site: Path) -> Iterator[str]:
    """Serves the site with `python -m http.server`, and gives the address of its folder."""
    with tempfile.TemporaryDirectory() as top:
        link = Path(top, FOLDER)
        link.parent.mkdir()
        link.symlink_to(site, target_is_directory=True)
        command = [sys.executable, "-u", "-m", "http.server", "--bind=127.0.0.1", "0"]
        with subprocess.Popen(
            command, cwd=top, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as process:
            try:
                assert process.stdout is not None
                port = re.findall(r"port (\d+)", process.stdout.readline())[0]
                yield f"http://127.0.0.1:{port}/{FOLDER}/"
            finally:
                process.terminate()


def run_in_site(site: Path, program: str) -> str:
    """Runs a Python program in the site's own Pyodide, under Node, and returns what it prints."""
    command = ["node", str(Path(__file__).with_name("site_python.mts")), str(site)]
    return subprocess.check_output(command, input=program, text=True)
