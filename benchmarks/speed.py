"""The engine's speed beside Catanatron's and OpenSpiel's, in alternating slices of one run."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import typer

from black_angel import Game
from black_angel.bots import make_bot

ROOT = Path(__file__).resolve().parents[1]
RECORDED_GAMES = 50


class Contender:
    def __init__(self, recorded: str, *arguments: str) -> None:
        environment = dict(os.environ)
        if "pure" in arguments:
            environment["PYTHONPATH"] = str(ROOT / "src")
        self.process = subprocess.Popen(
            [sys.executable, str(ROOT / "benchmarks" / "contenders.py"), *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=environment,
        )
        self.bytes_a_copy = json.loads(self.ask(recorded))

    def ask(self, line: str) -> str:
        assert self.process.stdin is not None
        assert self.process.stdout is not None
        print(line, file=self.process.stdin, flush=True)
        return self.process.stdout.readline() or sys.exit("a contender has stopped")


@dataclass
class Entry:
    label: str
    contender: Contender
    job: str
    rates: list[float] = field(default_factory=list)
    count: int = 0
    games: int = 0

    def run(self, seconds: float) -> None:
        count, games, spent = json.loads(self.contender.ask(f"{self.job} {seconds}"))
        self.rates.append(count / spent)
        self.count += count
        self.games += games

    def against(self, other: "Entry") -> str:
        """Returns the median of the ratios within each round, which a slow spell upsets least."""
        return f"{median(a / b for a, b in zip(self.rates, other.rates, strict=True)):.1f}x"


def record(seed: int) -> list[int]:
    game, bot = Game.new(players=4, seed=seed), make_bot("normal", seed)
    places = []
    while not game.is_over:
        move = bot.choose(game)
        places.append(game.legal_moves().index(move))
        game.play(move)
    return places


def print_table(heading: str, rows: list[list[str]]) -> None:
    print(f"\n| {heading} |\n{'|---' * len(rows[0])}|")
    for row in rows:
        print(f"| {' | '.join(row)} |")


def main(rounds: int = 15, seconds: float = 0.5) -> None:
    recorded = json.dumps([record(seed) for seed in range(RECORDED_GAMES)])
    compiled = Contender(recorded, "black-angel", "compiled")
    pure = Contender(recorded, "black-angel", "pure")
    catanatron = Contender(recorded, "catanatron")
    rivals = [
        Entry("Catanatron", catanatron, "random"),
        Entry("OpenSpiel backgammon", Contender(recorded, "open-spiel", "backgammon"), "random"),
        Entry("OpenSpiel hanabi", Contender(recorded, "open-spiel", "hanabi"), "random"),
    ]
    playing = [
        Entry("Compiled, random games", compiled, "random"),
        Entry("Compiled, `normal`'s games", compiled, "replay"),
        Entry("Pure Python, random games", pure, "random"),
        Entry("Pure Python, `normal`'s games", pure, "replay"),
        *rivals,
    ]
    copying = [
        Entry("Compiled", compiled, "copy"),
        Entry("Pure Python", pure, "copy"),
        Entry("Catanatron", catanatron, "copy"),
    ]
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", file=sys.stderr)
        for entry in playing + copying:
            entry.run(seconds)
    print_table(
        "Engine | Decisions a second | Games a second | Decisions a game "
        "| To Catanatron | To backgammon | To hanabi",
        [
            [
                entry.label,
                f"{median(entry.rates):,.0f}",
                f"{median(entry.rates) * entry.games / entry.count:,.0f}",
                f"{entry.count / entry.games:,.0f}",
                *(entry.against(rival) for rival in rivals),
            ]
            for entry in playing
        ],
    )
    print_table(
        "Mid-game `copy()` | Microseconds | Speed to Catanatron's | Bytes",
        [
            [
                entry.label,
                f"{1e6 / median(entry.rates):.2f}",
                entry.against(copying[-1]),
                f"{entry.contender.bytes_a_copy:,}",
            ]
            for entry in copying
        ],
    )


if __name__ == "__main__":
    typer.run(main)
