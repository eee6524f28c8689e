"""Plays many seeded games in all eight modes with the tests' checks, and prints what they reached.

Game n has the seed n, so `--first n --games 1 --every 1` repeats one that failed.
"""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.support.occurrences import EVERYTHING
from tests.support.playouts import Result, numbered_game, playout


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def play(every: int, number: int) -> Result | str:
    """Returns the game's result, or the traceback of its failure."""
    try:
        return playout(*numbered_game(number), seed=number, every=every)
    except Exception:
        return traceback.format_exc()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=320, help="default: %(default)s")
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument(
        "--every", type=positive, default=50, help="moves to each round of the costly checks"
    )
    parser.add_argument("--jobs", type=positive, default=1, help="processes to play in")
    options = parser.parse_args()
    if not __debug__:
        parser.error("the checks are assertions, so run Python without -O")

    numbers = range(options.first, options.first + options.games)
    totals: Counter[str] = Counter(failures=0)
    occurred: Counter[str] = Counter()
    with ProcessPoolExecutor(options.jobs) as pool:
        for result in pool.map(partial(play, options.every), numbers, chunksize=16):
            totals["games"] += 1
            if isinstance(result, str):
                totals["failures"] += 1
                print(result, file=sys.stderr)
            else:
                totals["moves"] += result.moves
                totals["rounds of costly checks"] += result.costly_checks
                occurred += result.occurred
            if totals["games"] % 1000 == 0:
                print(f"{totals['games']:,} of {options.games:,} games", file=sys.stderr)

    for name in sorted(EVERYTHING):
        print(f"{occurred[name]:>12,}  {name}")
    print()
    for name in ("games", "moves", "rounds of costly checks", "failures"):
        print(f"{totals[name]:>12,}  {name}")
    missed = sorted(EVERYTHING - occurred.keys())
    print(f"Never occurred: {', '.join(missed)}" if missed else "Everything listed occurred.")
    return 1 if totals["failures"] else 0


if __name__ == "__main__":
    sys.exit(main())
