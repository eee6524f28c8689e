"""95% intervals by the Bayesian bootstrap, over whole deals.

A deal's games are not independent, so they are weighted together. Every figure about winning also
gets half a deal won and half a deal lost, which is Jeffreys' prior. Without it, a bot that won
every game would have an interval of no width.
"""

import numpy as np

from black_angel.lab.leagues.ratings import Floats, fit

RESAMPLES = 4000
_PRIOR = 0.5
# Keeps a rating finite when a draw from the prior is too small for a float.
_LEAST = 1e-9
# How many numbers are worked on at a time.
_BATCH = 2**20

Interval = tuple[float, float]


def _generator() -> np.random.Generator:
    """Returns the same draws each time, so that the same games give the same intervals."""
    return np.random.default_rng(0)


def _batches(numbers_each: int) -> list[int]:
    size = max(1, _BATCH // numbers_each)
    return [min(size, RESAMPLES - start) for start in range(0, RESAMPLES, size)]


def _totals(by_deal: Floats, count: int, generator: np.random.Generator) -> Floats:
    """Returns `count` sums over the first axis, each with new weights."""
    return np.tensordot(generator.standard_exponential((count, len(by_deal))), by_deal, 1)


def _all_totals(by_deal: Floats, generator: np.random.Generator) -> Floats:
    return np.concatenate([_totals(by_deal, n, generator) for n in _batches(len(by_deal))])


def middle(draws: Floats, estimate: float) -> Interval:
    """Returns the middle 95% of the draws, stretched if need be to hold the estimate."""
    low, high = np.quantile(draws, (0.025, 0.975))
    return min(float(low), estimate), max(float(high), estimate)


def share_intervals(shares: Floats) -> list[Interval]:
    """Returns an interval for the mean of each column. A row has one deal's shares, from 0 to 1."""
    generator = _generator()
    totals = _all_totals(np.stack([shares, 1 - shares], axis=1), generator)
    prior = generator.standard_gamma(_PRIOR, (RESAMPLES, 2, 1))
    # Used both ways round, so that a winner's interval is the mirror of the loser's.
    totals = np.concatenate([totals + prior, totals + prior[:, ::-1]])
    draws = totals[:, 0] / totals.sum(1)
    return [middle(draws[:, n], float(mean)) for n, mean in enumerate(shares.mean(0))]


def ratio_interval(above: Floats, below: Floats) -> Interval:
    """Returns an interval for the ratio of two sums over the deals."""
    totals = _all_totals(np.stack([above, below], axis=1), _generator())
    return middle(totals[:, 0] / totals[:, 1], float(above.sum() / below.sum()))


def ratings(ahead: Floats) -> tuple[Floats, Floats]:
    """Returns the ratings, and a row of them for each resample. `ahead` has a matrix for each deal.

    The ratings count one more game for each bot, drawn and shared among its rivals.
    """
    meetings = ahead[0] + ahead[0].T
    rivals = len(meetings) - 1
    estimate = fit(ahead.sum(0) + (meetings > 0) * _PRIOR / rivals)
    generator, draws = _generator(), []
    for count in _batches(len(ahead) + meetings.size):
        prior = generator.standard_gamma(_PRIOR / rivals, (count, *meetings.shape)) + _LEAST
        draws.append(fit(_totals(ahead, count, generator) + prior * meetings))
    return estimate, np.concatenate(draws)
