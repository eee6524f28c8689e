"""Installs the project as its users do, far from the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
# These would decide for the build or lead to the checkout.
USUAL = {
    name: value
    for name, value in os.environ.items()
    if name not in ("BLACK_ANGEL_BUILD", "PYTHONPATH") and not name.startswith("PYTEST_")
}
# Only what is imported needs bytecode. Writing it for every library is half of an install's time.
USUAL["PIP_COMPILE"] = "false"


def run(*command, env=USUAL, cwd=None):
    """The standard output of a command that must succeed."""
    done = attempt(*command, env=env, cwd=cwd)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done.stdout


def attempt(*command, env=USUAL, cwd=None):
    return subprocess.run(
        command, env=env, cwd=cwd, capture_output=True, text=True, errors="replace", timeout=1500
    )


def repository(folder):
    """A repository of the work tree as it stands, so that uncommitted changes are tested too."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *command, cwd=folder)
    return folder


def bare_machine(folder):
    """Environment variables with git and a shell on the PATH, but no compiler and no Node."""
    folder.mkdir()
    for tool in ("git", "sh"):
        (folder / tool).symlink_to(shutil.which(tool))
    return {name: value for name, value in USUAL.items() if name != "CC"} | {"PATH": str(folder)}


class Install:
    """A new virtual environment."""

    def __init__(self, folder, env=USUAL):
        self.folder = folder
        self.env = env
        run(sys.executable, "-m", "venv", folder)
        programs = folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = programs / "python"
        self.black_angel = programs / "black-angel"

    def run(self, *command):
        return run(*command, env=self.env, cwd=self.folder)

    def pip_install(self, *arguments):
        """Returns all that pip and the build said."""
        lock = ROOT / "requirements" / "dev.txt"
        pip = [self.python, "-m", "pip", "install", "--verbose", "-c", lock]
        done = attempt(*pip, *arguments, env=self.env)
        assert done.returncode == 0, done.stderr[-4000:]
        return done.stdout + done.stderr
