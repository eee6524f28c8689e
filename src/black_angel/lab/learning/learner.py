"""Fits the value network to games by TD(λ), with Adam."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from black_angel.bots.evaluation.network import Floats, Network
from black_angel.bots.self_play import Trajectory

HIDDEN = 64
BATCH = 512
DECAY = 0.05
# In VP: roughly the spread of what is predicted.
OUTPUT_SCALE = 10.0
# Games are played with a running mean of the weights, which is steadier than the weights.
AVERAGING = 0.995

Arrays = dict[str, Floats]


@dataclass
class Experience:
    """Positions, a seat's turns in order. `gains` is each one's change of margin up to the next,
    or to the end, and `left` counts the seat's later positions."""

    features: NDArray[np.uint8]
    gains: Floats
    left: NDArray[np.int32]

    @staticmethod
    def of(trajectories: list[Trajectory]) -> "Experience":
        rows = [row for trajectory in trajectories for row in trajectory.rows]
        return Experience(
            np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1),
            np.concatenate([np.diff(trajectory.margins) for trajectory in trajectories]).astype(
                np.float32
            ),
            np.concatenate([np.arange(len(t.rows), dtype=np.int32)[::-1] for t in trajectories]),
        )

    @staticmethod
    def joined(parts: list["Experience"]) -> "Experience":
        return Experience(
            np.concatenate([part.features for part in parts]),
            np.concatenate([part.gains for part in parts]),
            np.concatenate([part.left for part in parts]),
        )

    def returns(self, network: Network, trace: float) -> Floats:
        """Returns the λ-return of each position, with `trace` as λ."""
        blocks = np.array_split(self.features, len(self.features) // 8192 + 1)
        predicted = np.concatenate([network.predict(block) for block in blocks])
        returns = self.gains.copy()
        for left in range(1, int(self.left.max()) + 1):
            at = np.flatnonzero(self.left == left)
            returns[at] += (1 - trace) * predicted[at + 1] + trace * returns[at + 1]
        return returns


class Learner:
    """The network in training. All its state is in `arrays`, so it can be stored and resumed."""

    _LAYERS = ("first", "bias", "second")

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays

    @staticmethod
    def starting(features: NDArray[np.uint8], random: np.random.Generator) -> "Learner":
        inputs = features.shape[1]
        first = random.normal(0, 0.5 / np.sqrt(inputs), (inputs, HIDDEN + 1))
        first[:, -1] = 0
        layers = {
            "first": first,
            "bias": np.zeros(HIDDEN + 1),
            "second": random.normal(0, 0.05, HIDDEN),
        }
        arrays = {"centre": features.mean(0), "spread": features.std(0) + 0.5, "steps": np.zeros(1)}
        for name, layer in layers.items():
            arrays |= {name: layer, f"{name}_mean": layer}
            arrays |= {f"{name}_m": np.zeros_like(layer), f"{name}_v": np.zeros_like(layer)}
        return Learner({name: array.astype(np.float32) for name, array in arrays.items()})

    def network(self) -> Network:
        """Returns the averaged weights, with the scaling of inputs and output folded in."""
        arrays = self.arrays
        first = arrays["first_mean"] / arrays["spread"][:, None]
        bias = arrays["bias_mean"] - arrays["centre"] @ first
        return Network(first * OUTPUT_SCALE, bias * OUTPUT_SCALE, arrays["second_mean"].copy())

    def fit(
        self,
        features: NDArray[np.uint8],
        targets: Floats,
        steps: int,
        rate: float,
        random: np.random.Generator,
    ) -> float:
        """Returns the root mean square error, in VP."""
        arrays = self.arrays
        squares = 0.0
        for _ in range(steps):
            batch = random.integers(len(features), size=BATCH)
            inputs = (features[batch] - arrays["centre"]) / arrays["spread"]
            sums = inputs @ arrays["first"] + arrays["bias"]
            hidden = np.maximum(sums[:, :-1], 0)
            errors = hidden @ arrays["second"] + sums[:, -1] - targets[batch] / OUTPUT_SCALE
            squares += float(errors @ errors) / BATCH
            errors /= BATCH
            back = np.empty_like(sums)
            back[:, :-1] = np.outer(errors, arrays["second"]) * (hidden > 0)
            back[:, -1] = errors
            self._descend([inputs.T @ back, back.sum(0), errors @ hidden], rate)
        return OUTPUT_SCALE * float(np.sqrt(squares / steps))

    def _descend(self, gradients: list[Floats], rate: float) -> None:
        arrays = self.arrays
        arrays["steps"] += 1
        steps = float(arrays["steps"][0])
        size = rate * (1 - 0.999**steps) ** 0.5 / (1 - 0.9**steps)
        for name, gradient in zip(self._LAYERS, gradients, strict=True):
            layer, m, v, mean = (arrays[name + part] for part in ("", "_m", "_v", "_mean"))
            m += 0.1 * (gradient - m)
            v += 0.001 * (gradient * gradient - v)
            layer -= size * m / (np.sqrt(v) + 1e-8) + rate * DECAY * layer
            mean += (1 - AVERAGING) * (layer - mean)
