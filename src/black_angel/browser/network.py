"""Gives the bots networks that JavaScript runs, since NumPy would double the site's size."""

import io
from collections.abc import Callable, Iterable
from functools import cache
from importlib import resources
from zipfile import ZipFile

from black_angel.bots.evaluation.predictor import use_predictors
from black_angel.bots.master.forecast import use_forecast

# It takes rows of features, end to end, and gives a number for each.
Network = Callable[[bytes], Iterable[float]]

_LAYERS = {
    "expert": ("first", "bias", "second"),
    "master": ("first", "first_bias", "second", "second_bias", "third"),
}


def use_networks(make: Callable[..., Network]) -> None:
    """Has each bot use the network that `make` makes of its name and its shipped weights."""

    @cache
    def network(bot: str, name: str) -> Network:
        return make(bot, *shipped_weights(bot, name))

    use_predictors(lambda name: lambda rows: list(network("expert", name)(b"".join(rows))))
    use_forecast(lambda rows: list(network("master", "master")(rows)))


def shipped_weights(bot: str, name: str) -> list[bytes]:
    """Returns the layers in the file `name`, each as little-endian 32-bit floats, row by row."""
    content = resources.files("black_angel.bots").joinpath(f"data/{name}.npz").read_bytes()
    with ZipFile(io.BytesIO(content)) as arrays:
        files = [arrays.read(f"{name}.npy") for name in _LAYERS[bot]]
    # The header of an .npy file is one line, after ten bytes.
    return [file[file.index(b"\n", 10) + 1 :] for file in files]
