"""Elo ratings by the Bradley-Terry model. `ahead[i, j]` is how often i finished ahead of j."""

import math

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# 400 points are odds of ten to one.
_POINTS = 400 / math.log(10)
_MOST_STEPS = 200
_CLOSE_ENOUGH = 1e-7


def fit(ahead: Floats) -> Floats:
    """Returns the likeliest ratings, the first being 0, for one matrix or a stack of them.

    They are finite only if each bot has been ahead of each other, at least by way of a third.
    """
    games = ahead + ahead.swapaxes(-1, -2)
    strength = np.zeros(ahead.shape[:-1])
    identity = np.eye(ahead.shape[-1])
    for _ in range(_MOST_STEPS):
        chance = np.exp(-np.logaddexp(0, strength[..., None, :] - strength[..., :, None]))
        against = chance.swapaxes(-1, -2)
        slope = (ahead * against - ahead.swapaxes(-1, -2) * chance).sum(-1)
        weight = games * chance * against
        curvature = identity * weight.sum(-1, keepdims=True) - weight
        step = np.zeros_like(strength)
        step[..., 1:] = np.linalg.solve(curvature[..., 1:, 1:], slope[..., 1:, None])[..., 0]
        size = np.ptp(step, axis=-1, keepdims=True)
        if size.max() < _CLOSE_ENOUGH:
            break
        # Newton's step, shortened so that it cannot overshoot.
        strength += step * np.log1p(size) / np.maximum(size, np.finfo(float).tiny)
    return strength * _POINTS


def limits(ahead: Floats) -> NDArray[np.bool_]:
    """Returns whether the games limit how far j may be above i: i beat j, or one who beat j."""
    beat = (ahead > 0) | np.eye(len(ahead), dtype=bool)
    for between in range(len(ahead)):
        beat |= beat[:, between, None] & beat[between]
    return beat
