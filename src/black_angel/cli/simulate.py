"""`black-angel simulate`"""

import json
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Column, Table

from black_angel.cli.console import counted, playing, progress_bar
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
from black_angel.content.loading import pack_file_bytes, parse_pack, standard_text
from black_angel.content.toml_reader import decode
from black_angel.intervals import Mean, wilson
from black_angel.lab.tournaments.match import Outcome, play_game
from black_angel.lab.tournaments.records import Recorder, record_game
from black_angel.lab.tournaments.standings import Standings
from black_angel.lab.tournaments.tournament import Tournament
from black_angel.lab.work.workers import Workers


def simulate(
    bots: Annotated[
        str,
        typer.Option(
            help="One to four, with commas between: ours by name, or your own as module:Class. "
            "A single bot faces Hal."
        ),
    ] = "normal,normal,normal,normal",
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 100,
    seed: Seed = 0,
    first_game: Annotated[
        int, typer.Option(min=0, help="The number to start from, to repeat a game or add more.")
    ] = 0,
    advanced: Advanced = False,
    hal_start: HalStart = None,
    pack: PackFile = None,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write every game and move there, as CSV.")
    ] = None,
    faults: Faults = FAULTS,
    jobs: Jobs = None,
    ray: Ray = None,
    as_json: AsJson = False,
) -> None:
    """Play a tournament of bots, with seats rotated."""
    log = FaultLog(faults)
    with playing(record):
        names = tuple(name.strip() for name in bots.split(","))
        # Read only once, as it may be a pipe.
        pack_file = standard_text().encode() if pack is None else pack_file_bytes(pack)
        source = None if pack is None else parse_pack(decode(pack_file)).source
        tournament = Tournament(names, games, seed, advanced, hal_start, source)
        tournament.check()
        standings = Standings(tournament)
        recorder = None if record is None else Recorder(record, tournament, pack_file)
        # A single game is played in this process, where a debugger can reach it.
        workers = Workers(1 if games == 1 and ray is None else jobs, ray, names)
        with workers, recorder or nullcontext(), progress_bar("Games", games) as show:
            for outcome in _outcomes(tournament, first_game, workers, recorder):
                standings.add(outcome)
                for fault in outcome.faults:
                    log.add(fault)
                show(standings.games)
    if as_json:
        print(json.dumps({**standings.as_json(), "faults": log.reports}, indent=2))
    else:
        _print(standings)


def _outcomes(
    tournament: Tournament, first: int, workers: Workers, recorder: Recorder | None
) -> Iterator[Outcome]:
    numbers = range(first, first + tournament.games)
    if recorder is None:
        return workers.map(partial(play_game, tournament), numbers)
    return map(recorder.add, workers.map(partial(record_game, tournament), numbers))


def _score(score: Mean) -> tuple[str, str]:
    interval = score.interval()
    return f"{score.mean:.1f}", "{:.1f} to {:.1f}".format(*interval) if interval else ""


def _print(standings: Standings) -> None:
    games = standings.games
    table = Table(
        Column("Bot", overflow="fold"),
        "Wins",
        "95% interval",
        "Mean VP",
        "95% interval",
        box=None,
        pad_edge=False,
    )
    rows = list(zip(standings.names, standings.wins, strict=True))
    if standings.hal:
        rows.append(("Hal", games - standings.wins[0]))
    for (name, wins), score in zip(rows, standings.scores, strict=True):
        interval = "{:.1%} to {:.1%}".format(*wilson(wins, games))
        table.add_row(name, f"{wins / games:.1%}", interval, *_score(score))
    console = Console(markup=False, highlight=False)
    console.print(table)
    endings = standings.endings
    played = counted(games, "game", "games")
    console.print(f"\n{played}: {endings['spes']} reached Spes, {endings['ravagers']} did not")
    if not standings.hal:
        by_place = ", ".join(f"{wins / games:.1%}" for wins in standings.wins_by_place)
        console.print(f"Wins by turn order: {by_place}")
    for name, forfeits in zip(standings.names, standings.forfeits, strict=True):
        if forfeits:
            console.print(f"{name} forfeited {counted(forfeits, 'game', 'games')}")
