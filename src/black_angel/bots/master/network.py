"""`master`'s network: two hidden layers, each beside a direct path to the output.

It has an output for each phase of the game, and blends them by the shares that start a row.
"""

import io
import os
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Final

import numpy as np
from numpy.typing import NDArray

from black_angel.bots.evaluation.network import Floats, load_arrays
from black_angel.bots.master.features.clock import PHASES, WHOLE
from black_angel.bots.master.features.encoder import FEATURES

LAYERS: Final[tuple[str, ...]] = ("first", "first_bias", "second", "second_bias", "third")
_MOST_MEGABYTES: Final = 100


class Network:
    """The first PHASES columns of `first` and of `second` are the direct paths."""

    def __init__(self, layers: dict[str, Floats]) -> None:
        self.layers = layers
        first, second, third = layers["first"], layers["second"], layers["third"]
        # Slices are slow, so the direct paths are made into units that a ReLU leaves alone.
        through = np.eye(PHASES, dtype=np.float32)
        self._first = first
        self._first_bias = layers["first_bias"]
        self._second = np.vstack([np.pad(through, ((0, 0), (0, len(third)))), second])
        self._second_bias = layers["second_bias"]
        self._third = np.vstack([through, third]) / np.float32(WHOLE)
        self._first_floor = _floor(first.shape[1])
        self._second_floor = _floor(second.shape[1])

    def __reduce__(self) -> tuple[object, ...]:
        return Network, (self.layers,)

    def predict(self, rows: NDArray[np.uint8]) -> Floats:
        inputs = rows.astype(np.float32)
        sums = inputs.dot(self._first)
        sums += self._first_bias
        sums = np.maximum(sums, self._first_floor, out=sums).dot(self._second)
        sums += self._second_bias
        phases = np.maximum(sums, self._second_floor, out=sums).dot(self._third)
        gains: Floats = np.vecdot(phases, inputs[:, :PHASES])
        return gains

    def __call__(self, rows: bytes) -> list[float]:
        gains: list[float] = self.predict(
            np.frombuffer(rows, np.uint8).reshape(-1, FEATURES)
        ).tolist()
        return gains

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        np.savez(file, allow_pickle=False, **self.layers)
        return file.getvalue()


def _floor(units: int) -> Floats:
    floor = np.zeros(units, np.float32)
    floor[:PHASES] = -np.inf
    return floor


def load_network(path: os.PathLike[str] | str | None) -> Network:
    """Returns the shipped network, or the one in a file."""
    return _shipped() if path is None else _read(Path(path))


@cache
def _shipped() -> Network:
    # Compiled, `__file__` is wrong in a module that another compiled one imports within a function.
    with resources.as_file(resources.files("black_angel.bots") / "data" / "master.npz") as path:
        return _read(path)


def _read(path: Path) -> Network:
    arrays = load_arrays(path, _MOST_MEGABYTES)
    first = int(np.size(arrays.get("first_bias", ())))
    second = int(np.size(arrays.get("second_bias", ())))
    shapes = [
        (FEATURES, first),
        (first,),
        (first - PHASES, second),
        (second,),
        (second - PHASES, PHASES),
    ]
    found = {name: np.shape(array) for name, array in arrays.items()}
    if found != dict(zip(LAYERS, shapes, strict=True)):
        raise ValueError(f"{path} does not hold master's weights for this release's features")
    if not all(a.dtype == np.float32 and np.isfinite(a).all() for a in arrays.values()):
        raise ValueError(f"some of the weights in {path} are not numbers")
    return Network(arrays)
