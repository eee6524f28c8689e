"""Files that must never be made again: they prove that released formats and seeds still work."""

import json
from functools import cache
from pathlib import Path

from black_angel import Game
from black_angel.game import position

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fixture_text(name):
    return (FIXTURES / name).read_text("utf-8")


RECORDED = [json.loads(line) for line in fixture_text("recorded-games.jsonl").splitlines()]


@cache
def fixed_pack():
    """An early standard pack, as a save keeps it. Retuning the standard pack leaves it alone."""
    return position(Game.loads(fixture_text("save-1-solo.json"))).pack
