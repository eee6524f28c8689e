"""A trial of a pack by bots."""

from typing import Any

from black_angel.table.trial.schemas import TrialRequest
from black_angel.table.trial.steps import take_step

# A slow phone plays a game in a few seconds.
_MOST_SECONDS = 45


def step(pack: Any, tally: Any) -> object:
    request = TrialRequest(pack=pack, tally=tally, passphrase=None)
    return take_step(request.pack, request.tally, _MOST_SECONDS)
