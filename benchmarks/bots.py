"""How long the bots think, on one core."""

import time
from collections import defaultdict
from statistics import median, quantiles

import typer

from benchmarks.speed import print_table
from black_angel import Game
from black_angel.bots import make_bot
from black_angel.game import position

BOTS = ("normal", "expert", "master")
MODES = ((1, False), (2, False), (2, True), (4, False))


def thinking(name: str, players: int, advanced: bool, seed: int) -> list[float]:
    """Returns the processor seconds of each turn with a decision, with the bot in every seat."""
    game = Game.new(players, f"benchmark {seed}", advanced)
    bots = [make_bot(name, seat) for seat in range(players)]
    turns: defaultdict[int, float] = defaultdict(float)
    while (seat := game.current_seat) is not None:
        turn = position(game).turn
        start = time.process_time()
        game.play(bots[seat].choose(game))
        turns[turn] += time.process_time() - start
    return list(turns.values())


def main(games: int = 3) -> None:
    """Times the bots' turns. They take turns to play each deal."""
    rows = []
    for players, advanced in MODES:
        turns: dict[str, list[float]] = {name: [] for name in BOTS}
        for seed in range(games):
            for name in BOTS:
                turns[name] += thinking(name, players, advanced, seed)
        rows += [
            [
                f"{players}, advanced" if advanced else str(players),
                f"`{name}`",
                f"{sum(seconds) / games:.2f} s",
                f"{median(seconds):.3f} s",
                f"{quantiles(seconds, n=20)[-1]:.3f} s",
                f"{median(seconds) / median(turns['expert']):.2f}x",
            ]
            for name, seconds in turns.items()
        ]
    header = "Players | Bot | A whole game | A turn, median | 95th percentile | Median to expert's"
    print_table(header, rows)


if __name__ == "__main__":
    typer.run(main)
