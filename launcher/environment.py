"""A virtual environment inside the checkout, installed anew when its sources change."""

import hashlib
import importlib.util
import os
import platform
import signal
import subprocess
import sys
import venv
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NoReturn

from launcher.lock import locked
from launcher.systems import unmet_need

ROOT = Path(__file__).resolve().parents[1]
BUILT_FOLDERS = ("__pycache__", "node_modules")
BUILT_PAGE = Path("src/black_angel/server/page")
PIP_COULD_NOT_BUILD = b"subprocess-exited-with-error"
WAITING = "Another run is installing into this checkout. Waiting for it to finish..."


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def fail(reason: str) -> NoReturn:
    sys.exit(f"black-angel: {reason}")


class Environment:
    """A virtual environment, which installs whatever it lacks.

    Each step of an install ends by writing a stamp, so an unfinished one is done again. An
    `editable` environment is for the tests. It also installs the page's tools, in web/node_modules.
    """

    def __init__(
        self, name: str, lock: str, *, editable: bool, whole_lock: bool = True, root: Path = ROOT
    ) -> None:
        self.root = root
        self.folder = root / ".venvs" / name
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self.log = self.folder.with_suffix(".log")
        self.lock = root / "requirements" / lock
        self.editable = editable
        self.whole_lock = whole_lock
        self._libraries_stamp = self.folder / "libraries.stamp"
        self._project_stamp = self.folder / "project.stamp"
        self._page_tools_stamp = root / "web" / "node_modules" / ".page-tools.stamp"
        # Editable ones all write to the sources, so they take turns with each other too.
        self._turn = root / ".venvs" / ("editable.lock" if editable else f"{name}.lock")

    def prepare(self) -> bool:
        """Brings the environment up to date, and returns whether that took an install."""
        # Only what is imported gets bytecode, which makes the install quick. It must be kept.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        if self.editable:
            # So that npm and the tests find this environment's Node.
            folders = [str(self.python.parent), os.environ.get("PATH", os.defpath)]
            os.environ["PATH"] = os.pathsep.join(folders)
        try:
            if not self._steps_due():
                return False
            with locked(self._turn, on_wait=lambda: say(WAITING)):
                # Asked again, as the run that had the lock may have done them.
                steps = self._steps_due()
                for step in steps:
                    step()
        except KeyboardInterrupt:
            fail("the install was interrupted; run the same command to start it again")
        except (OSError, subprocess.CalledProcessError) as error:
            fail(f"cannot install into {self.folder}: {error}")
        return bool(steps)

    def hand_over(self, module: str, *arguments: str) -> NoReturn:
        """Runs a module of the environment in place of this program."""
        command = [str(self.python), "-P", "-m", module, *arguments]
        if os.name != "nt":
            os.execv(self.python, command)
        # Windows has no true exec. Ctrl+C reaches the child too, which knows how to stop.
        signal.signal(signal.SIGINT, lambda _number, _frame: None)
        sys.exit(subprocess.call(command))

    def _steps_due(self) -> list[Callable[[], None]]:
        libraries, project = self._libraries_digest(), self._project_digest()
        install_project = partial(self._install_project, libraries, project)
        steps: list[Callable[[], None]] = []
        if not (self.python.exists() and _holds(self._libraries_stamp, libraries)):
            steps += [self._install_libraries, install_project]
        elif not (_holds(self._project_stamp, project) and self._has_page()):
            steps.append(install_project)
        if self.editable and not _holds(self._page_tools_stamp, self._page_tools_digest()):
            steps.append(self._install_page_tools)
        return steps

    def _install_libraries(self) -> None:
        if need := unmet_need():
            fail(f"{need}; this computer's browser can still join a game that another one hosts")
        if importlib.util.find_spec("ensurepip") is None:
            package = f"python3.{sys.version_info.minor}-venv"
            fail(f"this Python has no ensurepip; on Debian or Ubuntu: sudo apt install {package}")
        say(f"Setting up in {self.folder}. The first start takes a minute or two.")
        self._libraries_stamp.unlink(missing_ok=True)
        venv.create(self.folder, clear=True, symlinks=os.name != "nt", with_pip=True)
        say("Fetching the libraries...")
        only_these = ["--no-deps"] if self.whole_lock else []
        if not self._pip_install(*only_these, "--no-compile", "--requirement", self.lock):
            cause = "is this computer online?"
            if PIP_COULD_NOT_BUILD in self.log.read_bytes():
                cause = "one has no ready-made build for this system and this Python"
            self._fail(f"cannot install the libraries ({cause})")

    def _install_project(self, libraries: str, project: str) -> None:
        say("Building the page..." if self.editable else "Building the page and the engine...")
        # A pip that is killed can leave anything broken. One that fails undoes its own work.
        self._libraries_stamp.unlink(missing_ok=True)
        self._project_stamp.unlink(missing_ok=True)
        target = ["--editable", "."] if self.editable else ["."]
        installed = self._pip_install(
            "--no-deps", "--no-build-isolation", "--force-reinstall", *target
        )
        self._libraries_stamp.write_text(libraries, "ascii")
        if not installed:
            self._fail("cannot build the game")
        self._project_stamp.write_text(project, "ascii")

    def _install_page_tools(self) -> None:
        say("Fetching the page's tools...")
        self._page_tools_stamp.unlink(missing_ok=True)
        if not self._npm("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"):
            self._fail("cannot install the page's tools (is this computer online?)")
        self._page_tools_stamp.write_text(self._page_tools_digest(), "ascii")

    def _npm(self, *arguments: str) -> bool:
        return self._run([self.python.with_stem("npm"), *arguments], self.root / "web")

    def _pip_install(self, *arguments: str | Path) -> bool:
        # Without --verbose, pip keeps a build's own output out of the log.
        pip = [str(self.python), "-P", "-m", "pip", "install", "--verbose"]
        return self._run([*pip, *arguments], self.root)

    def _run(self, command: list[str | Path], folder: Path) -> bool:
        with self.log.open("wb") as log:
            return subprocess.call(command, cwd=folder, stdout=log, stderr=log) == 0

    def _fail(self, reason: str) -> NoReturn:
        fail(f"{reason}; the details are in {self.log}")

    def _has_page(self) -> bool:
        return not self.editable or (self.root / BUILT_PAGE / "index.html").exists()

    def _libraries_digest(self) -> str:
        # An environment survives neither a move nor a change of Python.
        return self._digest([self.lock], str(self.folder), sys.version)

    def _project_digest(self) -> str:
        folders = ["build_hooks", "web", "src/black_angel/locales" if self.editable else "src"]
        sources = [file for folder in folders for file in self._sources(self.root / folder)]
        build = "" if self.editable else os.environ.get("BLACK_ANGEL_BUILD", "")
        # The page shows the rules.
        files = [self.root / "pyproject.toml", self.root / "docs" / "rules.md"]
        return self._digest([*files, *sources], build)

    def _page_tools_digest(self) -> str:
        # Some of the tools are native programs.
        manifests = [self.root / "web" / name for name in ("package.json", "package-lock.json")]
        return self._digest(manifests, sys.platform, platform.machine())

    def _sources(self, folder: Path) -> Iterator[Path]:
        for path in sorted(folder.iterdir()):
            if path.name.startswith(".") or path.name in BUILT_FOLDERS:
                continue
            if path.is_file():
                yield path
            elif path.is_dir() and path != self.root / BUILT_PAGE:
                yield from self._sources(path)

    def _digest(self, files: list[Path], *facts: str) -> str:
        contents = [(str(file), hashlib.sha256(file.read_bytes()).digest()) for file in files]
        return hashlib.sha256(ascii((facts, contents)).encode()).hexdigest()


class ToolsEnvironment(Environment):
    """An environment of tools that work on the sources, without the game itself."""

    def _install_project(self, libraries: str, project: str) -> None:
        self._libraries_stamp.write_text(libraries, "ascii")
        self._project_stamp.write_text(project, "ascii")

    def _has_page(self) -> bool:
        return True


def _holds(stamp: Path, digest: str) -> bool:
    try:
        return stamp.read_bytes() == digest.encode()
    except FileNotFoundError:
        return False
