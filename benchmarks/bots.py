"""How long the bots think, on one core."""

import time
from collections import defaultdict
from statistics import mean, median, quantiles

import typer

from benchmarks.speed import print_table
from black_angel import Game
from black_angel.bots import make_bot
from black_angel.game import position


def thinking(name: str, players: int, advanced: bool, seed: int) -> list[float]:
    """Returns the seconds of each turn with a decision, with the bot in every seat."""
    game = Game.new(players, f"benchmark {seed}", advanced)
    bots = [make_bot(name, seat) for seat in range(players)]
    turns: defaultdict[int, float] = defaultdict(float)
    while (seat := game.current_seat) is not None:
        turn = position(game).turn
        start = time.perf_counter()
        game.play(bots[seat].choose(game))
        turns[turn] += time.perf_counter() - start
    return list(turns.values())


def main(games: int = 3) -> None:
    """Times the bots' turns. `normal` plays ten times as many games as `expert`."""
    rows = []
    for name, players, advanced in (
        ("normal", 4, False),
        ("normal", 4, True),
        ("expert", 1, False),
        ("expert", 2, False),
        ("expert", 4, False),
        ("expert", 4, True),
    ):
        count = games * 10 if name == "normal" else games
        played = [thinking(name, players, advanced, seed) for seed in range(count)]
        turns = [seconds for game in played for seconds in game]
        rows.append(
            [
                f"`{name}`",
                f"{players}, advanced" if advanced else str(players),
                f"{mean(map(sum, played)):.2f} s",
                f"{median(turns):.3f} s",
                f"{quantiles(turns, n=20)[-1]:.3f} s",
            ]
        )
    print_table("Bot | Players | A whole game | A turn, median | 95th percentile", rows)


if __name__ == "__main__":
    typer.run(main)
