"""`black-angel balance`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from black_angel.bots.roster import read_entry
from black_angel.cli.console import fail, messages, playing, progress_bar
from black_angel.cli.faults import FaultLog
from black_angel.cli.options import FAULTS, Advanced, AsJson, Faults, Jobs, PackFile, Ray, Seed
from black_angel.engine.arguments import pack_from
from black_angel.lab.balance.measures import Survey
from black_angel.lab.balance.report import report
from black_angel.lab.balance.targets import aims_of, targets
from black_angel.lab.work.workers import Workers


def balance(
    pack: PackFile = None,
    bot: Annotated[str, typer.Option(help="The bot in every seat.")] = "normal",
    games: Annotated[
        int, typer.Option(min=1, help="At each player count. Each of Hal's levels gets half.")
    ] = 400,
    seed: Seed = 0,
    advanced: Advanced = False,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The report.")] = Path("balance.html"),
    faults: Faults = FAULTS,
    jobs: Jobs = None,
    ray: Ray = None,
    as_json: AsJson = False,
) -> None:
    """Measure a pack's balance with bots, and write a report."""
    with playing(out):
        survey = Survey(pack_from(pack), bot, games, seed, advanced)
        with Workers(jobs, ray, [bot]) as workers, progress_bar("Games", survey.games) as show:
            _try_writing(out)
            for played, outcome in enumerate(survey.run(workers), 1):
                if outcome.faults:
                    FaultLog(faults).add(outcome.faults[0])
                    fail("a bot that forfeits games cannot measure a pack")
                show(played)
        data = survey.data()
        data["targets"] = targets(data)
        out.write_text(report(data), "utf-8")
    met = sum(target["met"] for target in data["targets"])
    messages.print(f"{met} of {len(data['targets'])} targets are met. The report is {out}")
    aims = aims_of(data)
    if read_entry(bot).name != aims.bot:
        messages.print(f"The {aims.pack} pack's targets were set for --bot {aims.bot}")
    if as_json:
        print(json.dumps(data, indent=2))


def _try_writing(path: Path) -> None:
    """Raises OSError now, before the games, if the report cannot be written. It leaves no file."""
    is_new = not path.exists()
    path.open("a").close()
    if is_new:
        path.unlink()
