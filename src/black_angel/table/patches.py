"""What differs between two views. A move changes a few percent of one."""

from typing import Any

from black_angel.table.schemas import Patch, Path


def patches(old: Any, new: Any, path: Path) -> list[Patch]:
    """Returns the patches that turn `old` into `new`. Each gives the new value at a path."""
    if old is new or old == new:
        return []
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        keys: Any = range(len(new))
    elif isinstance(old, dict) and isinstance(new, dict) and _same_thing(old, new):
        keys = new
    else:
        return [(path, new)]
    return [
        patch
        for key in keys
        if old[key] != new[key]
        for patch in patches(old[key], new[key], [*path, key])
    ]


def _same_thing(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """Returns whether to patch within a dict. Another card, tile or strip is sent whole."""
    return old.keys() == new.keys() and old.get("id") == new.get("id")
