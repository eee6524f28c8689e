"""`black-angel`, with bots that misbehave as the files in a folder tell them to."""

import os
import sys
from functools import partial
from pathlib import Path

from black_angel.server.background.bot_worker import think
from tests.support.server import eventually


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
        (folder / "waiting").touch()
        eventually(lambda: not (folder / "waiting").exists())
    answers = {"illegal": ["fly to the moon"], "nothing": [], "nonsense": 7}
    return answers[order] if order in answers else think("random", sample)


def main():
    from black_angel.cli import main as cli
    from black_angel.server.background import bot_turns

    bot_turns.think = partial(misbehave, Path(sys.argv.pop(1)))
    cli.main()
