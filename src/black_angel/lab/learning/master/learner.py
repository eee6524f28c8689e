"""Fits `master`'s network to returns, with Adam."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from black_angel.bots.evaluation.network import Floats
from black_angel.bots.master.features.clock import KNOTS, PHASES, WHOLE
from black_angel.bots.master.features.writing import QUARTERS
from black_angel.bots.master.network import LAYERS, Network
from black_angel.lab.learning.master.experience import (
    Counts,
    Experience,
    Lessons,
    means,
    spans,
    starts,
)

FIRST_UNITS = 121
SECOND_UNITS = 25
# In positions.
BATCH = 256
DECAY = 0.1
INPUT_SCALE = 16.0
# In VP.
OUTPUT_SCALE = 2.5
# Only leads decide a move, so an error that all the players share counts for so much less.
SHARED_ERROR = 0.03
# Likewise an error that all the turns in a lesson share.
LESSONS_SHARED_ERROR = 0.05
LESSONS_A_BATCH = 24
# Before it has learned anything, the network expects so much of each turn left.
VP_A_TURN = 4.5
# Games are played with a running mean of the weights, which is steadier than the weights.
AVERAGING = 0.997

Arrays = dict[str, Floats]


class Learner:
    """The network in training. All its state is in `arrays`, so it can be stored and resumed."""

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays

    @staticmethod
    def starting(inputs: int, random: np.random.Generator) -> "Learner":
        """Returns a network that knows only the time left, and so plays for VP at once."""
        first = random.normal(0, 1 / np.sqrt(inputs), (inputs, PHASES + FIRST_UNITS))
        second = random.normal(0, 1 / np.sqrt(FIRST_UNITS), (FIRST_UNITS, PHASES + SECOND_UNITS))
        first[:, :PHASES] = second[:, :PHASES] = 0
        layers = [
            first,
            np.pad(np.array(KNOTS) / QUARTERS * VP_A_TURN / OUTPUT_SCALE, (0, FIRST_UNITS)),
            second,
            np.zeros(second.shape[1]),
            np.zeros((SECOND_UNITS, PHASES)),
        ]
        arrays = {"centre": np.zeros(inputs), "steps": np.zeros(1)}
        for name, layer in zip(LAYERS, layers, strict=True):
            arrays |= {name: layer, f"{name}_mean": layer}
            arrays |= {f"{name}_m": np.zeros_like(layer), f"{name}_v": np.zeros_like(layer)}
        return Learner({name: array.astype(np.float32) for name, array in arrays.items()})

    def network(self) -> Network:
        """Returns the averaged weights, with the scaling of inputs and output folded in."""
        first, first_bias, second, second_bias, third = (
            self.arrays[f"{name}_mean"] for name in LAYERS
        )
        first = first / INPUT_SCALE
        first_bias = first_bias - self.arrays["centre"] @ first
        scaled = [layer * OUTPUT_SCALE for layer in (first, first_bias)]
        layers = [*scaled, second.copy(), second_bias * OUTPUT_SCALE, third.copy()]
        return Network(dict(zip(LAYERS, layers, strict=True)))

    def centre_on(self, rows: NDArray[np.uint8]) -> None:
        """Measures inputs from these rows' mean from now on, with no change in what is foreseen."""
        arrays = self.arrays
        centre = rows.mean(0, dtype=np.float32)
        shift = (centre - arrays["centre"]) / INPUT_SCALE
        if arrays["steps"][0]:
            arrays["first_bias"] += shift @ arrays["first"]
            arrays["first_bias_mean"] += shift @ arrays["first_mean"]
        arrays["centre"] = centre

    def fit(
        self,
        experience: Experience,
        targets: Floats,
        lessons: Lessons,
        trust: float,
        rate: float,
        random: np.random.Generator,
    ) -> None:
        """Goes once through the positions. A lesson's position counts as `trust` of them."""
        takers = experience.takers
        firsts = starts(takers)
        batches = np.array_split(random.permutation(len(takers)), len(takers) // BATCH + 1)
        taught = lessons.batches(len(batches) if len(lessons.sizes) else 0, LESSONS_A_BATCH, random)
        for batch in batches:
            at = spans(firsts[batch], takers[batch])
            slopes = partial(_slopes_in_games, targets[at], takers[batch])
            gradients = self._gradients(experience.rows[at], slopes)
            if (some := next(taught, None)) is not None:
                more = self._gradients(some.rows, partial(_slopes_in_lessons, some))
                for gradient, other in zip(gradients, more, strict=True):
                    gradient += trust * other
                    gradient /= 1 + trust
            self._descend(gradients, rate)

    def _gradients(
        self, rows: NDArray[np.uint8], slopes: Callable[[Floats], Floats]
    ) -> list[Floats]:
        """`slopes` is given what the network foresees, and returns the loss's slope in each."""
        first, first_bias, second, second_bias, third = (self.arrays[name] for name in LAYERS)
        inputs = rows.astype(np.float32)
        shares = inputs[:, :PHASES] / WHOLE
        inputs -= self.arrays["centre"]
        inputs *= 1 / INPUT_SCALE
        first_sums = inputs @ first + first_bias
        first_units = np.maximum(first_sums[:, PHASES:], 0)
        second_sums = first_units @ second + second_bias
        second_units = np.maximum(second_sums[:, PHASES:], 0)
        phases = first_sums[:, :PHASES] + second_sums[:, :PHASES] + second_units @ third
        back = shares * slopes(np.vecdot(phases, shares) * OUTPUT_SCALE)[:, None]
        second_back = np.hstack([back, (back @ third.T) * (second_units > 0)])
        first_back = np.hstack([back, (second_back @ second.T) * (first_units > 0)])
        return [
            inputs.T @ first_back,
            first_back.sum(0),
            first_units.T @ second_back,
            second_back.sum(0),
            second_units.T @ back,
        ]

    def _descend(self, gradients: list[Floats], rate: float) -> None:
        arrays = self.arrays
        arrays["steps"] += 1
        steps = float(arrays["steps"][0])
        size = rate * (1 - 0.999**steps) ** 0.5 / (1 - 0.9**steps)
        # The mean forgets quickly at first, while the weights change most.
        averaging = min(AVERAGING, 1 - 20 / (steps + 20))
        for name, gradient in zip(LAYERS, gradients, strict=True):
            layer, m, v, mean = (arrays[name + part] for part in ("", "_m", "_v", "_mean"))
            m += 0.1 * (gradient - m)
            v += 0.001 * (gradient * gradient - v)
            if layer.ndim > 1:
                layer *= 1 - rate * DECAY
            layer -= size * m / (np.sqrt(v) + 1e-8)
            mean += (1 - averaging) * (layer - mean)


def _slopes_in_games(targets: Floats, takers: Counts, foreseen: Floats) -> Floats:
    errors = foreseen - targets
    errors -= (1 - SHARED_ERROR) * means(errors, takers)
    # With two players, this is the slope of the squared error in the lead.
    return errors * np.float32(2 / len(takers))


def _slopes_in_lessons(lessons: Lessons, foreseen: Floats) -> Floats:
    errors = np.add.reduceat(foreseen * lessons.signs, starts(lessons.takers)) - lessons.gains
    errors -= (1 - LESSONS_SHARED_ERROR) * means(errors, lessons.sizes)
    slopes: Floats = errors.repeat(lessons.takers) * lessons.signs / len(errors)
    return slopes
