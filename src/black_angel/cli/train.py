"""`black-angel train`"""

from pathlib import Path
from typing import Annotated

import typer

from black_angel.cli.console import messages, playing, progress_bar
from black_angel.cli.options import Jobs, PackFile, Ray, Seed
from black_angel.engine.arguments import pack_from
from black_angel.lab.work.pools import one_thread_each
from black_angel.lab.work.workers import Workers

SHIPPED_GAMES = 10_000


def train(
    folder: Annotated[
        Path, typer.Option(metavar="DIR", help="Holds the run. The same command resumes it.")
    ] = Path("expert-training"),
    games: Annotated[int, typer.Option(min=1, help="How many to learn from.")] = SHIPPED_GAMES,
    seed: Seed = 0,
    pack: PackFile = None,
    jobs: Jobs = None,
    ray: Ray = None,
) -> None:
    """Train the expert bot by self-play."""
    one_thread_each()
    from black_angel.lab.learning.training import RunOptions, Training

    with playing(folder):
        training = Training(RunOptions(games, seed, pack_from(pack).source), folder)
        played = training.games_played
        if played:
            messages.print(f"Resuming after {played} games")
        with Workers(jobs, ray) as workers, progress_bar("Games", games, played) as show:
            for report in training.run(workers):
                messages.print(
                    f"{report.games} games: mean score {report.mean_score:.1f}, "
                    f"error {report.error:.2f} VP"
                )
                show(report.games)
    messages.print(f"Try it: black-angel simulate --bots expert={training.weights},normal")
