"""Refusals as HTTP answers, and those that only a server makes."""

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import Scope

from black_angel.content.messages import msg
from black_angel.table.errors import Refusal

# The page sends this header with the value "messages", as it words everything itself.
WORDING_HEADER = "Black-Angel-Wording"


def wants_messages(scope: Scope) -> bool:
    """Returns whether a request asks for messages, where a program is answered in English."""
    return Headers(scope=scope).get(WORDING_HEADER) == "messages"


def response_to(refusal: Refusal, scope: Scope) -> JSONResponse:
    """Returns the HTTP answer that tells of a refusal."""
    body: dict[str, object] = {"detail": str(refusal)}
    if wants_messages(scope):
        body["reason"] = refusal.reason
    return JSONResponse(body, refusal.status, refusal.headers)


def unforeseen() -> Refusal:
    return Refusal(500, msg("refusal-fault"))


def stopping() -> Refusal:
    return Refusal(503, msg("refusal-stopping"))


def wrong_token() -> Refusal:
    return Refusal(403, msg("refusal-wrong-token"))
