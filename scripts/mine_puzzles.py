"""Mines puzzles from bots' games, and adds a varied set of them to the game's library.

The journal has a line for each game, so the same command resumes. No puzzle is ever taken out of
the library. docs/puzzle-mining.md gives the method.
"""

import argparse
import gc
import json
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import mean, median

from black_angel.coach.puzzles import library
from black_angel.coach.puzzles.mining.candidates import Candidate, Mined, examine, game_name, mine
from black_angel.coach.puzzles.mining.grading import bots_score
from black_angel.coach.puzzles.mining.greedy import greedy_turn, score_at
from black_angel.coach.puzzles.mining.search import POSITION_LIMIT, TooLarge, solve
from black_angel.coach.puzzles.mining.selection import library_files, read_library, select, traits
from black_angel.coach.puzzles.positions import read_position
from black_angel.lab.learning.files import replace_file

COMPARED = ("easy", "normal", "expert", "master")
_LINE_START = '{"game": "puzzles '


def read_journal(path: Path) -> list[Mined]:
    """Returns the journal's games, less a last line that an interruption cut short."""
    with suppress(ValueError):
        *lines, cut = (path.read_text("utf-8") if path.exists() else "").split("\n")
        games = [json.loads(line) for line in lines]
        if _LINE_START.startswith(cut[: len(_LINE_START)]) and all(
            isinstance(game, dict) and game.keys() == Mined.__required_keys__ for game in games
        ):
            return games
    sys.exit(f"{path} is not a journal of mined games")


def mine_games(path: Path, seed: str, games: int) -> list[Mined]:
    journal = read_journal(path)
    done = {game["game"] for game in journal}
    replace_file(path, "".join(f"{json.dumps(game)}\n" for game in journal).encode())
    with path.open("a", encoding="utf-8") as file:
        for number in range(games):
            if game_name(seed, number) not in done:
                journal.append(mine(seed, number))
                print(json.dumps(journal[-1]), file=file, flush=True)
                if (number + 1) % 100 == 0:
                    print(f"{number + 1:,} of {games:,} games", file=sys.stderr)
    return journal


def extend_library(folder: Path, journal: list[Mined], count: int) -> None:
    candidates = [game["candidate"] for game in journal if game["candidate"] is not None]
    puzzles = select(read_library(folder), candidates, count)
    for name, text in library_files(puzzles).items():
        replace_file(folder / name, text.encode())
    verdicts = Counter[str](verdict for game in journal for verdict in game["verdicts"])
    print(f"{len(journal):,} games, with {verdicts.total():,} last turns:")
    print_counts(verdicts)
    print(f"The library has {len(puzzles)} puzzles:")
    print_counts(Counter(trait for puzzle in puzzles for trait in traits(puzzle)))


def print_counts(counts: Counter[str]) -> None:
    for name, count in sorted(counts.items()):
        print(f"{count:>8,}  {name}")


def fault_in(puzzle: Candidate) -> str | None:
    """Returns what a fresh search finds wrong with a puzzle, if anything."""
    verdict, found = examine(puzzle["position"], POSITION_LIMIT)
    if found is None:
        return f"its verdict is now {verdict!r}"
    stored = dict(puzzle)
    changed = [name for name, value in found.items() if stored[name] != value]
    return f"these now differ: {', '.join(changed)}" if changed else None


def check(folder: Path) -> int:
    puzzles = read_library(folder)
    faults = [f"{each['id']}: {fault}" for each in puzzles if (fault := fault_in(each))]
    print(*faults, f"{len(puzzles) - len(faults)} of {len(puzzles)} puzzles are proved.", sep="\n")
    return 1 if faults or not puzzles else 0


def compare(journal: list[Mined]) -> None:
    """Prints how far each bot falls short of the proved best, in the games' own last turns."""
    states = [read_position(game["last_turn"]) for game in journal if game["last_turn"]]
    shortfalls: dict[str, list[int]] = {name: [] for name in ("search", "greedy", *COMPARED)}
    seconds: dict[str, list[float]] = {name: [] for name in shortfalls}
    for state in states:
        start = time.process_time()
        try:
            result = solve(state)
        except TooLarge:
            continue
        for name in shortfalls if result.is_proved else ():
            if name == "search":
                score = result.best
            else:
                score = (
                    bots_score(name, state) if name in COMPARED else score_at(greedy_turn(state))
                )
            shortfalls[name].append(result.best - score)
            seconds[name].append(time.process_time() - start)
            start = time.process_time()
    print(f"The best is proved in {len(shortfalls['search'])} of {len(states)} last turns.")
    print("           short  by 3 VP  mean VP  median ms  mean ms")
    for name, short in shortfalls.items():
        if short:
            shares = [mean(vp >= least for vp in short) for least in (1, 3)]
            print(
                f"{name:<8}{shares[0]:>8.1%}{shares[1]:>9.1%}{mean(short):>9.2f}"
                f"{1000 * median(seconds[name]):>11.1f}{1000 * mean(seconds[name]):>9.1f}"
            )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--journal", type=Path, help="the file that holds the mined games")
    parser.add_argument("--games", type=int, default=768, help="default: %(default)s")
    parser.add_argument("--seed", default="1", help="default: %(default)s")
    parser.add_argument(
        "--count", type=int, default=240, help="puzzles that the library is to have"
    )
    parser.add_argument(
        "--library",
        type=Path,
        default=Path(library.__file__).resolve().with_name("data"),
        help="its folder; the default is the game's own",
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--check", action="store_true", help="prove every puzzle again")
    instead.add_argument(
        "--compare", action="store_true", help="measure the bots' last turns against the best"
    )
    options = parser.parse_args()
    # A search makes many objects and no cycles.
    gc.set_threshold(100_000)
    if options.check:
        return check(options.library)
    if options.journal is None:
        parser.error("give a --journal, or else --check")
    if options.games < 0 or options.count < 0:
        parser.error("--games and --count must be 0 or more")
    try:
        journal = mine_games(options.journal, options.seed, options.games)
        if options.compare:
            compare(journal[: options.games])
        else:
            extend_library(options.library, journal, options.count)
    except OSError as error:
        sys.exit(f"cannot use {error.filename}: {error.strerror}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
