"""`python play.py`"""

import subprocess
import sys

from launcher.environment import Environment, say


def main() -> None:
    environment = Environment("play", "play.txt", editable=False)
    if environment.prepare():
        command = [str(environment.python), "-P", "-m", "black_angel", "--version"]
        version = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        say(f"Installed {version.strip()}.")
        if "pure Python" in version:
            say(
                "The computer players think faster when compiled. For that, install a C compiler "
                f"and Python's headers, delete {environment.folder} and start again."
            )
    environment.hand_over("black_angel", *sys.argv[1:])
