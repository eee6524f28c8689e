"""Checks the review's winning chances on seeded bot games that they were not fitted to.

Near the end, the chart is compared with the rate at which bots win when the position is played
out on other deals, by code that the chart does not share. At every stop it is compared with how
the game really ended. Use the compiled build.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import typer

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.bots.roster import bot_from_entry
from black_angel.coach.chances import chances, forecast
from black_angel.coach.review import stops_of
from black_angel.engine.rules.setup import HAL_STARTS
from black_angel.lab.work.resuming import kept
from black_angel.lab.work.workers import Workers

# Players of uneven strength, as at a real table.
BOTS = {"easy": 2, "normal": 4, "expert@0": 1, "master@0": 2}
DEALS = 30
FAR_OFF = 0.3
# The most turns left in each row of the last table.
HORIZONS = (1, 2, 3, 5, 8, 16, 1000)


class Stop(NamedTuple):
    """The chances that the chart gave, and those of the fitted weights alone, against the truth."""

    players: int
    ending: str
    turns_left: int
    viewer: int | None
    chart: list[float]
    forecast: list[float]
    truth: list[float]


def played(players: int, number: int) -> Game:
    seed = f"checked {players} {number}"
    rng = Random(seed)
    game = Game.new(players, seed, rng.random() < 0.5, rng.choice(HAL_STARTS))
    entries = rng.choices(list(BOTS), list(BOTS.values()), k=players)
    bots = [bot_from_entry(entry, f"{seed} {seat}") for seat, entry in enumerate(entries)]
    while (seat := game.current_seat) is not None:
        game.play(bots[seat].choose(game))
    return game


def shares(game: Game) -> list[float]:
    winners = game.winners() or [game.players]
    return [(seat in winners) / len(winners) for seat in range(len(game.scores()))]


def played_out_rate(game: Game, viewer: int | None) -> list[float]:
    """Returns each player's rate of wins, with `master@0` in every seat."""
    results = []
    for deal in range(DEALS):
        trial, bot = game.sample(viewer, f"reference {deal}"), make_bot("master", deal, budget=0)
        while not trial.is_over:
            trial.play(bot.choose(trial))
        results.append(shares(trial))
    return [fmean(column) for column in zip(*results, strict=True)]


def check_game(folder: Path | None, task: tuple[int, int]) -> tuple[list[Stop], list[Stop]]:
    """Returns some last stops against their played-out rates, and every stop against the result."""
    players, number = task
    game = played(players, number)
    stops = [now for _, now in stops_of(game)][:-1]
    # The viewer goes round the seats and the spectator. A solo game is always its player's.
    viewer = [*range(players), None][number % (players + 1)] if players > 1 else 0

    def stop(left: int, viewer: int | None, truth: Callable[[Game, int | None], Any]) -> Stop:
        now = stops[-left]

        def keep(name: str, work: Callable[[Game, int | None], Any]) -> Any:
            return kept(
                folder, f"{name}-{players}-{number}-{left}-{viewer}", partial(work, now, viewer)
            )

        return Stop(
            players,
            str(game.ending),
            left,
            viewer,
            keep("chart", chances),
            forecast(now, viewer),
            keep("rate", truth) if truth is played_out_rate else truth(now, viewer),
        )

    rated = [(1, viewer)]
    if players == 1 and number % 4 == 0:
        rated.append((1, None))
    if earlier := [left for left in range(2, len(stops)) if stops[-left].ending]:
        rated.append((Random(number).choice(earlier), viewer))
    return (
        [stop(left, whose, played_out_rate) for left, whose in rated],
        [stop(left, viewer, lambda *_: shares(game)) for left in range(1, len(stops) + 1)],
    )


def gap(given: Sequence[float], truth: Sequence[float]) -> float:
    return max(abs(chance - share) for chance, share in zip(given, truth, strict=True))


def report_rates(stops: list[Stop]) -> None:
    groups: dict[tuple[str, str], list[Stop]] = defaultdict(list)
    for stop in sorted(stops, key=lambda stop: (stop.players, stop.turns_left)):
        who = f"{stop.players}, spectator" if stop.players == 1 and stop.viewer is None else ""
        groups[who or str(stop.players), "1" if stop.turns_left == 1 else "2 or more"].append(stop)
    for ending in ("spes", "ravagers"):
        groups[f"Any, ending by {ending}", "Any"] = [s for s in stops if s.ending == ending]
    print("| Players | Turns left | Positions | Mean gap | Over 30 points | Weights alone |")
    print("|---" * 6 + "|")
    for (players, left), group in groups.items():
        if gaps := [gap(stop.chart, stop.truth) for stop in group]:
            far = sum(each > FAR_OFF for each in gaps)
            alone = sum(gap(stop.forecast, stop.truth) > FAR_OFF for stop in group)
            print(
                f"| {players} | {left} | {len(gaps)} | {100 * fmean(gaps):.1f} | {far} | {alone} |"
            )


def brier(given: Sequence[float], truth: Sequence[float]) -> float:
    return fmean((chance - share) ** 2 for chance, share in zip(given, truth, strict=True))


def report_results(stops: list[Stop]) -> None:
    print("| Turns left | Stops | Favourite's chance | Favourite won | Brier | Weights alone |")
    print("|---" * 6 + "|")
    fewest = 1
    for most in HORIZONS:
        if group := [stop for stop in stops if fewest <= stop.turns_left <= most]:
            longest = max(stop.turns_left for stop in group)
            cells = [
                str(fewest) if fewest == longest else f"{fewest} to {longest}",
                f"{len(group):,}",
                f"{fmean(max(stop.chart) for stop in group):.1%}",
                f"{fmean(stop.truth[stop.chart.index(max(stop.chart))] for stop in group):.1%}",
                f"{fmean(brier(stop.chart, stop.truth) for stop in group):.3f}",
                f"{fmean(brier(stop.forecast, stop.truth) for stop in group):.3f}",
            ]
            print(f"| {' | '.join(cells)} |")
        fewest = most + 1


def main(
    solo: int = 120, others: int = 30, jobs: int | None = None, keep: Path | None = None
) -> None:
    """Checks `solo` games against Hal, and `others` games each of two, three and four players.

    A run resumes from the files in the folder `keep`. Delete its chart-* files after changing the
    chart.
    """
    tasks = [(1, number) for number in range(solo)]
    tasks += [(players, number) for number in range(others) for players in (2, 3, 4)]
    with Workers(jobs) as workers:
        checked = list(workers.map(partial(check_game, keep), tasks))
    report_rates([stop for rated, _ in checked for stop in rated])
    print()
    report_results([stop for _, every in checked for stop in every])


if __name__ == "__main__":
    typer.run(main)
