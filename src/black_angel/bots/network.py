"""The value network: one hidden layer, beside a direct path from the inputs to the output.

It predicts how much the seat's margin will still change before the end, in VP.
"""

import io
import zipfile
from dataclasses import dataclass, fields
from functools import cache
from importlib import resources

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


@dataclass
class Network:
    """Inputs are raw features. The last column of `first` is the direct path."""

    first: Floats
    bias: Floats
    second: Floats

    @property
    def inputs(self) -> int:
        return len(self.first)

    def predict(self, features: NDArray[np.uint8]) -> Floats:
        sums = features.astype(np.float32) @ self.first + self.bias
        changes: Floats = np.maximum(sums[:, :-1], 0) @ self.second + sums[:, -1]
        return changes

    def __call__(self, rows: list[bytes]) -> list[float]:
        features = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), self.inputs)
        changes: list[float] = self.predict(features).tolist()
        return changes

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        np.savez(file, first=self.first, bias=self.bias, second=self.second)
        return file.getvalue()


def network_from(content: bytes, inputs: int) -> Network:
    """Reads NumPy's .npz format, never unpickling. Raises ValueError if it is not a network."""
    try:
        with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
            network = Network(*(arrays[field.name].astype(np.float32) for field in fields(Network)))
    except (ValueError, KeyError, OSError, EOFError, TypeError, zipfile.BadZipFile):
        raise ValueError("it is not a file of weights made by 'black-angel train'") from None
    units = network.second.size + 1
    if network.first.shape != (inputs, units) or network.bias.shape != (units,):
        raise ValueError("it was trained on other features than this release's; train again")
    if not all(np.isfinite(array).all() for array in vars(network).values()):
        raise ValueError("some of its weights are not numbers")
    return network


@cache
def shipped_network(inputs: int) -> Network:
    file = resources.files("black_angel.bots").joinpath("data/expert.npz")
    return network_from(file.read_bytes(), inputs)
