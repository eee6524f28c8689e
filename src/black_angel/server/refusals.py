"""Requests that are turned down. Each leaves the table as it was."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.responses import JSONResponse

from black_angel.engine.moves import IllegalMove
from black_angel.engine.saves.format import SaveError

log = logging.getLogger(__name__)


class Refusal(Exception):
    """`status` is the HTTP status, and the message is one line for the user."""

    def __init__(self, status: int, message: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.headers = headers

    def answer(self) -> JSONResponse:
        return JSONResponse({"detail": str(self)}, self.status, self.headers)


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(409, "the table has changed since that version; fetch it again")


def no_such_table() -> Refusal:
    return Refusal(404, "there is no such table")


def unforeseen() -> Refusal:
    return Refusal(500, "the server has a fault; its log says where")


def wrong_token() -> Refusal:
    return Refusal(403, "that token is not for this table; the host may have replaced its link")


@contextmanager
def replaying() -> Iterator[None]:
    try:
        yield
    except (IllegalMove, SaveError):
        raise Refusal(
            409, "this game was played under earlier rules, and does not replay"
        ) from None


@contextmanager
def damage_reported() -> Iterator[None]:
    """Wraps the reading of what was stored, which may be anything at all."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        # The fault may be ours, so the traceback is kept.
        log.exception("A stored game cannot be read")
        cause = str(error).partition("\n")[0] if isinstance(error, ValueError) else repr(error)
        raise Refusal(500, f"this game is damaged and cannot be opened: {cause}") from None
