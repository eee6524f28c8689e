"""Games as arrays, and what the network should have foreseen in each of their positions."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from black_angel.bots.evaluation.network import Floats
from black_angel.bots.master.features.encoder import FEATURES
from black_angel.bots.master.network import Network
from black_angel.lab.learning.master.self_play import Chronicle
from black_angel.lab.learning.master.teacher import Notes

Counts = NDArray[np.int32]
_BLOCK = 1024


@dataclass
class Experience:
    """Positions in the order of play. Each has as many rows as its `takers`.

    By row: `gains` is what its player gained up to the next position or the end, without the luck
    of a roll, and `left` counts the game's later positions. `traces` has the power of λ that one
    position takes, so that a whole round takes λ whatever the number of seats.
    """

    rows: NDArray[np.uint8]
    gains: Floats
    left: Counts
    traces: Floats
    takers: Counts

    @staticmethod
    def of(chronicle: Chronicle, seats: int) -> "Experience":
        takers = len(chronicle.scores)
        positions = len(chronicle.rows)
        banked = np.array(chronicle.banked + chronicle.scores, np.float32)
        regrets = np.array(chronicle.regrets[takers:] + [0.0] * takers, np.float32)
        return Experience(
            np.frombuffer(b"".join(chronicle.rows), np.uint8).reshape(positions * takers, -1),
            banked[takers:] - banked[:-takers] + regrets,
            np.arange(positions, dtype=np.int32)[::-1].repeat(takers),
            np.full(positions * takers, 1 / seats, np.float32),
            np.full(positions, takers, np.int32),
        )

    @staticmethod
    def joined(parts: list["Experience"]) -> "Experience":
        names = vars(parts[0])
        return Experience(*[np.concatenate([vars(part)[name] for part in parts]) for name in names])

    def returns(self, network: Network, trace: float) -> Floats:
        """Returns the λ-return of each row, with `trace` as λ."""
        return self._returns(self._predicted(network), trace)

    def error(self, network: Network, trace: float) -> float:
        """Returns the root mean square error in a player's lead, in VP."""
        predicted = self._predicted(network)
        errors = predicted - self._returns(predicted, trace)
        takers = self.takers.repeat(self.takers)
        leads = (errors - means(errors, self.takers)) * takers / (takers - 1)
        return float(np.sqrt(np.mean(leads**2)))

    def _predicted(self, network: Network) -> Floats:
        blocks = np.array_split(self.rows, len(self.rows) // _BLOCK + 1)
        return np.concatenate([network.predict(block) for block in blocks])

    def _returns(self, predicted: Floats, trace: float) -> Floats:
        strides = self.takers.repeat(self.takers)
        traces = np.float32(trace) ** self.traces
        returns = self.gains.copy()
        order = np.argsort(self.left, kind="stable")
        for at in np.split(order, np.flatnonzero(np.diff(self.left[order])) + 1)[1:]:
            then = at + strides[at]
            returns[at] += predicted[then] + traces[at] * (returns[then] - predicted[then])
        return returns


@dataclass
class Lessons:
    """The teacher's notes as arrays. The mover's lead is the sum of its position's rows' values,
    each multiplied by its entry in `signs`."""

    rows: NDArray[np.uint8]
    signs: Floats
    takers: Counts
    gains: Floats
    sizes: Counts

    @staticmethod
    def of(notes: Notes) -> "Lessons":
        takers = np.array(notes.takers, np.int32)
        signs = (-1 / (takers - 1)).repeat(takers).astype(np.float32)
        signs[starts(takers) + np.array(notes.movers, np.int32)] = 1
        rows = np.frombuffer(b"".join(notes.rows), np.uint8).reshape(-1, FEATURES)
        gains = np.array(notes.gains, np.float32)
        return Lessons(rows, signs, takers, gains, np.array(notes.sizes, np.int32))

    @staticmethod
    def joined(parts: list["Lessons"]) -> "Lessons":
        names = vars(parts[0])
        return Lessons(*[np.concatenate([vars(part)[name] for part in parts]) for name in names])

    def batches(self, count: int, size: int, random: np.random.Generator) -> Iterator["Lessons"]:
        """Yields so many batches, each of `size` lessons drawn at random."""
        first_positions, first_rows = starts(self.sizes), starts(self.takers)
        for _ in range(count):
            drawn = random.integers(len(self.sizes), size=size)
            positions = spans(first_positions[drawn], self.sizes[drawn])
            takers = self.takers[positions]
            at = spans(first_rows[positions], takers)
            gains = self.gains[positions]
            yield Lessons(self.rows[at], self.signs[at], takers, gains, self.sizes[drawn])


def starts(counts: Counts) -> Counts:
    """Returns where each run starts, if runs of these lengths are laid end to end."""
    return np.cumsum(counts, dtype=np.int32) - counts


def spans(firsts: Counts, counts: Counts) -> Counts:
    """Returns the places of the runs that start at `firsts`, end to end."""
    places: Counts = np.arange(counts.sum(), dtype=np.int32)
    return places + (firsts - starts(counts)).repeat(counts)


def means(values: Floats, counts: Counts) -> Floats:
    """Returns, for each value, the mean of its run."""
    sums = np.add.reduceat(values, starts(counts))
    return np.divide(sums, counts, dtype=np.float32).repeat(counts)
