"""A run of `master`'s training: rounds of its own games, each followed by a fit to recent ones."""

import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from black_angel.bots.evaluation.network import load_arrays
from black_angel.bots.master.features.encoder import FEATURES
from black_angel.engine.chance import key_of
from black_angel.lab.learning.files import replace_file
from black_angel.lab.learning.master.experience import Experience, Lessons
from black_angel.lab.learning.master.games import play
from black_angel.lab.learning.master.learner import Learner
from black_angel.lab.learning.training import (
    CHECKPOINT,
    Report,
    RunOptions,
    read_checkpoint,
    save_arrays,
    write_checkpoint,
)
from black_angel.lab.work.workers import Workers

GAMES_A_ROUND = 100
GAMES_A_TASK = 10
# It learns from the later half of its rounds, up to so many.
WINDOW = 100
# Each fit takes the last round and some more: the most up to this round, and then fewer and fewer,
# since by then it has more to gain from new games than from old ones.
MOST_ROUNDS_A_FIT = 16
LEAST_ROUNDS_A_FIT = 4
LAST_FULL_FIT = 200
# λ for a round of turns. It starts high, since the first predictions are worth nothing.
FIRST_TRACE = 0.8
LAST_TRACE = 0.4
FIRST_RATE = 1e-3
# The last rate is this over the number of games, so a long run ends as a mean over more of them.
LAST_RATE_BY_GAMES = 0.5
# The teacher has a lesson on every turn of the first so many games, and then on fewer and fewer.
TAUGHT_GAMES = 600
# A lesson counts as much as a result after so many games, and more before. It stops at the last.
TRUSTED_GAMES = 20_000
LAST_LESSON = 100_000


class MasterTraining:
    """A run in its folder, which holds all that is needed to take it up after any round."""

    def __init__(self, options: RunOptions, folder: Path) -> None:
        self.options = options
        self.folder = folder
        self.weights = folder / "master.npz"
        self.round = 0
        self.learner = Learner.starting(FEATURES, self._random("start"))
        self.window: dict[int, Experience] = {}
        self.lessons: dict[int, Lessons] = {}
        if (folder / CHECKPOINT).exists():
            arrays, self.round = read_checkpoint(folder, options, "master")
            self.learner = Learner(arrays)
            for round in _window(self.round):
                self.window[round] = Experience(**load_arrays(self._file("games", round)))
                self.lessons[round] = Lessons(**load_arrays(self._file("lessons", round)))

    @property
    def games_played(self) -> int:
        return min(self.options.games, self.round * GAMES_A_ROUND)

    def _file(self, kind: str, round: int) -> Path:
        return self.folder / f"{kind}-{round}.npz"

    def _random(self, use: str) -> np.random.Generator:
        return np.random.default_rng(list(key_of(f"{use} {self.options.seed} {self.round}")))

    def run(self, workers: Workers) -> Iterator[Report]:
        options = self.options
        while self.games_played < options.games:
            numbers = range(self.games_played, options.games)[:GAMES_A_ROUND]
            tasks = [numbers[n : n + GAMES_A_TASK] for n in range(0, len(numbers), GAMES_A_TASK)]
            taught = TAUGHT_GAMES / numbers.stop if numbers.stop <= LAST_LESSON else 0
            work = partial(play, options, self.learner.network(), taught)
            games, lessons, scores = zip(*workers.map(work, tasks), strict=True)
            self.window[self.round] = Experience.joined(list(games))
            self.lessons[self.round] = Lessons.joined(list(lessons))
            error = self._learn()
            self._store()
            yield Report(self.games_played, error, float(np.concatenate(scores).mean()))

    def _learn(self) -> float:
        """Returns the error on the newest games, before they were learned from."""
        random = self._random("learning")
        newest = self.window[self.round]
        progress = self.games_played / self.options.games
        last_rate = min(FIRST_RATE, LAST_RATE_BY_GAMES / self.options.games)
        rate = last_rate + (FIRST_RATE - last_rate) * (1 + math.cos(math.pi * progress)) / 2
        trace = LAST_TRACE + (FIRST_TRACE - LAST_TRACE) * 10 / (10 + self.round)
        network = self.learner.network()
        error = newest.error(network, trace)
        reuse = MOST_ROUNDS_A_FIT * LAST_FULL_FIT // max(LAST_FULL_FIT, self.round)
        rounds = np.resize(
            random.permutation(sorted(self.window)), max(LEAST_ROUNDS_A_FIT, reuse) - 1
        )
        experience = Experience.joined([newest] + [self.window[round] for round in rounds])
        self.learner.centre_on(newest.rows)
        lessons = Lessons.joined([self.lessons[round] for round in sorted({self.round, *rounds})])
        trust = TRUSTED_GAMES / (self.games_played + GAMES_A_ROUND)
        targets = experience.returns(network, trace)
        self.learner.fit(experience, targets, lessons, trust, rate, random)
        return error

    def _store(self) -> None:
        """Stores the run. The checkpoint is written last, so it never names a missing file."""
        save_arrays(self._file("games", self.round), vars(self.window[self.round]))
        save_arrays(self._file("lessons", self.round), vars(self.lessons[self.round]))
        replace_file(self.weights, self.learner.network().to_bytes())
        self.round += 1
        write_checkpoint(self.folder, self.learner.arrays, self.options, "master", self.round)
        for round in sorted(self.window.keys() - _window(self.round)):
            del self.window[round], self.lessons[round]
            self._file("games", round).unlink()
            self._file("lessons", round).unlink()


def _window(rounds: int) -> range:
    return range(max(rounds // 2, rounds - WINDOW), rounds)
