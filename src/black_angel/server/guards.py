"""Keeps other sites from driving the server, and sets the headers of every answer."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

LOCAL_NAMES = ("localhost", "127.0.0.1", "::1")

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; object-src 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """With `names`, it answers only to those, so no other site can point its own name here."""

    def __init__(self, app: ASGIApp, names: tuple[str, ...] | None) -> None:
        self.app = app
        self.names = names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                lasting = scope["path"].startswith("/assets/") and message["status"] == 200
                headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-store"
            await send(message)

        app = self.app
        fault = None if scope["type"] == "lifespan" else self._fault(Headers(scope=scope))
        if fault is not None:
            app = (
                JSONResponse({"detail": fault}, 403)
                if scope["type"] == "http"
                else WebSocketClose()
            )
        await app(scope, receive, send_with_headers)

    def _fault(self, headers: Headers) -> str | None:
        host = headers.get("host", "")
        try:
            if self.names is not None and urlsplit(f"//{host}").hostname not in self.names:
                return "this server answers only to this computer's own names, such as localhost"
            if "origin" in headers and urlsplit(headers["origin"]).netloc != host:
                return "requests from other sites are refused"
        except ValueError:
            return "the Host or Origin header cannot be read"
        return None
