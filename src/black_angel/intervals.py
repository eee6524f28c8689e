"""Confidence intervals, from running totals. They are of 95%, unless `z` says otherwise."""

import math

Z = 1.959964


def wilson(wins: float, games: int, z: float = Z) -> tuple[float, float]:
    rate = wins / games
    centre = rate + z * z / (2 * games)
    spread = z * math.sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


class Mean:
    def __init__(self, count: int = 0, total: float = 0.0, squares: float = 0.0) -> None:
        self.count = count
        self.total = total
        self.squares = squares

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def mean(self) -> float:
        return self.total / self.count

    def interval(self, z: float = Z) -> tuple[float, float] | None:
        """Returns the mean's confidence interval by the normal approximation, given two values."""
        if self.count < 2:
            return None
        variance = max(0.0, self.squares - self.total * self.mean) / (self.count - 1)
        spread = z * math.sqrt(variance / self.count)
        return self.mean - spread, self.mean + spread
