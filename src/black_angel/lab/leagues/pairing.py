"""How many games the pairing saves, from the variance of the differences between bots.

Had each game been dealt afresh, with the same seatings, the variances of a deal's games would add
up. Paired, it is their sum that varies, and luck that they share cancels in it. The ratio of the
two is how many times more games an unpaired league needs for intervals as narrow.
"""

from dataclasses import dataclass

import numpy as np

from black_angel.lab.leagues.ratings import Floats
from black_angel.lab.leagues.resampling import Interval, ratio_interval
from black_angel.lab.leagues.tallies import Tallies

# With fewer, a variance is mostly noise.
FEWEST_DEALS = 10
_NO_VARIANCE = 1e-12


@dataclass(frozen=True)
class Saving:
    """`games_saved` is negative where the pairing did harm."""

    variance_ratio: float
    variance_ratio_interval: Interval
    games_saved: int


def saving(tallies: Tallies, values: Floats) -> Saving | None:
    """Returns the saving in comparing the bots' means of the values, if it can be measured."""
    deals, seatings, _ = values.shape
    # Hal is not one of those compared.
    bots = range(tallies.solo, len(tallies.names))
    if deals < FEWEST_DEALS or len(bots) < 2:
        return None
    luck = values - values.mean(0)
    # What each game adds to each bot's mean, and then how that differs from the other bots'.
    added = np.stack([(luck * (tallies.who == n)).sum(2) / tallies.seats[n] for n in bots], axis=2)
    added -= added.mean(2, keepdims=True)
    unpaired, paired = (added**2).sum((1, 2)), (added.sum(1) ** 2).sum(1)
    if paired.sum() < _NO_VARIANCE:
        return None
    ratio = float(unpaired.sum() / paired.sum())
    return Saving(ratio, ratio_interval(unpaired, paired), round((ratio - 1) * deals * seatings))
