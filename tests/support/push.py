"""A push service on loopback, which checks each alert's signature and decrypts it."""

import base64
import json
import os
import secrets
import ssl
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

import http_ece
import httpx
import trustme
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


@dataclass(frozen=True)
class Push:
    """One request: its headers, the claims that were signed, and the text that the device gets."""

    headers: dict[str, str]
    claims: dict[str, Any]
    key: str
    text: str

    @property
    def alert(self) -> dict[str, Any]:
        alert: dict[str, Any] = json.loads(self.text)
        return alert


class Inbox:
    """One device's subscription. `answers` are given in turn, and after them 201.

    `tried` has every request, and `pushes` those that were accepted. While `open` is clear, the
    service keeps each request waiting.
    """

    def __init__(self, endpoint: str) -> None:
        self.answers: list[tuple[int, dict[str, str]]] = []
        self.tried: list[Push] = []
        self.pushes: list[Push] = []
        self.open = threading.Event()
        self.open.set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _encoded(point), "auth": _encoded(self._auth)}
        self.subscription: dict[str, Any] = {"endpoint": endpoint, "keys": keys}

    def bodies(self) -> list[str]:
        return [push.alert["body"] for push in self.pushes]

    def take(self, headers: dict[str, str], body: bytes) -> tuple[int, dict[str, str]]:
        authorization = headers["Authorization"]
        if not Vapid02.verify(authorization) or headers["Content-Encoding"] != "aes128gcm":
            return 403, {}
        parts = dict(part.split("=", 1) for part in authorization.split()[1].split(","))
        claims = json.loads(base64.urlsafe_b64decode(parts["t"].split(".")[1] + "==="))
        text = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth).decode()
        push = Push(headers, claims, parts["k"], text)
        self.tried.append(push)
        self.open.wait()
        if self.answers:
            return self.answers.pop(0)
        self.pushes.append(push)
        return 201, {}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: "_Listener"

    def handle(self) -> None:
        # The game's server may be killed at any moment.
        with suppress(OSError):
            super().handle()

    def do_POST(self) -> None:
        length = int(self.headers["Content-Length"])
        if len(body := self.rfile.read(length)) < length:
            raise ConnectionError
        status, headers = self.server.inboxes[self.path].take(dict(self.headers), body)
        self.send_response(status)
        for name, value in {**headers, "Content-Length": "0"}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Listener(ThreadingHTTPServer):
    request_queue_size = 200
    inboxes: dict[str, Inbox]


class PushService:
    """Start a server with its `options` and `env`, so that it may send here and trusts us."""

    def __init__(self, folder: Path) -> None:
        authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1", "localhost").configure_cert(tls)
        authority.cert_pem.write_to_path(folder / "push-ca.pem")
        self._listener = _Listener(("127.0.0.1", 0), _Handler)
        self._listener.inboxes = {}
        self._listener.socket = tls.wrap_socket(
            self._listener.socket, server_side=True, do_handshake_on_connect=False
        )
        self.origin = f"https://127.0.0.1:{self._listener.server_port}"
        self.options = ("--push-service", self.origin)
        self.env = {**os.environ, "SSL_CERT_FILE": str(folder / "push-ca.pem")}

    def __enter__(self) -> Self:
        threading.Thread(target=self._listener.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        for inbox in self._listener.inboxes.values():
            inbox.open.set()
        self._listener.shutdown()
        self._listener.server_close()

    def inbox(self) -> Inbox:
        path = f"/push/{secrets.token_hex(16)}"
        self._listener.inboxes[path] = Inbox(self.origin + path)
        return self._listener.inboxes[path]

    def subscribe(self, browser: httpx.Client, **more: str) -> Inbox:
        inbox = self.inbox()
        browser.put("/api/me/alerts", json=inbox.subscription | more).raise_for_status()
        return inbox
