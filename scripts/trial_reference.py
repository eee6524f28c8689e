"""Measures the standard pack as a trial would, for trials of other packs to be compared with."""

import hashlib
import json
from pathlib import Path
from typing import get_args

from black_angel.content.loading import standard_pack
from black_angel.table.trial.games import SOURCES, play_next
from black_angel.table.trial.reference import Reference
from black_angel.table.trial.report import MEASURES
from black_angel.table.trial.schemas import Occasion, Paid, Tally

GAMES = 1200
TARGET = Path(__file__).parents[1] / "src/black_angel/table/trial/standard.json"


def digest_of(tally: Tally) -> str:
    return hashlib.sha256(json.dumps(tally.sums, sort_keys=True).encode()).hexdigest()[:16]


def measure() -> Reference:
    tally, first_games = Tally(games=0), ""
    while tally.games < GAMES:
        play_next(standard_pack(), tally)
        if tally.games == 4:
            first_games = digest_of(tally)

    def most(paid: str) -> float:
        return max(tally.mean(name).mean for name in tally.sums if name.startswith(paid))

    payments = [f"{what} {occasion}" for what in get_args(Paid) for occasion in get_args(Occasion)]
    return Reference(
        games=GAMES,
        first_games=first_games,
        means={name: round(tally.mean(name).mean, 3) for name in MEASURES + SOURCES},
        most={paid: round(most(paid), 1) for paid in payments},
    )


if __name__ == "__main__":
    TARGET.write_text(json.dumps(measure(), indent=2) + "\n", "utf-8")
