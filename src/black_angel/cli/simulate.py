"""`black-angel simulate`"""

import json
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from black_angel.cli.console import fail, progress_bar
from black_angel.cli.options import Advanced, AsJson, Jobs, PackFile
from black_angel.content.loading import load_pack
from black_angel.lab.intervals import Mean, wilson
from black_angel.lab.tournament import Standings, Tournament, play_games
from black_angel.lab.workers import Workers, all_cores


def simulate(
    bots: Annotated[
        str, typer.Option(help="One to four, with commas between. A single bot faces Hal.")
    ] = "normal,normal,normal,normal",
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: int = 0,
    advanced: Advanced = False,
    hal_start: Annotated[int | None, typer.Option(help="5, 10 (the default), 15 or 20.")] = None,
    pack: PackFile = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Play a tournament of bots, with seats rotated."""
    try:
        names = tuple(name.strip() for name in bots.split(","))
        source = None if pack is None else load_pack(pack).source
        tournament = Tournament(names, games, seed, advanced, hal_start, source)
        tournament.check()
    except ValueError as error:
        fail(error)
    standings = Standings(tournament)
    with Workers(min(jobs or all_cores(), games)) as workers, progress_bar("Games", games) as show:
        for outcome in play_games(tournament, workers):
            standings.add(outcome)
            show(standings.games)
    if as_json:
        print(json.dumps(standings.as_json(), indent=2))
    else:
        _print(standings)


def _score(score: Mean) -> tuple[str, str]:
    interval = score.interval()
    return f"{score.mean:.1f}", "{:.1f} to {:.1f}".format(*interval) if interval else ""


def _print(standings: Standings) -> None:
    games = standings.games
    table = Table(
        "Bot", "Wins", "95% interval", "Mean VP", "95% interval", box=None, pad_edge=False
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
    console.print(f"\n{games} games: {endings['spes']} reached Spes, {endings['ravagers']} did not")
    if not standings.hal:
        by_place = ", ".join(f"{wins / games:.1%}" for wins in standings.wins_by_place)
        console.print(f"Wins by turn order: {by_place}")
