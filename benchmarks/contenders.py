"""One engine in a process of its own, timed a slice at a time.

It reads a job and a number of seconds from each line of its input, and answers with a line of
JSON. A job plays whole games, setup included, through the engine's public API.
"""

import json
import sys
import time
import tracemalloc
from collections.abc import Callable
from inspect import isbuiltin
from itertools import cycle
from random import Random
from typing import Any

# Plays one game, or makes a batch of copies, and says how many decisions or copies that was.
Job = Callable[[], int]

COPIES = 1000
choice = Random(0).choice


def copying(game: Any) -> Job:
    def copy() -> int:
        for _ in range(COPIES):
            game.copy()
        return COPIES

    return copy


def bytes_a_copy(game: Any) -> int:
    tracemalloc.start()
    copies = [game.copy() for _ in range(COPIES)]
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return used // len(copies)


def black_angel(build: str, recorded: list[list[int]]) -> tuple[dict[str, Job], object]:
    """Returns the jobs that time this engine.

    `recorded` has, for each seed from 0, the index of each of `normal`'s moves among the legal
    ones.
    """
    from black_angel import Game
    from black_angel.engine.rules import flow

    if isbuiltin(flow.play) != (build == "compiled"):
        sys.exit(f"this is not the {build} build")
    games = cycle(enumerate(recorded))

    def random() -> int:
        game = Game.new(players=4)
        decisions = 0
        while not game.is_over:
            game.play(choice(game.legal_moves()))
            decisions += 1
        return decisions

    def replay() -> int:
        seed, places = next(games)
        game = Game.new(players=4, seed=seed)
        for place in places:
            moves = game.legal_moves()
            # The other engines pay for a random pick, so a replay does too.
            choice(moves)
            game.play(moves[place])
        if not game.is_over:
            sys.exit("a replay did not reach the end")
        return len(places)

    middle = Game.new(players=4, seed=0)
    for place in recorded[0][: len(recorded[0]) // 2]:
        middle.play(middle.legal_moves()[place])
    return {"random": random, "replay": replay, "copy": copying(middle)}, middle


def catanatron() -> tuple[dict[str, Job], object]:
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    players = [RandomPlayer(colour) for colour in Color]

    def random() -> int:
        game = Game(players)
        decisions = 0
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            game.execute(choice(game.state.playable_actions), validate_action=False)
            decisions += 1
        return decisions

    middle = Game(players, seed=1)
    for _ in range(400):
        middle.execute(choice(middle.state.playable_actions), validate_action=False)
    return {"random": random, "copy": copying(middle)}, middle


def open_spiel(name: str) -> tuple[dict[str, Job], object]:
    import pyspiel

    game = pyspiel.load_game(name)

    def random() -> int:
        """Plays a random game, and returns its decisions. Chance moves are not counted."""
        state = game.new_initial_state()
        decisions = 0
        while (player := state.current_player()) != terminal:
            state.apply_action(choice(state.legal_actions()))
            decisions += player >= 0
        return decisions

    terminal = int(pyspiel.PlayerId.TERMINAL)
    return {"random": random}, None


def main(engine: str, variant: str = "") -> None:
    recorded = json.loads(input())
    if engine == "black-angel":
        jobs, middle = black_angel(variant, recorded)
    else:
        jobs, middle = catanatron() if engine == "catanatron" else open_spiel(variant)
    print(json.dumps(middle and bytes_a_copy(middle)), flush=True)
    for line in sys.stdin:
        name, seconds = line.split()
        job = jobs[name]
        count = games = 0
        start = time.perf_counter()
        while (spent := time.perf_counter() - start) < float(seconds):
            count += job()
            games += 1
        print(json.dumps([count, games, spent]), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
