"""Games of two on paired deals, with a count of what the first bot did in them."""

from collections import Counter
from collections.abc import Callable

from black_angel import Game
from black_angel.bots import Bot
from black_angel.bots.roster import bot_from_entry
from black_angel.game import position
from black_angel.intervals import Mean, wilson


class Duel:
    """Plays each deal from both seats. `make` is given a seed, and `rival` is as in `simulate`."""

    def __init__(self, make: Callable[[str], Bot], rival: str, deals: int, seed: str) -> None:
        self.games = 2 * deals
        self.wins = 0.0
        self.lead = Mean()
        self.counts: Counter[str] = Counter()
        for deal in range(deals):
            leads = [self._play(make, rival, f"{seed} {deal}", seat) for seat in (0, 1)]
            # A deal's two games are not independent.
            self.lead.add(sum(leads) / 2)

    def _play(self, make: Callable[[str], Bot], rival: str, seed: str, seat: int) -> int:
        game = Game.new(2, seed)
        bots = {seat: make(f"{seed} own"), 1 - seat: bot_from_entry(rival, f"{seed} rival")}
        while (mover := game.current_seat) is not None:
            game.play(bots[mover].choose(game))
        self.counts.update(_doings(game, seat))
        lead = game.scores()[seat] - game.scores()[1 - seat]
        self.wins += 0.5 if lead == 0 else lead > 0
        return lead

    def mean(self, count: str) -> float:
        return self.counts[count] / self.games

    def result(self) -> list[str]:
        """Returns the first bot's wins and its lead in VP, with their 95% intervals."""
        low, high = (100 * end for end in wilson(self.wins, self.games))
        interval = " to ".join(f"{end:+.1f}" for end in self.lead.interval() or ())
        return [
            f"{self.wins / self.games:.0%} ({low:.0f} to {high:.0f})",
            f"{self.lead.mean:+.1f} ({interval})",
        ]


def _doings(game: Game, seat: int) -> Counter[str]:
    counts = Counter(rounds=position(game).turn_limit // 2)
    counts["ravager endings"] += game.ending == "ravagers"
    owners: dict[str, int] = {}
    for event in game.events():
        if event["kind"] == "place":
            owners[event["card"]] = event["seat"]
        if event["seat"] != seat:
            continue
        counts[event["kind"]] += 1
        if event["kind"] == "destroy":
            counts["ravagers destroyed"] += event["cards"]
        elif event["kind"] == "score":
            counts[f"{event['source']} vp"] += event["vp"]
        elif event["kind"] == "take-die":
            counts["rival's dice"] += event["owner"] == 1 - seat
        elif event["kind"] == "activate":
            counts["visits"] += owners[event["card"]] != seat
    return counts
