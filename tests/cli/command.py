import subprocess
import sys


def black_angel(*arguments):
    command = [sys.executable, "-m", "black_angel", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def refusal(*arguments):
    """The one line with which the command fails."""
    done = black_angel(*arguments)
    assert (done.returncode != 0, done.stdout) == (True, "")
    (line,) = done.stderr.splitlines()
    return line
