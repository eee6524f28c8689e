"""`black-angel`, with bots that misbehave as the files in a folder tell them to."""

import os
import sys
import time
from functools import partial
from pathlib import Path

from black_angel.coach.hints import hint
from black_angel.server.workers.bot_worker import think
from tests.support.server import eventually


def wait(folder):
    (folder / "waiting").touch()
    eventually(lambda: not (folder / "waiting").exists())


def slow_hint(folder, *arguments):
    """Waits first, if there is a file named `hint`."""
    if (folder / "hint").exists():
        wait(folder)
    return hint(*arguments)


def misbehave(folder, kind, sample):
    """Each order is a file named for the bot, and is obeyed once."""
    with (folder / "asked").open("a") as asked:
        print(kind, file=asked)
    (folder / "sample").write_text(sample.dumps(), "utf-8")
    orders = folder / kind
    order = orders.read_text() if orders.exists() else None
    orders.unlink(missing_ok=True)
    if order == "raise":
        raise RuntimeError("out of ideas")
    if order == "die":
        os._exit(1)
    if order == "wait":
        wait(folder)
    if order == "sleep":
        (folder / "waiting").touch()
        time.sleep(3600)
    if order in ("loop", "loop in C"):
        (folder / "waiting").touch()
        while order == "loop":
            pass
        sum(range(10**15))
    answers = {"illegal": ["fly to the moon"], "nothing": [], "nonsense": 7}
    return answers[order] if order in answers else think("random", sample)


def main():
    from black_angel.cli import main as cli
    from black_angel.server.routes import coaching
    from black_angel.server.workers import bot_turns

    folder = Path(sys.argv.pop(1))
    bot_turns.think = partial(misbehave, folder)
    coaching.hint = partial(slow_hint, folder)
    cli.main()
