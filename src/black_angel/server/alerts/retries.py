"""How long an alert that has failed waits, and when it is given up."""

from datetime import timedelta

from black_angel.server.storage.database import now
from black_angel.server.storage.outbox import CHANNEL, Later, Parcel

_FIRST_WAIT = 2
_LONGEST_WAIT = 15 * 60


def backoff(failures: int) -> Later:
    """Returns the wait after one more failure, which doubles each time."""
    return Later(min(_FIRST_WAIT * 2 ** min(failures, 20), _LONGEST_WAIT))


def is_stale(parcel: Parcel) -> bool:
    """Returns whether an alert is too old to send. Each line for a chat holds up the next."""
    age = now() - parcel.made
    if parcel.kind == CHANNEL:
        return age > timedelta(hours=1)
    return parcel.failures > 0 and age > timedelta(days=2)
