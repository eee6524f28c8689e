"""When play.py and check.py install. The slow tests cover how."""

import importlib.util
import os
import platform
import shutil
import threading
import venv
from concurrent.futures import ThreadPoolExecutor

import pytest

from launcher import environment
from launcher.environment import Environment

SOURCES = (
    "pyproject.toml",
    "docs/rules.md",
    "requirements/lock.txt",
    "build_hooks/a.py",
    "web/a.ts",
    "web/package.json",
    "web/package-lock.json",
    "src/a.py",
    "src/black_angel/locales/a.ftl",
)
PAGE = "src/black_angel/server/page/index.html"
EVERYTHING = ["libraries", "project"]


class Checkout:
    """A checkout whose pip and npm only note what they are asked, and can be made to go wrong."""

    def __init__(self, root, editable):
        self.environment = Environment("test", "lock.txt", editable=editable, root=root)
        self.environment._pip_install = self._pip_install
        self.environment._npm = self._npm
        self.root = root
        self.output = ""
        for name in (*SOURCES, PAGE):
            self.change(name)

    def change(self, name):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            file.write("more")

    def installs(self, failing=None, interrupted=None):
        self._steps, self._failing, self._interrupted = [], failing, interrupted
        self.environment.prepare()
        return self._steps

    def _pip_install(self, *arguments):
        step = "libraries" if "--requirement" in arguments else "project"
        return self._step(step)

    def _npm(self, *arguments):
        (self.root / "web" / "node_modules").mkdir(exist_ok=True)
        return self._step("page tools")

    def _step(self, step):
        self._steps.append(step)
        self.environment.log.write_text(self.output)
        if step == self._interrupted:
            raise KeyboardInterrupt
        return step != self._failing


@pytest.fixture(autouse=True)
def _environments_without_pip(monkeypatch):
    create = venv.create
    monkeypatch.setattr(venv, "create", lambda path, **how: create(path, **how | {"with_pip": 0}))
    monkeypatch.setattr(os, "environ", os.environ | {"BLACK_ANGEL_BUILD": ""})


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path, editable=False)


@pytest.mark.parametrize(
    ("changed", "for_play", "for_check"),
    [
        ("README.md", [], []),
        ("src/__pycache__/a.pyc", [], []),
        ("web/node_modules/a.js", [], []),
        (PAGE, [], []),
        ("src/a.py", ["project"], []),
        ("web/new.ts", ["project"], ["project"]),
        ("web/package-lock.json", ["project"], ["project", "page tools"]),
        ("pyproject.toml", ["project"], ["project"]),
        ("requirements/lock.txt", EVERYTHING, EVERYTHING),
    ],
)
def test_only_what_changed_is_installed_again(tmp_path, changed, for_play, for_check):
    for editable, expected in ((False, for_play), (True, for_check)):
        checkout = Checkout(tmp_path / str(editable), editable)
        assert checkout.installs() == EVERYTHING + ["page tools"] * editable
        checkout.change(changed)
        assert checkout.installs() == expected
        assert checkout.installs() == []


def test_asking_for_another_build_installs_it(checkout, monkeypatch):
    checkout.installs()
    monkeypatch.setenv("BLACK_ANGEL_BUILD", "pure")
    assert checkout.installs() == ["project"]


def test_an_editable_install_whose_page_is_gone_builds_it_again(tmp_path):
    checkout = Checkout(tmp_path, editable=True)
    checkout.installs()
    (tmp_path / PAGE).unlink()
    assert checkout.installs() == ["project"]


def test_page_tools_that_are_gone_or_half_installed_are_installed_again(tmp_path):
    checkout = Checkout(tmp_path, editable=True)
    checkout.installs()
    shutil.rmtree(tmp_path / "web" / "node_modules")
    with pytest.raises(SystemExit, match="cannot install the page's tools"):
        checkout.installs(failing="page tools")
    assert checkout.installs() == ["page tools"]


@pytest.mark.parametrize("editable", [False, True])
def test_of_two_first_runs_at_once_one_installs_and_the_other_waits(
    tmp_path, monkeypatch, editable
):
    runs = [Checkout(tmp_path, editable), Checkout(tmp_path, editable)]
    one_waits = threading.Event()

    def say(message):
        if message == environment.WAITING:
            one_waits.set()
        # The run that installs gets no further until the other has met the lock.
        assert one_waits.wait(60)

    monkeypatch.setattr(environment, "say", say)
    with ThreadPoolExecutor() as threads:
        installed = sorted(threads.map(Checkout.installs, runs))
    assert installed == [[], EVERYTHING + ["page tools"] * editable]


def test_a_moved_checkout_is_installed_anew(tmp_path):
    Checkout(tmp_path / "here", editable=False).installs()
    (tmp_path / "here").rename(tmp_path / "there")
    assert Checkout(tmp_path / "there", editable=False).installs() == EVERYTHING


@pytest.mark.parametrize(
    ("mishap", "message", "then"),
    [
        ({"failing": "libraries"}, "cannot install the libraries.*test.log$", EVERYTHING),
        ({"failing": "project"}, "cannot build the game.*test.log$", ["project"]),
        ({"interrupted": "libraries"}, "interrupted", EVERYTHING),
        ({"interrupted": "project"}, "interrupted", EVERYTHING),
    ],
)
def test_an_unfinished_install_is_finished_by_the_next_run(checkout, mishap, message, then):
    with pytest.raises(SystemExit, match=message):
        checkout.installs(**mishap)
    assert checkout.installs() == then


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("ERROR: No matching distribution found for alembic", "is this computer online"),
        ("  error: subprocess-exited-with-error", "no ready-made build for this system"),
    ],
)
def test_the_network_is_not_blamed_for_a_library_that_fails_to_build(checkout, output, cause):
    checkout.output = output
    with pytest.raises(SystemExit, match=cause):
        checkout.installs(failing="libraries")


@pytest.mark.parametrize(
    ("macos", "glibc", "refusal"),
    [
        ("12.7.6", "", "needs macOS 13.5 or later, and this is 12.7.6"),
        ("13.4", "", "needs macOS 13.5 or later"),
        ("", "2.27", "glibc 2.28 or later, and this has 2.27"),
        ("13.5", "", None),
        ("10.16", "", None),
        ("", "2.28", None),
    ],
)
def test_a_system_too_old_for_node_is_told_so_before_anything_is_fetched(
    checkout, monkeypatch, macos, glibc, refusal
):
    monkeypatch.setattr(platform, "mac_ver", lambda: (macos, ("", "", ""), ""))
    monkeypatch.setattr(platform, "libc_ver", lambda: (glibc and "glibc", glibc))
    if refusal is None:
        assert checkout.installs() == EVERYTHING
    else:
        with pytest.raises(SystemExit, match=refusal):
            checkout.installs()
        assert not checkout.environment.folder.exists()


def test_a_python_without_ensurepip_is_told_what_to_install(checkout, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv$"):
        checkout.installs()
