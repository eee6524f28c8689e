"""Steps a second of our PettingZoo environment beside its own chess, in alternating slices."""

import sys
import time
from collections.abc import Iterator
from inspect import isbuiltin
from itertools import count
from random import Random
from statistics import median
from typing import Any

import typer
from pettingzoo.classic.chess import chess

from benchmarks.speed import print_table
from black_angel.engine.rules import flow
from black_angel.lab.pettingzoo import env

MODES = ((1, False), (2, False), (4, False), (4, True))


def steps(environment: Any) -> Iterator[None]:
    """Plays random games through the standard loop, and yields at each move.

    Resets are timed, but not counted.
    """
    random = Random(1)
    for seed in count():
        environment.reset(seed=seed)
        for _ in environment.agent_iter():
            observation, _, terminated, truncated, _ = environment.last()
            if terminated or truncated:
                environment.step(None)
            else:
                legal = observation["action_mask"].view(bool).nonzero()[0]
                environment.step(random.choice(legal))
                yield


def rate(stepping: Iterator[None], seconds: float) -> float:
    start = time.perf_counter()
    taken = 0
    while (spent := time.perf_counter() - start) < seconds:
        next(stepping)
        taken += 1
    return taken / spent


def main(rounds: int = 15, seconds: float = 0.5) -> None:
    entries = {"PettingZoo's chess": steps(chess.env())}
    for players, advanced in MODES:
        entries[f"`env({players}, {advanced=})`"] = steps(env(players, advanced))
    rates: dict[str, list[float]] = {label: [] for label in entries}
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", file=sys.stderr)
        for label, stepping in entries.items():
            rates[label].append(rate(stepping, seconds))
    rival = next(iter(rates.values()))
    build = "Compiled" if isbuiltin(flow.play) else "Pure Python"
    print_table(
        f"{build} | Steps a second | To chess",
        [
            [
                label,
                f"{median(own):,.0f}",
                f"{median(a / b for a, b in zip(own, rival, strict=True)):.1f}x",
            ]
            for label, own in rates.items()
        ],
    )


if __name__ == "__main__":
    typer.run(main)
