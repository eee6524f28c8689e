"""Tunes the weights of `normal` in place. Use the compiled build."""

from pathlib import Path
from typing import Annotated

import typer

from black_angel.engine.arguments import pack_from
from black_angel.lab.learning.tuning import DEALS_A_ROUND, tune
from black_angel.lab.work.workers import Workers


def main(
    weights: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    pack: str | None = None,
    rounds: int = 200,
    step: float = 0.06,
    seed: int = 0,
    jobs: int | None = None,
) -> None:
    with Workers(jobs) as workers:
        for done in tune(weights, pack_from(pack), rounds, step, seed, workers):
            games = 2 * DEALS_A_ROUND * done.number
            print(
                f"round {done.number}, {games} games, mean score {done.mean_score:.1f}", flush=True
            )


if __name__ == "__main__":
    typer.run(main)
