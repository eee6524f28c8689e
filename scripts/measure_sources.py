"""Measures where `master`'s VP come from, for the page of progress.

`master` takes every seat, at each count and in both variants. It rewrites
web/src/progress/master.json. Use the compiled build.
"""

import json
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean

import typer

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.engine.rules.points import SOURCE_NAMES
from black_angel.game import position
from black_angel.lab.work.resuming import kept
from black_angel.lab.work.workers import Workers

MEASURED = Path(__file__).parent.parent / "web/src/progress/master.json"


def play(players: int, advanced: bool, deal: int) -> list[tuple[int, ...]]:
    """Returns each seat's VP by source."""
    game = Game.new(players, f"sources {deal}", advanced)
    bots = [make_bot("master", f"{deal} {seat}") for seat in range(players)]
    while (seat := game.current_seat) is not None:
        game.play(bots[seat].choose(game))
    return [player.ledger for player in position(game).players[:players]]


def ledgers_of(folder: Path | None, players: int, advanced: bool, deal: int) -> list[list[int]]:
    name = f"{players}-{advanced}-{deal}"
    return list(kept(folder, name, partial(play, players, advanced, deal)))


def main(seats: int = 24, jobs: int | None = None, keep: Path | None = None) -> None:
    """Each mean is over so many `seats`. A run resumes from the files in the folder `keep`."""
    modes = []
    with Workers(jobs) as workers:
        for players, advanced in product((1, 2, 3, 4), (False, True)):
            work = partial(ledgers_of, keep, players, advanced)
            ledgers = [each for game in workers.map(work, range(seats // players)) for each in game]
            means = [round(fmean(column), 1) for column in zip(*ledgers, strict=True)]
            sources = {name: vp for name, vp in zip(SOURCE_NAMES, means, strict=True) if vp}
            modes.append({"players": players, "advanced": advanced, "sources": sources})
    MEASURED.write_text(f"{json.dumps(modes, indent=2)}\n", "utf-8")


if __name__ == "__main__":
    typer.run(main)
