"""Keeps the server from being aimed at its own network by a subscription's address."""

import asyncio
import ipaddress
import socket
from collections.abc import Collection
from contextlib import suppress
from urllib.parse import urlsplit

from black_angel.content.messages import msg
from black_angel.table.errors import Refusal

_GLOBAL_UNICAST = ipaddress.IPv6Network("2000::/3")
_NAT64 = ipaddress.IPv6Network("64:ff9b::/96")
_LOCAL_ENDINGS = (".localhost", ".local", ".internal", ".lan", ".home.arpa")
_LOOKUP_SECONDS = 3


def is_public(text: str) -> bool:
    """Returns whether an IP address is on the open internet, as is any that it stands for."""
    address = ipaddress.ip_address(text.partition("%")[0])
    if isinstance(address, ipaddress.IPv4Address):
        return address.is_global and not address.is_multicast
    if address in _NAT64:
        return is_public(str(ipaddress.IPv4Address(address.packed[-4:])))
    if inner := address.ipv4_mapped or address.sixtofour:
        return is_public(str(inner))
    return address in _GLOBAL_UNICAST and address.is_global and not address.teredo


def origin_of(endpoint: str) -> str:
    """Returns the push service's origin, and refuses an address that is not plain HTTPS."""
    with suppress(ValueError):
        parts = urlsplit(endpoint)
        plain = "@" not in parts.netloc and "\\" not in parts.netloc and parts.port != 0
        if parts.scheme == "https" and parts.hostname and plain:
            return f"https://{parts.netloc.lower().removesuffix(':443')}"
    raise Refusal(422, msg("refusal-push-not-https"))


async def check_endpoint(endpoint: str, trusted: Collection[str]) -> None:
    """Refuses an address that is known not to be public.

    This only tells the player early. A name may lead elsewhere tomorrow, so what protects the
    server is the check on each connection.
    """
    if origin_of(endpoint) in trusted:
        return
    host = (urlsplit(endpoint).hostname or "").rstrip(".")
    is_local = not {".", ":"} & set(host) or host.endswith(_LOCAL_ENDINGS)
    if is_local or not all(map(is_public, await _addresses_of(host))):
        raise Refusal(422, msg("refusal-push-not-public"))


async def _addresses_of(host: str) -> list[str]:
    try:
        async with asyncio.timeout(_LOOKUP_SECONDS):
            found = await asyncio.get_running_loop().getaddrinfo(host, 443, type=socket.SOCK_STREAM)
    except UnicodeError:
        raise Refusal(422, msg("refusal-push-not-https")) from None
    except OSError:
        return []
    return [str(address[0]) for *_, address in found]
