"""A trial's figures, and the rule for calling one of them unusual."""

from typing import Literal

from black_angel.intervals import Mean, Z, wilson
from black_angel.table.trial.schemas import TrialFigure

# Among a hundred faces a 95% range misses several times, so a verdict needs this wider one.
_SURE = 3.0

Band = tuple[float, float]


def mean_figure(mean: Mean, usual: float, band: Band) -> TrialFigure:
    """Returns the figure for two values or more. It differs if it surely lies outside the band."""

    def interval(z: float) -> Band:
        low, high = mean.interval(_for_few(z, mean.count - 1)) or (0, 0)
        return max(0, low), high

    return _figure(mean.mean, interval(Z), interval(_SURE), usual, band)


def share_figure(mean: Mean, usual: float, band: Band) -> TrialFigure:
    """Returns the figure for values from 0 to 1, as `mean_figure` does for others."""
    # A request's tally may say anything.
    hits, tries = min(mean.total, mean.count), mean.count
    return _figure(hits / tries, wilson(hits, tries), wilson(hits, tries, _SURE), usual, band)


def _for_few(z: float, freedom: int) -> float:
    """Returns about the quantile of Student's t that matches a normal one, by Fisher's series."""
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def _figure(value: float, shown: Band, sure: Band, usual: float, band: Band) -> TrialFigure:
    differs: Literal["higher", "lower"] | None = None
    if sure[0] > band[1]:
        differs = "higher"
    elif sure[1] < band[0]:
        differs = "lower"
    return TrialFigure(value=value, low=shown[0], high=shown[1], usual=usual, differs=differs)
