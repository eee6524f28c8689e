"""Fits the forecast of winning chances to seeded bot games, and checks it on other games.

It rewrites coach/data/chances.json. check_chances.py checks the whole chart, with its playouts.
Use the compiled build.
"""

import json
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import typer
from numpy.typing import NDArray

from black_angel import Game
from black_angel.bots.roster import bot_from_entry
from black_angel.coach.chances import MEASURES, chances, kind_of, measures
from black_angel.coach.review import stops_of
from black_angel.engine.rules.setup import HAL_STARTS
from black_angel.lab.work.resuming import kept
from black_angel.lab.work.workers import Workers

WEIGHTS = Path(__file__).parent.parent / "src/black_angel/coach/data/chances.json"
# Players of uneven strength, as at a real table.
BOTS = {"easy": 2, "normal": 4, "expert@0": 1, "master@0": 2}
NEWTON_STEPS = 12

Floats = NDArray[np.float64]


class Observed(NamedTuple):
    """One game: its measures by turn and player, and each player's share of the win."""

    kind: str
    turns: Floats
    won: Floats


def observe(folder: Path | None, number: int) -> Observed:
    kind, turns, won = kept(folder, str(number), partial(play, number))
    return Observed(kind, np.array(turns), np.array(won))


def play(number: int) -> tuple[str, list[list[list[float]]], list[float]]:
    rng = Random(f"chances {number}")
    players = number % 4 + 1
    game = Game.new(players, f"chances {number}", rng.random() < 0.5, rng.choice(HAL_STARTS))
    entries = rng.choices(list(BOTS), list(BOTS.values()), k=players)
    bots = [bot_from_entry(entry, f"{number} {seat}") for seat, entry in enumerate(entries)]
    while (seat := game.current_seat) is not None:
        game.play(bots[seat].choose(game))
    turns = [measures(now) for _, now in stops_of(game) if not now.is_over]
    return kind_of(players), turns, chances(game)


def softmax(strengths: Floats) -> Floats:
    raised = np.exp(strengths - strengths.max(axis=-1, keepdims=True))
    shares: Floats = raised / raised.sum(axis=-1, keepdims=True)
    return shares


def fit(games: list[Observed]) -> Floats:
    """Returns the weights of maximum likelihood.

    A ridge penalty settles the measures that are the same for every player.
    """
    weights = np.zeros(MEASURES)
    for _ in range(NEWTON_STEPS):
        slope, curve = -weights, np.eye(MEASURES)
        for _, turns, won in games:
            shares = softmax(turns @ weights)
            apart = turns - np.einsum("tp,tpm->tm", shares, turns)[:, None]
            slope = slope + np.einsum("tp,tpm->m", won - shares, turns)
            curve += np.einsum("tp,tpm,tpn->mn", shares, apart, apart)
        weights = weights + np.linalg.solve(curve, slope)
    return weights


def report(games: list[Observed], weights: dict[str, Floats]) -> None:
    given = np.concatenate([softmax(turns @ weights[kind]).ravel() for kind, turns, _ in games])
    won = np.concatenate([np.tile(game.won, len(game.turns)) for game in games])
    even = np.concatenate([np.full(turns[..., 0].size, 1 / len(won)) for _, turns, won in games])
    print("| Chance given | Forecasts | Their mean | Won |\n|---|---|---|---|")
    error = 0.0
    for low, high in pairwise(range(0, 101, 10)):
        band = np.minimum(given * 100 // 10 * 10, 90) == low
        said, came = given[band].mean(), won[band].mean()
        error += band.mean() * abs(said - came)
        print(f"| {low} to {high}% | {band.sum():,} | {said:.1%} | {came:.1%} |")
    print(f"\nMean calibration error: {error:.1%}, over {len(given):,} forecasts")
    print(f"Brier score: {np.mean((given - won) ** 2):.3f}", end=", ")
    print(f"against {np.mean((even - won) ** 2):.3f} for even chances")


def calibrate(fitted: list[Observed], held_out: list[Observed]) -> None:
    kinds = sorted({game.kind for game in fitted})
    weights = {kind: fit([g for g in fitted if g.kind == kind]).round(3) + 0 for kind in kinds}
    text = json.dumps({kind: weights[kind].tolist() for kind in kinds}, indent=2)
    WEIGHTS.write_text(f"{text}\n", "utf-8")
    report(held_out, weights)


def main(
    games: int = 700, held_out: int = 300, jobs: int | None = None, keep: Path | None = None
) -> None:
    """A run resumes from the files in the folder `keep`."""
    with Workers(jobs) as workers:
        observed = list(workers.map(partial(observe, keep), range(games + held_out)))
    calibrate(observed[:games], observed[games:])


if __name__ == "__main__":
    typer.run(main)
