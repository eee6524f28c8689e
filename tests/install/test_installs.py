"""An installed game is the same game, however it was built.

A compile takes a minute, so the tests share their installs, and each group stays on one worker.
"""

import random
import re
import sys
import zipfile

import pytest

from tests.install import transcripts
from tests.install.machines import ROOT, USUAL, Install, attempt, bare_machine, repository, run
from tests.server.running import Server, Table

pytestmark = pytest.mark.slow
with_the_wheel = pytest.mark.xdist_group("wheel")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return repository(tmp_path_factory.mktemp("source"))


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    strict = USUAL | {"BLACK_ANGEL_BUILD": "compiled"}
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, source, env=strict)
    (built,) = folder.iterdir()
    return built


@pytest.fixture(scope="module")
def compiled(wheel, tmp_path_factory):
    install = Install(tmp_path_factory.mktemp("compiled"))
    install.pip_install(wheel)
    return install


def page_of(client):
    """The page, and every asset that it leads to."""
    files, wanted = {}, ["/", "/assets/licenses.txt"]
    while wanted:
        path = wanted.pop()
        files[path] = client.get(path).raise_for_status().content
        links = re.findall(rb"/assets/[\w.-]+", files[path])
        wanted += {link.decode() for link in links} - files.keys()
    return files


def check_that_it_serves_the_game(folder, command, env=USUAL):
    with Server(folder, command=command, env=env, cwd=folder) as server:
        client = server.client()
        page = page_of(client)
        assert {path.rpartition(".")[2] for path in page} >= {"js", "css", "woff2", "svg"}
        assert b"SIL OPEN FONT LICENSE" in page["/assets/licenses.txt"]
        assert "immutable" in client.get("/assets/licenses.txt").headers["cache-control"]

        table = Table.make(client, "human", "normal")
        assert client.get(f"/tables/{table.id}").content == page["/"]
        assert list(table.play_on(random.Random(1).choice))
        assert table.seen_by(None)["view"]["winners"]
        # A bot that cannot run is replaced without a sign, except in the log.
        assert len(server.log.splitlines()) == 1, server.log
    return page


@with_the_wheel
def test_the_wheel_is_tagged_for_its_platform_and_leaves_no_trace(source, wheel):
    assert f"-cp3{sys.version_info.minor}-" in wheel.name
    assert not wheel.name.endswith("-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert len([name for name in archive.namelist() if "__mypyc" in name]) == 1
    traces = run("git", "status", "--porcelain", "--ignored", cwd=source).splitlines()
    assert [line for line in traces if "__pycache__" not in line] == []


@with_the_wheel
def test_a_wheel_and_a_git_url_on_a_bare_machine_serve_the_same_game(source, compiled, tmp_path):
    pure = Install(tmp_path / "pure", bare_machine(tmp_path / "bin"))
    said = pure.pip_install(f"git+{source.as_uri()}")
    assert "building as pure Python" in said
    assert "-py3-none-any.whl" in said

    assert pure.run(pure.black_angel, "--version").endswith(" (pure Python)\n")
    assert compiled.run(compiled.black_angel, "--version").endswith(" (compiled)\n")
    first, second = (
        check_that_it_serves_the_game(install.folder, [install.black_angel], install.env)
        for install in (pure, compiled)
    )
    assert first == second


@with_the_wheel
def test_both_builds_play_the_same_seeds_to_the_same_ends(compiled):
    played = compiled.run(compiled.python, "-P", transcripts.__file__)
    assert played.splitlines() == transcripts.transcripts()


@with_the_wheel
def test_the_compiled_build_passes_the_tests(compiled):
    compiled.pip_install("pytest", "hypothesis")
    suites = [f"tests/{name}" for name in ("content", "engine", "present", "bots", "coach")]
    suites.append("tests/test_game.py")
    said = run(compiled.python, "-m", "pytest", "-q", "-p", "no:cacheprovider", *suites, cwd=ROOT)
    assert " passed" in said


def test_a_build_that_must_be_compiled_fails_without_a_compiler(source, tmp_path):
    strict = bare_machine(tmp_path / "bin") | {"BLACK_ANGEL_BUILD": "compiled"}
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path / "dist"]
    done = attempt(*build, env=strict, cwd=source)
    assert done.returncode == 1
    assert "no working C compiler" in done.stderr.splitlines()[-1]
    assert list(tmp_path.glob("dist/*")) == []


def test_play_py_starts_the_game_from_a_fresh_clone(source, tmp_path):
    clone = tmp_path / "a clone"
    run("git", "clone", source, clone)
    play = [sys.executable, clone / "play.py"]
    # The wheel tests the optimised code. Unoptimised, it compiles in a fraction of the time.
    first = attempt(*play, "--version", env=USUAL | {"MYPYC_OPT_LEVEL": "0"}, cwd=tmp_path)
    assert "The first start takes" in first.stderr
    assert first.stdout.endswith(" (compiled)\n"), first.stderr

    check_that_it_serves_the_game(tmp_path, play)
    assert run("git", "status", "--porcelain", cwd=clone) == ""
    assert attempt(*play, "no-such-command").returncode == 2
