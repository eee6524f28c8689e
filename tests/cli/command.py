import subprocess
import sys


def black_angel(*arguments, **options):
    """Like the installed command, it starts without the current directory on its path."""
    command = [sys.executable, "-P", "-m", "black_angel", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def refusal(*arguments, **options):
    """The one line with which the command fails."""
    done = black_angel(*arguments, **options)
    assert (done.returncode != 0, done.stdout) == (True, "")
    (line,) = done.stderr.splitlines()
    return line
