"""Checks the packs that a player keeps, before the page stores them."""

import re
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from black_angel.browser.records import PackRecord
from black_angel.table.errors import Refusal
from black_angel.table.packs import PackSummary, summary_of


def summary(file: str) -> PackSummary:
    return summary_of(file)


def restored(pack: Any) -> PackRecord | None:
    """Returns the record to store for a backup's pack, or None if its file is damaged.

    Only the file is its owner's work, so damage to any other field is mended.
    """
    if not isinstance(pack, dict) or not isinstance(pack.get("file"), str):
        return None
    try:
        checked = summary_of(pack["file"])
    except Refusal:
        return None
    pack_id, version = str(pack.get("id")), pack.get("version")
    return PackRecord(
        id=pack_id if re.fullmatch(r"[0-9a-f]{32}", pack_id) else secrets.token_hex(16),
        version=version if type(version) is int and 0 < version < 2**31 else 1,
        name=checked.name,
        entered=checked.entered,
        faces=checked.faces,
        changed=_time(pack.get("changed"))
        .isoformat(timespec="milliseconds")
        .replace("+00:00", "Z"),
        file=pack["file"],
    )


def _time(written: object) -> datetime:
    with suppress(ValueError, OverflowError):
        return datetime.fromisoformat(str(written)).astimezone(UTC)
    return datetime.now(UTC)
