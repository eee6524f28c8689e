"""`black-angel train`"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from black_angel.cli.console import messages, playing, progress_bar
from black_angel.cli.options import Jobs, PackFile, Ray, Seed
from black_angel.engine.arguments import pack_from
from black_angel.lab.work.pools import one_thread_each
from black_angel.lab.work.workers import Workers

DEFAULT_GAMES = {"expert": 10_000, "master": 40_000}


def train(
    bot: Annotated[Literal["expert", "master"], typer.Option(help="Which to train.")] = "expert",
    folder: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Holds the run. The same command resumes it.",
            show_default="BOT-training",
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            help="How many to learn from.",
            show_default=", ".join(f"{n} for {name}" for name, n in DEFAULT_GAMES.items()),
        ),
    ] = None,
    seed: Seed = 0,
    pack: PackFile = None,
    jobs: Jobs = None,
    ray: Ray = None,
) -> None:
    """Train the expert or the master bot by self-play."""
    one_thread_each()
    from black_angel.lab.learning.master.training import MasterTraining
    from black_angel.lab.learning.training import RunOptions, Training

    folder = folder or Path(f"{bot}-training")
    games = games or DEFAULT_GAMES[bot]
    with playing(folder):
        options = RunOptions(games, seed, pack_from(pack).source)
        training = (MasterTraining if bot == "master" else Training)(options, folder)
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
    rival = "expert" if bot == "master" else "normal"
    on_pack = f" --pack {pack}" if pack else ""
    messages.print(f"Try it: black-angel simulate --bots {bot}={training.weights},{rival}{on_pack}")
