"""What a long trial of the standard pack gave. `scripts/trial_reference.py` measures it."""

import json
from functools import cache
from importlib import resources

from typing_extensions import TypedDict


class Reference(TypedDict):
    """`means` go by measure, and `most` has the highest mean that any face paid, by occasion.

    `first_games` is a digest of the first four games' tally, by which a test knows that the bots
    still play as they did.
    """

    games: int
    first_games: str
    means: dict[str, float]
    most: dict[str, float]


@cache
def reference() -> Reference:
    text = resources.files("black_angel.table.trial").joinpath("standard.json").read_text("utf-8")
    measured: Reference = json.loads(text)
    return measured
