"""The project's files agree with each other."""

import os
import sys
import tomllib
from functools import cache

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.install.machines import ROOT, USUAL, attempt

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
TO_PLAY = PROJECT["project"]["dependencies"] + PROJECT["build-system"]["requires"]


@cache
def pins(name):
    lines = (ROOT / "requirements" / name).read_text("utf-8").splitlines()
    return [Requirement(line) for line in lines if not line.startswith("#")]


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("play.txt", TO_PLAY),
        *((f"{group}.txt", TO_PLAY + own) for group, own in PROJECT["dependency-groups"].items()),
    ],
)
@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
@pytest.mark.parametrize("machine", ["x86_64", "arm64"])
def test_the_locks_are_fresh(name, wanted, system, machine):
    def applies(each):
        where = {"sys_platform": system, "platform_machine": machine}
        return each.marker is None or each.marker.evaluate(where)

    for requirement in filter(applies, map(Requirement, wanted)):
        versions = [
            str(pin.specifier).removeprefix("==")
            for pin in pins(name)
            if pin.name == canonicalize_name(requirement.name) and applies(pin)
        ]
        assert versions, f"{requirement} is not locked: run `python requirements/lock.py`"
        assert list(requirement.specifier.filter(versions)) == versions, requirement


def test_the_tests_run_on_the_versions_that_players_get():
    assert set(pins("play.txt")) <= set(pins("dev.txt"))


def test_the_locks_hold_no_download_address():
    lock = (ROOT / "web" / "package-lock.json").read_text("utf-8")
    # The one that is there is the link to the folder web/site.
    assert [line.strip() for line in lock.splitlines() if '"resolved"' in line] == [
        '"resolved": "site",'
    ]
    assert [
        pin for lock in ROOT.glob("requirements/*.txt") for pin in pins(lock.name) if pin.url
    ] == []


def test_ci_runs_the_readmes_test_command_before_it_writes_to_the_checkout():
    assert "\npython check.py " in (ROOT / "README.md").read_text("utf-8")
    script = (ROOT / ".ci" / "run").read_text("utf-8")
    # The block that installs the system's packages ends with the first `fi`.
    lines = script.partition("\nfi\n")[2].splitlines()
    commands = [line for line in lines if line and not line.startswith(("#", "step "))]
    assert commands[0] == "python3 check.py"


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_a_skip_fails_only_under_ci(tmp_path, ci, status):
    (tmp_path / "test_it.py").write_text("import pytest\ndef test_it(): pytest.skip('no')")
    env = USUAL | {"CI": ci, "PYTHONPATH": os.fspath(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = attempt(sys.executable, "-m", "pytest", "-p", "tests.skips", env=env, cwd=tmp_path)
    assert "1 skipped" in done.stdout
    assert done.returncode == status
