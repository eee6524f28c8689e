"""Requests that are turned down. Each leaves the table as it was."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from black_angel.content.messages import Message, msg
from black_angel.content.pack import PackError
from black_angel.engine.moves import IllegalMove
from black_angel.engine.saves.format import SaveError

log = logging.getLogger(__name__)


class Refusal(Exception):
    """Why a request is turned down, as one line for the user. `status` is the HTTP status."""

    def __init__(self, status: int, reason: Message, headers: dict[str, str] | None = None) -> None:
        super().__init__()
        self.status = status
        self.reason = reason
        self.headers = headers

    def __str__(self) -> str:
        # Imported here, as a host that only passes the message on need not have Fluent.
        from black_angel.content.translator import translator

        return translator().text(self.reason)


class Stale(Refusal):
    """The table is no longer at the version that the request was made for."""

    def __init__(self) -> None:
        super().__init__(409, msg("refusal-stale"))


def no_such_table() -> Refusal:
    return Refusal(404, msg("refusal-no-table"))


@contextmanager
def replaying() -> Iterator[None]:
    """Turns a history that no longer replays into a refusal."""
    try:
        yield
    except (IllegalMove, SaveError):
        raise Refusal(409, msg("refusal-earlier-rules")) from None


@contextmanager
def damage_reported() -> Iterator[None]:
    """Turns any failure to read what was stored, which may be anything at all, into a refusal."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        # The fault may be ours, so the traceback is kept.
        log.exception("A stored game cannot be read")
        if isinstance(error, PackError):
            raise Refusal(500, msg("refusal-damaged", cause=error.messages[0])) from None
        cause = str(error).partition("\n")[0] if isinstance(error, ValueError) else repr(error)
        raise Refusal(500, msg("refusal-damaged", cause=cause)) from None
