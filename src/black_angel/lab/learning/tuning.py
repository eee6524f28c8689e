"""Tunes the hand evaluation by self-play, with an evolution strategy.

Each seat plays with its own random change to the weights. The deal is then played again with the
changes reversed, and the weights move toward the changes that won by more.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from black_angel.bots.evaluation.weights import Weights
from black_angel.bots.planning_bot import PlanningBot
from black_angel.bots.search.planner import Breadth
from black_angel.content.loading import pack_from_source
from black_angel.content.pack import Pack
from black_angel.engine.chance import key_of
from black_angel.game import Game
from black_angel.lab.learning.files import replace_file
from black_angel.lab.work.workers import Workers

Vector = NDArray[np.float64]

# Players, and whether the variant is on.
MODES = (
    (2, False),
    (4, False),
    (3, False),
    (2, True),
    (4, False),
    (2, False),
    (4, True),
    (1, False),
)
DEALS_A_ROUND = 32
# A weight is tried, and moved, in proportion to its size, but never as if it were below this.
SMALLEST_SCALE = 0.04
SPREAD = 0.35
BREADTH = Breadth(openings=1, width=1)


@dataclass(frozen=True)
class Deal:
    seed: str
    advanced: bool
    pack: str
    names: list[str]
    centre: Vector
    changes: Vector  # a row for each seat


@dataclass(frozen=True)
class Round:
    number: int
    mean_score: float


def _play(deal: Deal) -> tuple[Vector, float]:
    """Plays a deal with each seat's change of weights, and again with the reverse.

    Returns the difference that this made to each seat's margin, and the mean score.
    """
    seats = len(deal.changes)
    difference = np.zeros(seats)
    mean_score = 0.0
    for sign in (1, -1):
        bots = [
            PlanningBot(
                key_of(deal.seed), _weights(deal.names, deal.centre + sign * change), BREADTH
            )
            for change in deal.changes
        ]
        game = Game.new(seats, deal.seed, deal.advanced, pack=pack_from_source(deal.pack))
        while (seat := game.current_seat) is not None:
            game.play(bots[seat].choose(game))
        scores = np.array(game.scores(), dtype=np.float64)
        margins = scores - (scores.sum() - scores) / (len(scores) - 1)
        difference += sign * margins[:seats]
        mean_score += scores[:seats].mean() / 2
    return difference, mean_score


def _weights(names: list[str], vector: Vector) -> Weights:
    return Weights(dict(zip(names, np.maximum(vector, 0.001).tolist(), strict=True)))


def tune(
    path: Path, pack: Pack, rounds: int, step: float, seed: int, workers: Workers
) -> Iterator[Round]:
    """Improves the weights in a JSON file, and rewrites it after each round.

    The step shrinks to nothing over the rounds. A run that was interrupted loses one round at
    most: start another on the same file, with a new seed.
    """
    values = json.loads(path.read_text("utf-8"))
    names = list(values)
    centre = np.array([values[name] for name in names], dtype=np.float64)
    for number in range(rounds):
        scale = np.maximum(centre, SMALLEST_SCALE)
        random = np.random.default_rng([seed, number])
        modes = [MODES[n % len(MODES)] for n in range(DEALS_A_ROUND)]
        noises = [random.standard_normal((seats, len(names))) for seats, _ in modes]
        deals = [
            Deal(
                f"tuning {seed} {number} {n}",
                modes[n][1],
                pack.source,
                names,
                centre,
                noise * scale * SPREAD,
            )
            for n, noise in enumerate(noises)
        ]
        results = list(workers.map(_play, deals))
        differences = np.concatenate([difference for difference, _ in results])
        # In standard errors, so that the step means the same whatever the scores' spread.
        slope = differences @ np.concatenate(noises) / np.linalg.norm(differences)
        centre = np.maximum(centre + step * (1 - number / rounds) * slope * scale, 0.001)
        rounded = dict(zip(names, centre.round(3).tolist(), strict=True))
        replace_file(path, f"{json.dumps(rounded, indent=2)}\n".encode())
        yield Round(number + 1, float(np.mean([score for _, score in results])))
