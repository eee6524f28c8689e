"""Compiles the hot modules with mypyc, where that can be done."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SETTING = "BLACK_ANGEL_BUILD"
SETUP = Path(__file__).with_name("mypyc_setup.py")


def modules_to_compile(package: Path, wanted: list[str], unwanted: list[str]) -> list[Path]:
    def matching(globs: list[str]) -> set[Path]:
        return {path.relative_to(package.parent) for glob in globs for path in package.glob(glob)}

    return sorted(matching(wanted) - matching(unwanted))


def build_native(package: Path, modules: list[Path], scratch: Path) -> Path | None:
    """Returns a folder of extension modules to lay over the package, or None for pure Python."""
    asked = os.environ.get(SETTING, "")
    if asked not in ("", "pure", "compiled"):
        sys.exit(f"black-angel: {SETTING} must be 'pure' or 'compiled', not {asked!r}")
    if asked == "pure":
        return None

    # check.py may be rebuilding the page at this moment, and the compiler has no use for it.
    built = shutil.ignore_patterns("__pycache__", "page")
    shutil.copytree(package, scratch / package.name, ignore=built)
    if not _set_up(scratch, []):
        fault = "there is no working C compiler with Python's headers"
    elif not _set_up(scratch, modules):
        fault = "mypyc could not compile the engine"
    else:
        return scratch / "lib" / package.name
    if asked == "compiled":
        sys.exit(f"black-angel: {SETTING} is 'compiled', but {fault}")
    print(f"black-angel: building as pure Python, which is slower, as {fault}", file=sys.stderr)
    return None


def _set_up(scratch: Path, modules: list[Path]) -> bool:
    # In a process of its own, since mypyc exits on an error and patches setuptools.
    command = [sys.executable, "-P", SETUP, *modules]
    return subprocess.run(list(map(str, command)), cwd=scratch, check=False).returncode == 0
