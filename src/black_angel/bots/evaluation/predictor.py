"""The shipped networks, as functions. NumPy runs them, unless a host gives another way."""

from collections.abc import Callable

from black_angel.content.loading import is_mostly_lean
from black_angel.content.pack import Pack

Predictor = Callable[[list[bytes]], list[float]]

_given: Callable[[str], Predictor] | None = None


def use_predictors(by_name: Callable[[str], Predictor] | None) -> None:
    """Has `by_name` give the shipped networks from now on, for a host that has no NumPy."""
    global _given
    _given = by_name


def shipped_predictor(pack: Pack) -> Predictor:
    """Returns Lean's network for a pack that is mostly Lean, and otherwise the standard pack's."""
    name = "expert-lean" if is_mostly_lean(pack.source) else "expert"
    if _given is not None:
        return _given(name)
    from black_angel.bots.evaluation.network import shipped_network

    return shipped_network(name)
