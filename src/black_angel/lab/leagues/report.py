"""What a league found. Its fields are those of `--json`."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from black_angel.intervals import Mean
from black_angel.lab.leagues import resampling
from black_angel.lab.leagues.league import League, Result
from black_angel.lab.leagues.pairing import Saving, saving
from black_angel.lab.leagues.ratings import Floats, limits
from black_angel.lab.leagues.resampling import Interval, middle, share_intervals
from black_angel.lab.leagues.tallies import Tallies

# An end is None where the games set no limit, as when a bot has won them all.
OpenInterval = tuple[float | None, float | None]


@dataclass(frozen=True)
class Standing:
    """A bot's results. `games` counts its seats."""

    name: str
    rating: float
    rating_interval: OpenInterval
    games: int
    win_rate: float
    win_rate_interval: Interval
    mean_score: float
    mean_score_interval: Interval | None
    forfeits: int


@dataclass(frozen=True)
class Pair:
    """How `bot` did against `rival`, which is rated no higher, at the tables that they shared."""

    bot: str
    rival: str
    rating_gap: float
    rating_gap_interval: OpenInterval
    meetings: int
    ahead_rate: float
    ahead_rate_interval: Interval
    mean_lead: float
    mean_lead_interval: Interval | None


@dataclass(frozen=True)
class Report:
    """`bots` runs from the highest rating down. `anchor` is the one that is rated 0."""

    players: int
    deals: int
    seatings: int
    games: int
    anchor: str
    bots: list[Standing]
    pairs: list[Pair]
    pairing: dict[str, Saving | None]


class _Ratings:
    def __init__(self, ahead: Floats) -> None:
        self._ratings, self._draws = resampling.ratings(ahead)
        self._limits = limits(ahead.sum(0))
        # Rounded, so that equals stay in the order given.
        self.order: list[int] = np.argsort(-self._ratings.round(3), kind="stable").tolist()

    def gap(self, bot: int, rival: int) -> tuple[float, OpenInterval]:
        gap = float(self._ratings[bot] - self._ratings[rival])
        low, high = middle(self._draws[:, bot] - self._draws[:, rival], gap)
        has_low, has_high = self._limits[bot, rival], self._limits[rival, bot]
        return gap, (low if has_low else None, high if has_high else None)


def _mean(by_deal: Floats) -> tuple[float, Interval | None]:
    mean = Mean()
    for value in by_deal.tolist():
        mean.add(value)
    return mean.mean, mean.interval()


def _standings(tallies: Tallies, ratings: _Ratings) -> list[Standing]:
    wins, scores = tallies.by_bot(tallies.wins), tallies.by_bot(tallies.scores)
    intervals = share_intervals(wins)
    return [
        Standing(
            tallies.names[n],
            *ratings.gap(n, 0),
            int(tallies.seats[n]) * len(wins),
            float(wins[:, n].mean()),
            intervals[n],
            *_mean(scores[:, n]),
            int(tallies.forfeits[:, tallies.who == n].sum()),
        )
        for n in ratings.order
    ]


def _pairs(tallies: Tallies, ratings: _Ratings, ahead: Floats) -> list[Pair]:
    meetings, leads = ahead[0] + ahead[0].T, tallies.leads()
    met = [pair for pair in combinations(ratings.order, 2) if meetings[pair]]
    shares = np.stack([ahead[:, one, other] / meetings[one, other] for one, other in met], axis=1)
    return [
        Pair(
            tallies.names[one],
            tallies.names[other],
            *ratings.gap(one, other),
            int(meetings[one, other]) * len(ahead),
            float(share.mean()),
            interval,
            *_mean(leads[:, one, other] / meetings[one, other]),
        )
        for (one, other), share, interval in zip(
            met, shares.T, share_intervals(shares), strict=True
        )
    ]


def report_on(league: League, results: Mapping[int, Result]) -> Report:
    """`results` has every game of the league, by its number."""
    tallies = Tallies(league, results)
    ahead = tallies.ahead()
    ratings = _Ratings(ahead)
    return Report(
        league.players,
        league.deals,
        len(league.seatings),
        league.games,
        tallies.names[0],
        _standings(tallies, ratings),
        _pairs(tallies, ratings, ahead),
        {"win_rate": saving(tallies, tallies.wins), "mean_score": saving(tallies, tallies.scores)},
    )
