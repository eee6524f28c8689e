"""Installs the compiled build and its rivals in the checkout, and runs one benchmark there."""

import os
import sys

from launcher.environment import ROOT, Environment, fail

BENCHMARKS = (
    "speed",
    "bots",
    "styles",
    "exploits",
    "load",
    "waiting",
    "moves",
    "page",
    "race",
    "clicks",
    "site",
    "review",
    "environments",
    "ismcts",
)

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in BENCHMARKS:
        fail(f"name a benchmark: {', '.join(BENCHMARKS)}")
    os.environ |= {"BLACK_ANGEL_BUILD": "compiled", "OPENBLAS_NUM_THREADS": "1"}
    environment = Environment("bench", "bench.txt", editable=False)
    environment.prepare()
    os.environ["PYTHONPATH"] = str(ROOT)
    environment.hand_over(f"benchmarks.{sys.argv[1]}", *sys.argv[2:])
