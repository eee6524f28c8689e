"""The secrets that identify a browser and a seat. Only their digests are stored."""

import base64
import hashlib
import hmac
import re
import secrets


def new_table_id() -> str:
    return secrets.token_hex(16)


def maker_key(offered: str | None) -> str:
    """The key that a browser already holds, or else a new one."""
    if offered and re.fullmatch(r"[\w-]{43}", offered, re.ASCII):
        return offered
    return secrets.token_urlsafe(32)


def seat_token(maker: str, table_id: str, seat: int) -> str:
    """Made from the maker's key, so that their browser can be given it again."""
    signature = hmac.digest(maker.encode(), f"{table_id}/{seat}".encode(), "sha256")
    return base64.urlsafe_b64encode(signature).decode().rstrip("=")


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode("utf-8", "surrogatepass")).hexdigest()
