"""`master`'s shipped network, as a function. NumPy runs it, unless a host gives another way."""

from collections.abc import Callable

# It takes rows end to end, and gives the VP that each row's player has still to gain.
Forecast = Callable[[bytes], list[float]]

_given: Forecast | None = None


def use_forecast(forecast: Forecast | None) -> None:
    """Has `forecast` run the shipped network from now on, for a host that has no NumPy."""
    global _given
    _given = forecast


def shipped_forecast() -> Forecast:
    if _given is not None:
        return _given
    from black_angel.bots.master.network import load_network

    return load_network(None)
