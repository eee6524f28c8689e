"""One game of a tournament. A bot that fails forfeits it, and `random` plays on for its seat."""

import random
import traceback
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from black_angel.bots.bot import Bot, choice_of
from black_angel.bots.plugins import error_line, find_class, is_plugin, seed_number
from black_angel.bots.roster import make_bot, read_entry
from black_angel.engine.moves import Move
from black_angel.game import position
from black_angel.lab.tournaments.tournament import Tournament


@dataclass(frozen=True)
class Fault:
    """A bot's failure in a game.

    `bot` is its place in the tournament's list. `save` is the game that it was handed.
    """

    bot: int
    name: str
    game: int
    seed: str
    move: int
    error: str
    trace: str
    save: str


@dataclass(frozen=True)
class Outcome:
    """A game's result, in the order of the tournament's bots. Hal's score, if any, is last."""

    places: list[int]
    wins: list[float]
    scores: list[int]
    ending: str
    faults: list[Fault] = field(default_factory=list)


class Match:
    def __init__(self, tournament: Tournament, number: int) -> None:
        self.tournament = tournament
        self.number = number
        self.game = tournament.deal(number)
        self.seats = tournament.seats(self.game, number)
        self._bots: dict[int, Bot] = {}
        self._faults: list[Fault] = []

    def decisions(self) -> Iterator[Move]:
        """Plays the game out, yielding each move just before it is made."""
        self._seed_shared_generators()
        played = count()
        while (seat := self.game.current_seat) is not None:
            move = self._decision(seat, next(played))
            yield move
            self.game.play(move)

    def _seed_shared_generators(self) -> None:
        """Seeds `random` and NumPy, so that a user's bot plays alike on any worker."""
        names = [read_entry(entry).name for entry in self.tournament.bots]
        # Importing a module may itself draw numbers, and happens once in each process.
        if [find_class(name) for name in names if is_plugin(name)]:
            import numpy as np

            seed = seed_number(f"tournament {self.tournament.seed} shared {self.number}")
            random.seed(seed)
            np.random.seed(seed)

    def _decision(self, seat: int, played: int) -> Move:
        sample = f"tournament {self.tournament.seed} sample {self.number} {played}"
        try:
            if seat not in self._bots:
                self._bots[seat] = self.tournament.bot(self.number, self.seats.index(seat))
            return choice_of(self._bots[seat], self.game, sample)
        except (Exception, SystemExit) as error:
            index = self.seats.index(seat)
            fault = Fault(
                index,
                self.tournament.bots[index],
                self.number,
                self.tournament.seed_of(self.number),
                played,
                error_line(error),
                traceback.format_exc(),
                # Dealt again, since the bot may have played on its own.
                self.game.sample(seat, sample).dumps(),
            )
            self._faults.append(fault)
            self._bots[seat] = make_bot("random", f"stand-in {self.number} {seat}")
            return choice_of(self._bots[seat], self.game, sample)

    def outcome(self) -> Outcome:
        game, winners, scores = self.game, self._winners(), self.game.scores()
        return Outcome(
            [(seat - position(game).first) % game.players for seat in self.seats],
            [1 / len(winners) if seat in winners else 0.0 for seat in self.seats],
            [scores[seat] for seat in self.seats] + scores[game.players :],
            str(game.ending),
            self._faults,
        )

    def _winners(self) -> list[int]:
        if not self._faults:
            return self.game.winners()
        forfeited = {self.seats[fault.bot] for fault in self._faults}
        scores = {seat: self.game.scores()[seat] for seat in self.seats if seat not in forfeited}
        return [seat for seat, score in scores.items() if score == max(scores.values())]


def play_game(tournament: Tournament, number: int) -> Outcome:
    match = Match(tournament, number)
    deque(match.decisions(), maxlen=0)
    return match.outcome()
