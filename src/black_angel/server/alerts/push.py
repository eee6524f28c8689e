"""Sends one alert to a push service (RFC 8030), and reads its answer."""

import json
import logging
import socket
import ssl
import time
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import aiohttp
from py_vapid import Vapid02
from pywebpush import WebPusher

from black_angel.content.translator import translator
from black_angel.server.alerts.addresses import is_public, origin_of
from black_angel.server.alerts.keys import private_key
from black_angel.server.alerts.retries import backoff
from black_angel.server.storage.keys import digest
from black_angel.server.storage.outbox import Later, Outcome, Parcel
from black_angel.server.storage.subscriptions import Subscription

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 10
_LONGEST_QUIET = 24 * 60 * 60
# How long a service keeps an alert for a device that is off.
_KEPT_SECONDS = 7 * 24 * 60 * 60
# Apple asks that a token be renewed no more than once an hour, and it may last a day at most.
_TOKEN_SECONDS = 12 * 60 * 60
_MOST_TOKENS = 100
_NO_CONTACT = "mailto:black-angel@example.org"


def _public_socket(found: aiohttp.AddrInfoType) -> socket.socket:
    """Makes the socket for an address that was just looked up, if that is public."""
    family, kind, protocol, _, address = found
    if not is_public(address[0]):
        raise PermissionError("its address is not public")
    return socket.socket(family, kind, protocol)


class Pusher:
    """Sends alerts, to public addresses and to the `trusted` origins. It lives on the event loop.

    `address` is the server's own, by which a push service could find whoever runs it.
    """

    def __init__(self, key: str, address: str | None, trusted: Collection[str]) -> None:
        self._signer = Vapid02(private_key(key), conf={"no-strict": True})
        self._contact = address if address and address.startswith("https:") else _NO_CONTACT
        self._trusted = trusted
        self._tokens: dict[str, tuple[float, str]] = {}
        self._sessions: dict[bool, aiohttp.ClientSession] = {}
        self._tls = ssl.create_default_context()

    async def close(self) -> None:
        for session in self._sessions.values():
            await session.close()

    async def send(self, parcel: Parcel, subscription: Subscription, body: bytes) -> Outcome:
        """Posts an alert's `encrypted` body, and returns what is to become of the alert."""
        origin = origin_of(subscription.endpoint)
        headers = {
            "Authorization": self._token(origin),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(_KEPT_SECONDS),
            "Urgency": "normal" if parcel.kind == "end" else "high",
            # The service can read this, and a table's id would let it watch the game.
            "Topic": digest(f"{parcel.table_id} {parcel.target}")[:32],
        }
        try:
            async with self._session(origin in self._trusted).post(
                subscription.endpoint, data=body, headers=headers, allow_redirects=False
            ) as answer:
                return _outcome(origin, answer, parcel.failures)
        except (aiohttp.ClientError, OSError) as error:
            # The error's own words may quote the address, whose path is a secret.
            cause = getattr(error, "os_error", None) or type(error).__name__
            log.warning("The push service %s cannot be reached: %s", origin, cause)
            return backoff(parcel.failures)

    def _session(self, trusted: bool) -> aiohttp.ClientSession:
        if trusted not in self._sessions:
            guard = None if trusted else _public_socket
            self._sessions[trusted] = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(ssl=self._tls, socket_factory=guard, limit=0),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(_PATIENCE_SECONDS),
            )
        return self._sessions[trusted]

    def _token(self, origin: str) -> str:
        made, token = self._tokens.get(origin, (0, ""))
        if not 0 <= time.time() - made < _TOKEN_SECONDS / 2:
            claims = {"aud": origin, "sub": self._contact, "exp": int(time.time()) + _TOKEN_SECONDS}
            token = self._signer.sign(claims)["Authorization"]
            if len(self._tokens) >= _MOST_TOKENS:
                self._tokens.clear()
            self._tokens[origin] = time.time(), token
        return token


def encrypted(parcel: Parcel, subscription: Subscription) -> bytes:
    """Returns the alert in the device's language, encrypted so that only the device can read it."""
    title, body = map(translator(subscription.language).text, parcel.messages)
    alert = {
        "kind": parcel.kind,
        "table": parcel.table_id or None,
        "title": title,
        "body": body,
        "language": subscription.language,
    }
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    pusher = WebPusher({"endpoint": subscription.endpoint, "keys": keys})
    return bytes(pusher.encode(json.dumps(alert, ensure_ascii=False).encode())["body"])


def _outcome(origin: str, answer: aiohttp.ClientResponse, failures: int) -> Outcome:
    status = answer.status
    if 200 <= status < 300:
        return "done"
    if status in (404, 410):
        return "unsubscribed"
    log.warning("The push service %s answered %d", origin, status)
    if status == 429 or status == 408 or status >= 500:
        asked = _seconds_in(answer.headers.get("Retry-After", ""))
        return Later(max(asked or backoff(failures).seconds, 1), quiet=status == 429)
    # The same alert would be refused again, as with 413 for one that is too large.
    return "done"


def _seconds_in(retry_after: str) -> float | None:
    """Returns the wait that a Retry-After header asks for, as a number or as a date."""
    with suppress(ValueError, TypeError, OverflowError):
        if retry_after.isdecimal():
            return min(int(retry_after), _LONGEST_QUIET)
        wait = parsedate_to_datetime(retry_after) - datetime.now(UTC)
        return min(wait.total_seconds(), _LONGEST_QUIET)
    return None
