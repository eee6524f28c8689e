"""What every request passes first: who may ask, how much, and the headers of the answer."""

import asyncio
import ipaddress
from collections.abc import Sized
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from black_angel.content.messages import msg, verbatim
from black_angel.server.errors import response_to
from black_angel.server.limits import Rate
from black_angel.server.settings import Settings
from black_angel.table.errors import Refusal
from black_angel.table.schemas import json_text

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; object-src 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

_BODY_SECONDS = 60
# Only a pack or a save is larger.
_SMALL_BODY = 8192


def address_of(scope: Scope) -> str:
    """Returns the address that a limit counts against. With IPv6, a household has a whole /64."""
    address: str = scope["client"][0] if scope.get("client") else ""
    if ":" in address:
        with suppress(ValueError):
            parsed = ipaddress.IPv6Address(address)
            return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
    return address


async def close_socket(socket: WebSocket, refusal: Refusal) -> None:
    """Closes the socket with a code 4000 more than the status. A reason may have 123 bytes.

    The page asks for the reason as a message, in the address, as a limit can refuse it unheard.
    """
    as_message = socket.query_params.get("wording") == "messages"
    reason = json_text(refusal.reason) if as_message else str(refusal)
    await socket.close(4000 + refusal.status, reason.encode()[:123].decode(errors="ignore"))


class Guard:
    """Refuses requests from other sites or past a limit. `connections` are those now open."""

    def __init__(self, app: ASGIApp, settings: Settings, connections: Sized) -> None:
        self.app = app
        self.names = settings.names
        self.public = settings.address and urlsplit(settings.address).netloc
        self.limits = settings.limits
        self.connections = connections
        self.requests = Rate(self.limits.requests_per_minute, 60, "requests")
        self._uploading: set[object] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                lasting = scope["path"].startswith("/assets/") and message["status"] == 200
                headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-store"
            await send(message)

        headers = Headers(scope=scope)
        try:
            self._check_origin(headers)
            self._check_load(scope)
            if scope["type"] == "http":
                receive = await self._with_body_read(headers, receive)
        except Refusal as refusal:
            if scope["type"] == "http":
                return await response_to(refusal, scope)(scope, receive, send_with_headers)
            socket = WebSocket(scope, receive, send)
            if refusal.status != 403:
                # A browser is told why a socket closed only if it was open.
                await socket.accept()
            return await close_socket(socket, refusal)
        return await self.app(scope, receive, send_with_headers)

    def _check_origin(self, headers: Headers) -> None:
        """Refuses other origins, and host names that another site could have pointed here."""
        host = headers.get("host", "")
        try:
            name = urlsplit(f"//{host}").hostname
            origin = urlsplit(headers["origin"]).netloc if "origin" in headers else host
        except ValueError:
            raise Refusal(403, verbatim("the Host or Origin header cannot be read")) from None
        if self.names is not None and name not in self.names:
            raise Refusal(
                403,
                verbatim(
                    "this server answers only to this computer's own names, such as localhost; "
                    "behind a proxy, start it with --public-url"
                ),
            )
        if origin not in (host, self.public):
            raise Refusal(403, verbatim("requests from other sites are refused"))

    def _check_load(self, scope: Scope) -> None:
        most = self.limits.connections
        if len(self.connections) > most:
            message = msg("refusal-many-connections", most=str(most))
            raise Refusal(429, message, {"Connection": "close"})
        self.requests.count(address_of(scope))

    async def _with_body_read(self, headers: Headers, receive: Receive) -> Receive:
        """Reads the body, and refuses one that is too large, whatever length it declares."""
        most = self.limits.body_bytes
        declared = headers.get("content-length", "0")
        size = int(declared) if declared.isdecimal() else 0
        body = bytearray()
        message: Message = {"more_body": True}
        asker = object()
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                while message.get("more_body") and max(size, len(body)) <= most:
                    if max(size, len(body)) > _SMALL_BODY:
                        self._uploading.add(asker)
                        if len(self._uploading) > self.limits.files_waiting:
                            raise Refusal(429, msg("refusal-many-files-arriving"))
                    message = await receive()
                    body += message.get("body", b"")
        except TimeoutError:
            raise Refusal(408, msg("refusal-slow-body")) from None
        finally:
            self._uploading.discard(asker)
        if max(size, len(body)) > most:
            raise Refusal(413, msg("refusal-too-large", bytes=most))
        unread = [{**message, "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return replay
