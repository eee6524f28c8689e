"""Bots against each other, or one against Hal, with seats rotated."""

from dataclasses import dataclass

from black_angel.bots.bot import Bot
from black_angel.bots.roster import bot_from_entry
from black_angel.content.loading import pack_from_source
from black_angel.game import Game, position
from black_angel.lab.work.worker_files import worker_entry


@dataclass(frozen=True)
class Tournament:
    """A tournament's settings. `pack` is a pack's source, which can be sent to a worker."""

    bots: tuple[str, ...]
    games: int
    seed: int
    advanced: bool = False
    hal_start: int | None = None
    pack: str | None = None

    def seed_of(self, number: int) -> str:
        return f"tournament {self.seed} game {number}"

    def deal(self, number: int) -> Game:
        pack = None if self.pack is None else pack_from_source(self.pack)
        return Game.new(len(self.bots), self.seed_of(number), self.advanced, self.hal_start, pack)

    def seats(self, game: Game, number: int) -> list[int]:
        """Returns each bot's seat, rotated so that it takes each place in turn order equally."""
        first = position(game).first
        return [(first + index + number) % game.players for index in range(game.players)]

    def bot(self, number: int, index: int) -> Bot:
        seed = f"tournament {self.seed} bot {number} {index}"
        return bot_from_entry(worker_entry(self.bots[index]), seed)

    def check(self) -> None:
        """Raises ValueError for what would fail in every game."""
        if not 1 <= len(self.bots) <= 4:
            raise ValueError(f"a tournament has 1 to 4 bots, not {len(self.bots)}")
        if self.hal_start is not None and len(self.bots) > 1:
            raise ValueError("Hal plays only against a single bot, so his start cannot be set")
        self.deal(0)
        for index in range(len(self.bots)):
            self.bot(0, index)
