"""95% intervals, from running totals."""

import math

Z = 1.959964


def wilson(wins: float, games: int) -> tuple[float, float]:
    rate = wins / games
    centre = rate + Z * Z / (2 * games)
    spread = Z * math.sqrt(rate * (1 - rate) / games + Z * Z / (4 * games * games))
    scale = 1 + Z * Z / games
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


class Mean:
    def __init__(self) -> None:
        self.count = 0
        self.total = 0.0
        self.squares = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def mean(self) -> float:
        return self.total / self.count

    def interval(self) -> tuple[float, float] | None:
        """Returns the mean's confidence interval by the normal approximation, given two values."""
        if self.count < 2:
            return None
        variance = max(0.0, self.squares - self.total * self.mean) / (self.count - 1)
        spread = Z * math.sqrt(variance / self.count)
        return self.mean - spread, self.mean + spread
