"""Who plays whom in a league, and one game of it."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from black_angel.game import Game, position
from black_angel.lab.tournaments.match import Fault, play_game
from black_angel.lab.tournaments.tournament import Tournament

MOST_SEATINGS = 100_000


@dataclass(frozen=True)
class Seating(Tournament):
    """Bots in a fixed turn order.

    The deal, each place's samples and its bot's seed do not depend on who sits there. So two
    seatings of a deal are one game until the bots first disagree.
    """

    def seed_of(self, number: int) -> str:
        return f"league {self.seed} deal {number}"

    def seats(self, game: Game, number: int) -> list[int]:
        first = position(game).first
        return [(first + place) % game.players for place in range(game.players)]


class Fixture(NamedTuple):
    """A game to be played. `number` is its place among all of the league's."""

    number: int
    deal: int
    seating: Seating


class Result(NamedTuple):
    """A game's result, in turn order. Hal's score, if he played, is last."""

    scores: list[int]
    wins: list[float]
    forfeits: list[bool]


@dataclass(frozen=True)
class League:
    """A league's settings. A bot that `entries` names twice may take two seats, and is one bot."""

    entries: tuple[str, ...]
    players: int
    deals: int
    seed: int
    advanced: bool = False
    hal_start: int | None = None
    pack: str | None = None

    @cached_property
    def bots(self) -> list[str]:
        return list(dict.fromkeys(self.entries))

    @cached_property
    def seatings(self) -> list[Seating]:
        """Every turn order of every table, but for those at which a bot would only meet itself."""
        orders = dict.fromkeys(permutations(self.entries, self.players))
        return [self._seating(order) for order in orders if len(order) == 1 or len({*order}) > 1]

    @property
    def games(self) -> int:
        return self.deals * len(self.seatings)

    def fixture(self, number: int) -> Fixture:
        deal, seating = divmod(number, len(self.seatings))
        return Fixture(number, deal, self.seatings[seating])

    def entry_at(self, seating: Seating, place: int) -> int:
        """Returns the index in `entries` of the bot in that place."""
        name = seating.bots[place]
        indices = [index for index, entry in enumerate(self.entries) if entry == name]
        return indices[seating.bots[:place].count(name)]

    def check(self) -> None:
        """Raises ValueError for what would fail in every game."""
        for bot in self.bots:
            replace(self._seating((bot,)), hal_start=None).check()
        if self.hal_start is not None and self.players > 1:
            raise ValueError("Hal plays only with --players 1, so his start cannot be set")
        if self.players > 1 and len(self.bots) < 2:
            raise ValueError("a league needs two different bots, or --players 1 to face Hal")
        if len(self.entries) < self.players:
            raise ValueError(
                f"{len(self.entries)} bots cannot fill a table of {self.players}; "
                "name a bot again to give it another seat"
            )
        if (orders := math.perm(len(self.entries), self.players)) > MOST_SEATINGS:
            raise ValueError(
                f"{len(self.entries)} bots can sit at a table of {self.players} in {orders:,} "
                f"ways, and the most is {MOST_SEATINGS:,}"
            )
        self.seatings[0].deal(0)

    def _seating(self, order: tuple[str, ...]) -> Seating:
        return Seating(order, self.deals, self.seed, self.advanced, self.hal_start, self.pack)


def play_fixture(fixture: Fixture) -> tuple[int, Result, list[Fault]]:
    """Returns the game's number, its result, and its faults, whose `bot` is a place in it."""
    outcome = play_game(fixture.seating, fixture.deal)
    forfeited = {fault.bot for fault in outcome.faults}
    forfeits = [place in forfeited for place in range(len(outcome.wins))]
    return fixture.number, Result(outcome.scores, outcome.wins, forfeits), outcome.faults
