"""Trains `expert`'s network: first on `normal`'s games, then on its own."""

import io
import json
import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from black_angel.bots.evaluation.features import PARTS, QUARTERS
from black_angel.bots.evaluation.network import Network, load_arrays
from black_angel.bots.network_bot import NetworkBot
from black_angel.bots.planning_bot import PlanningBot
from black_angel.bots.roster import normal_weights
from black_angel.bots.search.planner import Breadth
from black_angel.bots.self_play import play_out
from black_angel.content.loading import pack_from_source
from black_angel.engine.chance import key_of
from black_angel.engine.rules.setup import STANDARD_HAL, set_up
from black_angel.lab.learning.files import replace_file
from black_angel.lab.learning.learner import BATCH, Experience, Learner
from black_angel.lab.work.workers import Workers

CHECKPOINT = "checkpoint.npz"
GAMES_A_ROUND = 400
GAMES_A_TASK = 4
# Players, and whether the variant is on.
MODES = (
    (2, False), (4, False), (1, False), (2, False), (3, False),
    (2, True), (4, False), (1, False), (2, False), (4, True),
    (2, False), (4, False), (1, True), (2, False), (3, True),
    (2, False), (4, False), (1, False), (2, True), (3, False),
)  # fmt: skip
# The share of the rounds that `normal` plays, and how many of the last rounds are learned from.
NORMAL_SHARE = 0.08
WINDOW = 20
TRACE = 0.6
# Each round's positions are drawn about so often, while they are in the window.
REUSE = 16
FIRST_RATE = 1e-3
LAST_RATE = 1e-4
# A seat explores with a taste of its own for each part of the evaluation, kept for a whole game.
TASTE = 0.15
NOISE_VP = 0.3
BREADTH = Breadth(3, 1, 2)
SHORTLIST = 60


@dataclass(frozen=True)
class RunOptions:
    """What a run is. One is resumed only with the same course. `pack` is a pack's source."""

    games: int
    seed: int
    pack: str

    @property
    def rounds(self) -> int:
        return math.ceil(self.games / GAMES_A_ROUND)

    def numbers(self, round: int) -> range:
        return range(round * GAMES_A_ROUND, min(self.games, (round + 1) * GAMES_A_ROUND))


@dataclass(frozen=True)
class Report:
    games: int
    error: float
    mean_score: float


def _explorer(network: Network, seed: str) -> PlanningBot:
    key = key_of(seed)
    random = np.random.default_rng(list(key))
    first = network.first.copy()
    first[:PARTS, -1] += random.normal(0, TASTE, PARTS) / QUARTERS
    tasteful = Network(first, network.bias, network.second)

    def predict(rows: list[bytes]) -> list[float]:
        noisy: list[float] = (tasteful(rows) + random.normal(0, NOISE_VP, len(rows))).tolist()
        return noisy

    return NetworkBot(key, normal_weights(), BREADTH, SHORTLIST, predict)


def _play(
    options: RunOptions, network: Network | None, numbers: range
) -> tuple[Experience, list[int]]:
    trajectories = []
    scores = []
    for number in numbers:
        seats, advanced = MODES[number % len(MODES)]
        seed = f"training {options.seed} {number}"
        hal_start = STANDARD_HAL if seats == 1 else 0
        state = set_up(
            pack_from_source(options.pack), seats, advanced, hal_start, key_of(seed), None
        )
        bots = [
            PlanningBot(key_of(f"{seed} {seat}"), normal_weights(), BREADTH)
            if network is None
            else _explorer(network, f"{seed} {seat}")
            for seat in range(seats)
        ]
        trajectories += play_out(state, bots)
        scores += [player.vp for player in state.players[:seats]]
    return Experience.of(trajectories), scores


class Training:
    """A run in its folder, which holds all that is needed to take it up after any round."""

    def __init__(self, options: RunOptions, folder: Path) -> None:
        self.options = options
        self.folder = folder
        self.weights = folder / "expert.npz"
        self.round = 0
        self.learner: Learner | None = None
        self.window: list[Experience] = []
        if (folder / CHECKPOINT).exists():
            self._resume()

    @property
    def games_played(self) -> int:
        return min(self.options.games, self.round * GAMES_A_ROUND)

    def _games_file(self, round: int) -> Path:
        return self.folder / f"games-{round}.npz"

    def run(self, workers: Workers) -> Iterator[Report]:
        options = self.options
        while self.round < options.rounds:
            own_games = self.learner is not None and self.round >= NORMAL_SHARE * options.rounds
            network = self.learner.network() if self.learner and own_games else None
            numbers = options.numbers(self.round)
            tasks = [numbers[n : n + GAMES_A_TASK] for n in range(0, len(numbers), GAMES_A_TASK)]
            results = list(workers.map(partial(_play, options, network), tasks))
            self.window = [*self.window, Experience.joined([part for part, _ in results])][-WINDOW:]
            error = self._learn()
            self._store()
            scores = [score for _, some in results for score in some]
            yield Report(self.games_played, error, sum(scores) / len(scores))

    def _learn(self) -> float:
        random = np.random.default_rng(list(key_of(f"learning {self.options.seed} {self.round}")))
        experience = Experience.joined(self.window)
        if self.learner is None:
            self.learner = Learner.starting(experience.features, random)
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (self.round / self.options.rounds)
        steps = max(1, REUSE * len(self.window[-1].gains) // BATCH)
        targets = experience.returns(self.learner.network(), TRACE)
        return self.learner.fit(experience.features, targets, steps, rate, random)

    def _store(self) -> None:
        """Stores the run. The checkpoint is written last, so it never names a missing file."""
        assert self.learner is not None
        save_arrays(self._games_file(self.round), vars(self.window[-1]))
        replace_file(self.weights, self.learner.network().to_bytes())
        self.round += 1
        write_checkpoint(self.folder, self.learner.arrays, self.options, "expert", self.round)
        self._games_file(self.round - WINDOW - 1).unlink(missing_ok=True)

    def _resume(self) -> None:
        arrays, self.round = read_checkpoint(self.folder, self.options, "expert")
        self.learner = Learner(arrays)
        rounds = range(max(0, self.round - WINDOW), self.round)
        self.window = [Experience(**load_arrays(self._games_file(round))) for round in rounds]


def write_checkpoint(
    folder: Path, arrays: dict[str, Any], options: RunOptions, bot: str, rounds: int
) -> None:
    # A checkpoint that names no bot is `expert`'s.
    course = asdict(options) if bot == "expert" else {"bot": bot, **asdict(options)}
    save_arrays(folder / CHECKPOINT, {**arrays, "place": np.array(json.dumps([course, rounds]))})


def read_checkpoint(folder: Path, options: RunOptions, bot: str) -> tuple[dict[str, Any], int]:
    """Returns a learner's arrays, and its rounds. Raises ValueError if they are another run's."""
    arrays = load_arrays(folder / CHECKPOINT)
    if "place" not in arrays:
        raise ValueError(f"{folder / CHECKPOINT} was not made by 'black-angel train'")
    course, rounds = json.loads(str(arrays.pop("place")))
    course.setdefault("bot", "expert")
    for name, value in {"bot": bot, **asdict(options)}.items():
        if course[name] != value:
            raise ValueError(
                f"{folder} holds a run with another --{name}: give the same options "
                "to resume it, or another folder to start afresh"
            )
    return arrays, rounds


def save_arrays(path: Path, arrays: dict[str, Any]) -> None:
    file = io.BytesIO()
    np.savez(file, **arrays)
    replace_file(path, file.getvalue())
