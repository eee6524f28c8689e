"""Bots against each other, or one against Hal, with seats rotated."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count

from black_angel.bots.bot import Bot
from black_angel.bots.roster import bot_from_entry
from black_angel.content.loading import pack_from_source
from black_angel.engine.game import Game, position
from black_angel.engine.moves import Move
from black_angel.lab.intervals import Mean, wilson
from black_angel.lab.workers import Workers


@dataclass(frozen=True)
class Tournament:
    """`pack` is a pack's source, which can be sent to another process."""

    bots: tuple[str, ...]
    games: int
    seed: int
    advanced: bool = False
    hal_start: int | None = None
    pack: str | None = None

    def deal(self, number: int) -> Game:
        pack = None if self.pack is None else pack_from_source(self.pack)
        seed = f"tournament {self.seed} game {number}"
        return Game.new(len(self.bots), seed, self.advanced, self.hal_start, pack)

    def seats(self, game: Game, number: int) -> list[int]:
        """Each bot's seat, so that it takes each place in turn order equally often."""
        first = position(game).first
        return [(first + index + number) % game.players for index in range(game.players)]

    def bot(self, number: int, index: int) -> Bot:
        return bot_from_entry(self.bots[index], f"tournament {self.seed} bot {number} {index}")

    def check(self) -> None:
        """Raises ValueError for what would fail in every game."""
        if not 1 <= len(self.bots) <= 4:
            raise ValueError(f"a tournament has 1 to 4 bots, not {len(self.bots)}")
        if self.hal_start is not None and len(self.bots) > 1:
            raise ValueError("Hal plays only against a single bot, so his start cannot be set")
        self.deal(0)
        for index in range(len(self.bots)):
            self.bot(0, index)


@dataclass(frozen=True)
class Outcome:
    """Its lists follow the tournament's bots. `scores` ends with Hal's, if he played."""

    places: list[int]
    wins: list[float]
    scores: list[int]
    ending: str


def decisions(tournament: Tournament, game: Game, number: int) -> Iterator[Move]:
    """Plays the game out, yielding each move just before it is made. Bots see only samples."""
    seats = tournament.seats(game, number)
    bots = {seat: tournament.bot(number, index) for index, seat in enumerate(seats)}
    played = count()
    while (seat := game.current_seat) is not None:
        move = bots[seat].choose(game.sample(seat, f"sample {number} {next(played)}"))
        yield move
        game.play(move)


def outcome_of(tournament: Tournament, game: Game, number: int) -> Outcome:
    seats = tournament.seats(game, number)
    winners, scores = game.winners(), game.scores()
    return Outcome(
        [(seat - position(game).first) % game.players for seat in seats],
        [1 / len(winners) if seat in winners else 0.0 for seat in seats],
        [scores[seat] for seat in seats] + scores[game.players :],
        str(game.ending),
    )


def play_game(tournament: Tournament, number: int) -> Outcome:
    game = tournament.deal(number)
    deque(decisions(tournament, game, number), maxlen=0)
    return outcome_of(tournament, game, number)


def play_games(tournament: Tournament, workers: Workers) -> Iterator[Outcome]:
    return workers.map(partial(play_game, tournament), range(tournament.games))


class Standings:
    def __init__(self, tournament: Tournament) -> None:
        self.names = tournament.bots
        self.games = 0
        self.endings = {"spes": 0, "ravagers": 0}
        self.wins = [0.0] * len(self.names)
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
            }
            for name, wins, score in zip(self.names, self.wins, self.scores, strict=False)
        ]
        return {
            "games": self.games,
            "endings": self.endings,
            "win_rate_by_turn_order": [wins / self.games for wins in self.wins_by_place],
            "bots": bots,
            "hal_mean_score": self.hal and self.hal.mean,
        }
