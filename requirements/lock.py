"""Rewrites the lock files from pyproject.toml. It needs uv, and passes on its arguments to it."""

import subprocess
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).parent


def lock(name: str, requirements: list[str], *options: str) -> None:
    command = ["uv", "pip", "compile", "-", "--universal", "--python-version=3.11", "--quiet"]
    output = ["--no-annotate", "--custom-compile-command=python requirements/lock.py", "-o", name]
    subprocess.run(
        [*command, *output, *options, *sys.argv[1:]],
        input="\n".join(requirements),
        text=True,
        cwd=HERE,
        check=True,
    )


if __name__ == "__main__":
    project = tomllib.loads((HERE.parent / "pyproject.toml").read_text("utf-8"))
    # The build's tools are locked too, since play.py builds from the checkout.
    play = project["project"]["dependencies"] + project["build-system"]["requires"]
    lock("play.txt", play)
    for group, requirements in project["dependency-groups"].items():
        lock(f"{group}.txt", play + requirements, "--constraints=play.txt")
