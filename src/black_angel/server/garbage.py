"""Collects garbage little and often, since a collection stops every table while it runs."""

import asyncio
import gc
from itertools import count

_YOUNG_SECONDS = 0.25
# A full collection then comes every ten minutes.
_YOUNG_TO_A_FULL = 2400


async def collect_garbage() -> None:
    """Runs until it is cancelled.

    Python itself collects only as the number of objects grows. A busy server replaces as many as it
    makes, so its young objects would pile up, and be gone through in one long pause.
    """
    # The libraries' objects are never garbage.
    gc.freeze()
    gc.set_threshold(10_000, 10, _YOUNG_TO_A_FULL)
    for turn in count(1):
        await asyncio.sleep(_YOUNG_SECONDS)
        gc.collect(1 if turn % _YOUNG_TO_A_FULL else 2)
