"""Gives the bots a network that JavaScript runs, since NumPy would double the site's size."""

import io
from collections.abc import Callable, Iterable
from functools import cache
from importlib import resources
from zipfile import ZipFile

from black_angel.bots.evaluation.predictor import use_predictor

# It takes rows of features, end to end, and gives a number for each.
Network = Callable[[bytes], Iterable[float]]


def use_network(make: Callable[[bytes, bytes, bytes], Network]) -> None:
    """Has the bots use the network that `make` makes of the shipped weights, when they need one."""

    @cache
    def network() -> Network:
        return make(*shipped_weights())

    use_predictor(lambda rows: list(network()(b"".join(rows))))


def shipped_weights() -> list[bytes]:
    """Returns `first`, `bias` and `second`, each as little-endian 32-bit floats, row by row."""
    content = resources.files("black_angel.bots").joinpath("data/expert.npz").read_bytes()
    with ZipFile(io.BytesIO(content)) as arrays:
        files = [arrays.read(f"{name}.npy") for name in ("first", "bias", "second")]
    # The header of an .npy file is one line, after ten bytes.
    return [file[file.index(b"\n", 10) + 1 :] for file in files]
