"""A league's results as arrays, by deal."""

from collections.abc import Mapping
from itertools import permutations

import numpy as np

from black_angel.lab.leagues.league import League, Result
from black_angel.lab.leagues.ratings import Floats

HAL = "Hal"


class Tallies:
    """`scores`, `wins` and `forfeits` run by deal, seating and place, and `who` by the last two.

    `who` has indices into `names`. Hal has a place like any bot's, and comes first in `names`.
    """

    def __init__(self, league: League, results: Mapping[int, Result]) -> None:
        self.solo = league.players == 1
        hal = [HAL] * self.solo
        self.names = hal + league.bots
        index = {name: n for n, name in enumerate(self.names)}
        self.who = np.array([[index[bot] for bot in (*s.bots, *hal)] for s in league.seatings])
        self.scores, self.wins, self.forfeits = (
            np.array(part, float).reshape(league.deals, len(self.who), -1)
            for part in zip(*(results[number] for number in range(league.games)), strict=True)
        )
        if self.solo:
            self.wins = np.concatenate([self.wins, 1 - self.wins], axis=2)
            self.forfeits = np.concatenate([self.forfeits, 0 * self.forfeits], axis=2)
        # How many seats each bot takes in a deal.
        self.seats = np.bincount(self.who.ravel())

    def by_bot(self, values: Floats) -> Floats:
        """Returns each bot's mean over its seats, by deal."""
        return np.stack([values[:, self.who == n].mean(1) for n in range(len(self.names))], axis=1)

    def ahead(self) -> Floats:
        """Returns how often each bot finished ahead of each other, by deal. A tie is a half."""
        # A forfeit comes last, and Hal wins a tie.
        standing = self.wins if self.solo else np.where(self.forfeits, -1, self.scores)
        return self._by_pair((np.sign(standing[..., :, None] - standing[..., None, :]) + 1) / 2)

    def leads(self) -> Floats:
        """Returns the sum of each bot's leads in VP over each other, by deal."""
        return self._by_pair(self.scores[..., :, None] - self.scores[..., None, :])

    def _by_pair(self, by_places: Floats) -> Floats:
        bots = len(self.names)
        sums = np.zeros((bots, bots, len(by_places)))
        for one, other in permutations(range(self.who.shape[1]), 2):
            np.add.at(sums, (self.who[:, one], self.who[:, other]), by_places[..., one, other].T)
        sums[np.diag_indices(bots)] = 0
        return sums.transpose(2, 0, 1)
