"""Adds up a tournament's games."""

from black_angel.intervals import Mean, wilson
from black_angel.lab.tournaments.match import Outcome
from black_angel.lab.tournaments.tournament import Tournament


class Standings:
    def __init__(self, tournament: Tournament) -> None:
        self.names = tournament.bots
        self.games = 0
        self.endings = {"spes": 0, "ravagers": 0}
        self.wins = [0.0] * len(self.names)
        self.forfeits = [0] * len(self.names)
        self.wins_by_place = [0.0] * len(self.names)
        self.scores = [Mean() for _ in range(max(2, len(self.names)))]

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.endings[outcome.ending] += 1
        for index, (place, win) in enumerate(zip(outcome.places, outcome.wins, strict=True)):
            self.wins[index] += win
            self.wins_by_place[place] += win
        for mean, score in zip(self.scores, outcome.scores, strict=True):
            mean.add(score)
        for fault in outcome.faults:
            self.forfeits[fault.bot] += 1

    @property
    def hal(self) -> Mean | None:
        return self.scores[1] if len(self.names) == 1 else None

    def as_json(self) -> dict[str, object]:
        bots = [
            {
                "name": name,
                "win_rate": wins / self.games,
                "win_rate_interval": wilson(wins, self.games),
                "mean_score": score.mean,
                "mean_score_interval": score.interval(),
                "forfeits": forfeits,
            }
            for name, wins, score, forfeits in zip(
                self.names, self.wins, self.scores, self.forfeits, strict=False
            )
        ]
        return {
            "games": self.games,
            "endings": self.endings,
            "win_rate_by_turn_order": [wins / self.games for wins in self.wins_by_place],
            "bots": bots,
            "hal_mean_score": self.hal and self.hal.mean,
        }
