"""Builds the static site into a folder. `scripts/build_site.py` installs its tools and runs it."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from build_hooks.page import licenses, notice

ROOT = Path(__file__).parents[1]
WEB = ROOT / "web"
# The platform and the Python of the Pyodide that web/site/package.json pins.
PYODIDE = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
# Workbox is a development dependency, but its runtime ends up in the service worker.
BUNDLED = ("comlink", "idb", "workbox-core")
# A folder that has this file holds an earlier build.
MARK = "manifest.webmanifest"


def build_site(target: Path) -> None:
    """Writes the site. An earlier build in the folder is replaced, and any other file is kept."""
    _check(target)
    with tempfile.TemporaryDirectory() as scratch:
        libraries, engine, site = (Path(scratch, name) for name in ("libraries", "engine", "site"))
        _run(
            "fetch Pydantic for the browser (is this computer online?)",
            *(sys.executable, "-m", "pip", "install", *PYODIDE, "--only-binary=:all:"),
            *("--no-deps", "--no-compile", "--target", libraries),
            *("--requirement", ROOT / "requirements" / "site-libraries.txt"),
        )
        _run("pack the engine", "node", "site/engine.ts", libraries, engine)
        (engine / "public" / "licenses.txt").write_text("\n\n".join(_notices(libraries)), "utf-8")
        vite = ("node_modules/vite/bin/vite.js", "build", "--config=site/config.ts")
        _run("build the page", "node", *vite, "--mode=site", "--outDir", site, ENGINE=str(engine))
        for hashed in ("assets", "engine"):
            shutil.rmtree(target / hashed, ignore_errors=True)
        shutil.copytree(site, target, dirs_exist_ok=True)


def _check(target: Path) -> None:
    """Refuses a folder in which the site would overwrite something else."""
    target.mkdir(parents=True, exist_ok=True)
    manifest = target / MARK
    if manifest.is_file() and b'"Black Angel"' in manifest.read_bytes():
        return
    for name in ("index.html", "assets", "engine", "sw.js", "licenses.txt", MARK):
        if (target / name).exists():
            sys.exit(f"black-angel: {target / name} is in the way; name a new or empty folder")


def _run(purpose: str, *command: str | Path, **variables: str) -> None:
    done = subprocess.run(command, cwd=WEB, env=os.environ | variables, capture_output=True)
    if done.returncode:
        sys.stderr.buffer.write(done.stdout + done.stderr)
        sys.exit(f"black-angel: cannot {purpose}")


def _notices(libraries: Path) -> Iterator[str]:
    yield notice("Black Angel, the digital edition", ROOT / "LICENSE")
    yield licenses(WEB, *BUNDLED)
    # Pyodide's package lacks the licences of what it is made of.
    for file in sorted((WEB / "site" / "licenses").iterdir()):
        yield notice(file.stem, file)
    for file in sorted(libraries.glob("*.dist-info/**/LICENSE*")):
        yield notice(Path(file.relative_to(libraries).parts[0]).stem, file)
    for bill in libraries.glob("*.dist-info/sboms/*.json"):
        yield f"{bill.parents[1].stem} is compiled from these crates, under these licences:"
        for part in json.loads(bill.read_text("utf-8"))["components"]:
            terms = ", ".join(each.get("expression", "") for each in part.get("licenses", []))
            yield f"{part['name']} {part['version']} ({terms}) {part.get('author', '')}".strip()


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    try:
        build_site(folder)
    except OSError as error:
        sys.exit(f"black-angel: cannot write the site to {folder}: {error}")
    print(f"The site is in {folder}. To try it: python -m http.server --directory {folder}")
