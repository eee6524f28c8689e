"""`black-angel league`"""

import json
from contextlib import nullcontext
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from black_angel.cli.console import counted, messages, playing, progress_bar
from black_angel.cli.faults import FaultLog
from black_angel.cli.options import (
    FAULTS,
    Advanced,
    AsJson,
    Faults,
    HalStart,
    Jobs,
    PackFile,
    Ray,
    Seed,
)
from black_angel.engine.arguments import pack_from
from black_angel.lab.leagues.journal import Journal
from black_angel.lab.leagues.league import League, Result, play_fixture
from black_angel.lab.tournaments.match import Fault
from black_angel.lab.work.pools import one_thread_each
from black_angel.lab.work.workers import Workers


class _FaultsByGame(FaultLog):
    """Gives each game a folder, since the games of a deal share the seed that names their files."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._root = folder

    def add(self, fault: Fault) -> None:
        self._folder = self._root / f"game-{fault.game}"
        super().add(fault)


def league(
    bots: Annotated[
        str,
        typer.Option(
            help="Any number, with commas between: ours by name, or your own as module:Class. "
            "The first is rated 0."
        ),
    ],
    players: Annotated[
        int, typer.Option(min=1, max=4, help="At each table. With 1, each bot faces Hal.")
    ] = 2,
    deals: Annotated[
        int, typer.Option(min=1, help="How many. Each is played once in each seating.")
    ] = 100,
    seed: Seed = 0,
    advanced: Advanced = False,
    hal_start: HalStart = None,
    pack: PackFile = None,
    folder: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Keep the results there. The same command resumes."),
    ] = None,
    faults: Faults = FAULTS,
    jobs: Jobs = None,
    ray: Ray = None,
    as_json: AsJson = False,
) -> None:
    """Rate bots, by a round robin on paired deals."""
    one_thread_each()
    # Imported here, as they need NumPy.
    from black_angel.cli.league_tables import print_report
    from black_angel.lab.leagues.report import report_on

    log = _FaultsByGame(faults)
    with playing(folder):
        entries = tuple(name.strip() for name in bots.split(","))
        source = None if pack is None else pack_from(pack).source
        plan = League(entries, players, deals, seed, advanced, hal_start, source)
        plan.check()
        journal = None if folder is None else Journal(folder, plan)
        results = _play(plan, journal, Workers(jobs, ray, plan.bots), log)
    report = report_on(plan, results)
    if as_json:
        print(json.dumps({**asdict(report), "faults": log.reports}, indent=2))
    else:
        print_report(report)


def _play(
    plan: League, journal: Journal | None, workers: Workers, log: FaultLog
) -> dict[int, Result]:
    results = journal.results() if journal else {}
    if results:
        messages.print(f"Resuming after {counted(len(results), 'game', 'games')}")
    if len(results) == plan.games:
        return results
    unplayed = (plan.fixture(number) for number in range(plan.games) if number not in results)
    with workers, journal or nullcontext(), progress_bar("Games", plan.games, len(results)) as show:
        for number, result, faults in workers.map(play_fixture, unplayed):
            results[number] = result
            if journal:
                journal.add(number, result)
            for fault in faults:
                entry = plan.entry_at(plan.fixture(number).seating, fault.bot)
                log.add(replace(fault, bot=entry, game=number))
            show(len(results))
    return results
