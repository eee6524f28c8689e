"""The shipped network, as a function. NumPy runs it, unless a host gives another way."""

from collections.abc import Callable

Predictor = Callable[[list[bytes]], list[float]]

_given: Predictor | None = None


def use_predictor(predict: Predictor | None) -> None:
    """Has `predict` run the shipped network from now on, for a host that has no NumPy."""
    global _given
    _given = predict


def shipped_predictor() -> Predictor:
    if _given is not None:
        return _given
    from black_angel.bots.evaluation.network import load_network

    return load_network(None)
