"""Adds up games into the report's figures, as plain data."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

from black_angel.content.pack import Pack
from black_angel.engine import player
from black_angel.engine.rules.points import SOURCE_NAMES
from black_angel.engine.rules.setup import HAL_STARTS
from black_angel.intervals import Mean, wilson
from black_angel.lab.balance.designs import KINDS, Design, designs_of, variety
from black_angel.lab.balance.game_stats import GameStats, collect_stats
from black_angel.lab.tournaments.match import Outcome
from black_angel.lab.tournaments.standings import Standings
from black_angel.lab.tournaments.tournament import Tournament
from black_angel.lab.work.workers import Workers

Data = dict[str, Any]

_MISSIONS = (player.PLACEMENT, player.ACTIVATION, player.OWNERS_USE, player.EJECTION)
_NOT_GAINED = (player.START, player.UNUSED_PIPS, player.DAMAGED_DICE)


def _rate(hits: float, tries: int) -> Data | None:
    return {"value": hits / tries, "interval": wilson(hits, tries)} if tries else None


def _mean(mean: Mean) -> Data | None:
    return {"value": mean.mean, "interval": mean.interval()} if mean.count else None


class _Mode:
    """One player count, or one of Hal's levels."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.standings = Standings(tournament)
        self.score = Mean()
        self.turns = Mean()
        self.scores: Counter[int] = Counter()
        self.ledger = [0] * player.SOURCES
        self.wins_with_place = 0.0

    def add(self, stats: GameStats) -> None:
        outcome = stats.outcome
        scores = outcome.scores[: len(outcome.wins)]
        self.standings.add(outcome)
        # The players of one game are not independent, so each game counts once.
        self.score.add(sum(scores) / len(scores))
        self.scores.update(scores)
        self.turns.add(stats.turns)
        self.ledger = [sum(column) for column in zip(self.ledger, *stats.ledgers, strict=True)]
        for win, has_place in zip(outcome.wins, stats.has_colour_place, strict=True):
            self.wins_with_place += win * has_place

    def data(self) -> Data:
        standings, ledger = self.standings, self.ledger
        games, seats = standings.games, len(self.tournament.bots)
        gained = sum(vp for source, vp in enumerate(ledger) if source not in _NOT_GAINED) or 1
        return {
            "players": seats,
            "hal_start": self.tournament.hal_start,
            "games": games,
            "win_rate_by_turn_order": [_rate(wins, games) for wins in standings.wins_by_place],
            "score": _mean(self.score),
            "hal_score": standings.hal and _mean(standings.hal),
            "score_counts": sorted(self.scores.items()),
            "turns_each": _mean(self.turns),
            "ended_by_ravagers": _rate(standings.endings["ravagers"], games),
            "vp_by_source": {
                name: vp / games / seats for name, vp in zip(SOURCE_NAMES, ledger, strict=True)
            },
            "missions_share": sum(ledger[source] for source in _MISSIONS) / gained,
            "advanced_share": ledger[player.ADVANCED_TILES] / gained,
            "winners_with_colour_place": _rate(self.wins_with_place, round(sum(standings.wins))),
        }


class _Takings:
    def __init__(self) -> None:
        self.offered = 0
        self.taken = 0
        self.lead = Mean()
        self.edge = Mean()


class Survey:
    """The tournaments that measure a pack.

    `games` are played at each player count, and half as many at each of Hal's levels.
    """

    def __init__(self, pack: Pack, bot: str, games: int, seed: int, advanced: bool) -> None:
        self.pack = pack
        self.options = {"bot": bot, "seed": seed, "advanced": advanced}
        tournaments = [
            Tournament((bot,) * n, games, seed, advanced, None, pack.source) for n in (2, 3, 4)
        ]
        tournaments += [
            Tournament((bot,), (games + 1) // 2, seed + level, advanced, level, pack.source)
            for level in HAL_STARTS
        ]
        tournaments[0].check()
        self.games = sum(tournament.games for tournament in tournaments)
        self._modes = [_Mode(tournament) for tournament in tournaments]
        self._designs = designs_of(pack)
        self._takings: defaultdict[Design, _Takings] = defaultdict(_Takings)

    def run(self, workers: Workers) -> Iterator[Outcome]:
        for mode in self._modes:
            tournament = mode.tournament
            for stats in workers.map(partial(collect_stats, tournament), range(tournament.games)):
                mode.add(stats)
                # Hal takes faces by rote, so solo games say nothing of their appeal.
                if len(tournament.bots) > 1:
                    self._add_takings(stats)
                yield stats.outcome

    def _add_takings(self, stats: GameStats) -> None:
        scores, wins = stats.outcome.scores, stats.outcome.wins
        for face in stats.offered:
            self._takings[self._designs[face]].offered += 1
        for face, _ in stats.taken:
            self._takings[self._designs[face]].taken += 1
        for design, taker in dict.fromkeys((self._designs[face], n) for face, n in stats.taken):
            rivals = (sum(scores) - scores[taker]) / (len(scores) - 1)
            self._takings[design].lead.add(scores[taker] - rivals)
            self._takings[design].edge.add(wins[taker] - 1 / len(wins))

    def data(self) -> Data:
        modes = [mode.data() for mode in self._modes]
        return {
            "pack": self.pack.name,
            **self.options,
            "games": self.games,
            "player_counts": [mode for mode in modes if mode["players"] > 1],
            "hal": [mode for mode in modes if mode["players"] == 1],
            "designs": {kind: self._designs_data(kind) for kind in KINDS},
            "variety": variety(self.pack),
        }

    def _designs_data(self, kind: str) -> Data:
        designs = [d for d in dict.fromkeys(self._designs.values()) if d.kind == kind]
        takings = [self._takings[design] for design in designs]
        rates = [taking.taken / taking.offered for taking in takings if taking.offered]
        return {
            "mean_rate": sum(rates) / len(rates) if rates else None,
            "each": [
                {
                    "colour": design.colour,
                    "name": design.name,
                    "text": design.text,
                    "offered": taking.offered,
                    "taken": _rate(taking.taken, taking.offered),
                    "takers_lead": _mean(taking.lead),
                    "takers_win_rate_over_equal_share": _mean(taking.edge),
                }
                for design, taking in zip(designs, takings, strict=True)
            ],
        }
