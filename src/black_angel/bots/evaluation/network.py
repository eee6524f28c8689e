"""The value network: one hidden layer, beside a direct path from the inputs to the output.

It predicts how much the seat's margin will still change before the end, in VP.
"""

import io
import os
import zipfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from black_angel.bots.evaluation.features import FEATURES
from black_angel.content.quoting import shortened

_MOST_WEIGHTS_MEGABYTES = 100

Floats = NDArray[np.float32]


@dataclass
class Network:
    """Inputs are raw features. The last column of `first` is the direct path."""

    first: Floats
    bias: Floats
    second: Floats

    def predict(self, features: NDArray[np.uint8]) -> Floats:
        sums = features.astype(np.float32) @ self.first + self.bias
        changes: Floats = np.maximum(sums[:, :-1], 0) @ self.second + sums[:, -1]
        return changes

    def __call__(self, rows: list[bytes]) -> list[float]:
        features = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), FEATURES)
        changes: list[float] = self.predict(features).tolist()
        return changes

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        np.savez(file, first=self.first, bias=self.bias, second=self.second)
        return file.getvalue()


def load_arrays(path: Path, most_megabytes: int = 1000) -> dict[str, Any]:
    """Reads NumPy's .npz format, never unpickling. Raises ValueError if it cannot."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as arrays:
            size = sum(member.file_size for member in arrays.zip.infolist()) if arrays.zip else 0
            if size <= most_megabytes * 1_000_000:
                return dict(arrays)
    except OSError as error:
        name = shortened(str(path), 200)
        raise ValueError(f"cannot read {name}: {error.strerror or error}") from None
    except (ValueError, EOFError, TypeError, zipfile.BadZipFile):
        raise ValueError(f"{path} is damaged, or was not made by 'black-angel train'") from None
    raise ValueError(f"{path} is over the limit of {most_megabytes} MB")


def load_network(path: os.PathLike[str] | str | None) -> Network:
    """Returns the standard pack's network, or the one in a file."""
    return shipped_network("expert") if path is None else _read(Path(path))


@cache
def shipped_network(name: str) -> Network:
    return _read(Path(__file__).parents[1] / "data" / f"{name}.npz")


def _read(path: Path) -> Network:
    arrays = load_arrays(path, _MOST_WEIGHTS_MEGABYTES)
    units = np.size(arrays.get("second", ())) + 1
    shapes = {"first": (FEATURES, units), "bias": (units,), "second": (units - 1,)}
    if {name: np.shape(array) for name, array in arrays.items()} != shapes:
        raise ValueError(f"{path} does not hold weights for this release's features")
    if not all(a.dtype == np.float32 and np.isfinite(a).all() for a in arrays.values()):
        raise ValueError(f"some of the weights in {path} are not numbers")
    return Network(**arrays)
