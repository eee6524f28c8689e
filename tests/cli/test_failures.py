"""What goes wrong around a command gets one short line, and no traceback."""

import os
import subprocess
from pathlib import Path

import pytest

from black_angel.content.loading import standard_text
from tests.cli.command import black_angel, refusal
from tests.support.server import BLACK_ANGEL

SAVE = Path(__file__).parents[1] / "fixtures" / "save-1-solo.json"
ONE_GAME = ("simulate", "--bots", "random", "--games", "1")
LONG = "x" * 20_000


def written_to(output, *arguments):
    command = [*BLACK_ANGEL, *map(str, arguments)]
    return subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, check=False)


@pytest.mark.parametrize("encoding", ["latin-1", "ascii"])
def test_help_is_printed_in_any_encoding(encoding):
    done = black_angel("serve", "--help", env=os.environ | {"PYTHONIOENCODING": encoding})
    assert (done.returncode, done.stderr) == (0, "")
    assert "postgresql://..." in done.stdout


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="only Linux has /dev/full")
@pytest.mark.parametrize(
    "arguments", [("pack", "export"), ("--version",), ("--help",), ("replay", SAVE), ONE_GAME]
)
def test_output_to_a_full_disk_is_an_error(arguments):
    with open("/dev/full", "w") as full:
        done = written_to(full, *arguments)
    assert done.returncode == 1
    complaints = [line for line in done.stderr.splitlines() if not line.startswith("Games: ")]
    assert complaints == ["black-angel: cannot write the output: No space left on device"]


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe otherwise")
@pytest.mark.parametrize("arguments", [("pack", "export"), ("--version",)])
def test_a_reader_that_has_left_is_no_cause_for_complaint(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "w") as pipe:
        assert written_to(pipe, *arguments).stderr == ""


@pytest.mark.parametrize(
    ("arguments", "limit"), [(("replay",), "20 MB"), ((*ONE_GAME, "--pack"), "1 MB")]
)
def test_a_huge_file_is_refused_by_its_limit(tmp_path, arguments, limit):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(20_000_001)
    assert f"over the limit of {limit}" in refusal(*arguments, tmp_path / "huge")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no /dev/stdin")
def test_a_pack_from_a_pipe_is_recorded_whole(tmp_path):
    options = ["--pack", "/dev/stdin", "--record", tmp_path]
    assert black_angel(*ONE_GAME, *options, input=standard_text()).returncode == 0
    assert (tmp_path / "pack.toml").read_text("utf-8") == standard_text()


@pytest.mark.parametrize(
    "arguments",
    [("replay", LONG), ("simulate", "--games", LONG), ("export", "id", "--database", LONG)],
    ids=["file", "option", "database"],
)
def test_an_error_repeats_little_of_a_long_argument(arguments):
    assert len(refusal(*arguments)) < 700
