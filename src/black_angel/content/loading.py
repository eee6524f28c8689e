"""Reads packs from files and from saves."""

import copyreg
import json
import os
from functools import cache, lru_cache
from importlib import resources
from pathlib import Path
from typing import Literal, get_args

from black_angel.content.building import build_pack
from black_angel.content.pack import Pack, PackError
from black_angel.content.quoting import shortened
from black_angel.content.toml_reader import MAX_BYTES, decode, read_toml
from black_angel.content.validation import check

# The packs that come with the game.
ShippedName = Literal["standard", "lean"]
SHIPPED: tuple[ShippedName, ...] = get_args(ShippedName)

_LONGEST_QUOTED_PATH = 200


def shipped_text(name: ShippedName) -> str:
    return resources.files("black_angel.content").joinpath(f"packs/{name}.toml").read_text("utf-8")


@cache
def shipped_pack(name: ShippedName) -> Pack:
    return parse_pack(shipped_text(name))


def shipped_name(source: str) -> ShippedName | None:
    """Returns the name of the shipped pack that has exactly this `source`, if any has."""
    return next((name for name in SHIPPED if shipped_pack(name).source == source), None)


@lru_cache(maxsize=32)
def is_mostly_lean(source: str) -> bool:
    """Returns whether a pack has over half of Lean's Missions, as an edited copy may."""
    if name := shipped_name(source):
        return name == "lean"
    own, leans = (json.loads(text)["missions"] for text in (source, shipped_pack("lean").source))
    return 2 * sum(mission in own for mission in leans) > len(leans)


def standard_text() -> str:
    return shipped_text("standard")


def standard_pack() -> Pack:
    return shipped_pack("standard")


def load_pack(path: str | os.PathLike[str]) -> Pack:
    """Reads a pack from a TOML file, or raises PackError.

    A shipped pack's name gives that pack, unless there is a file of that name.
    """
    name = _name_meant(path)
    return shipped_pack(name) if name else parse_pack(decode(pack_file_bytes(path)))


def pack_file_bytes(path: str | os.PathLike[str]) -> bytes:
    """Returns the file's content, but no more than shows it to be over the limit."""
    if shipped := _name_meant(path):
        return shipped_text(shipped).encode()
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        name = os.fspath(path)
        if "\n" in name:
            raise PackError("a pack is given by its file's path, not by the file's text") from None
        cause = error.strerror if isinstance(error, OSError) else "that is not a path"
        quoted = shortened(repr(name), _LONGEST_QUOTED_PATH)
        if isinstance(path, str) and name.replace("-", "").isalnum():
            cause = f"{cause}; the packs that come with the game are {' and '.join(SHIPPED)}"
        raise PackError(f"cannot read the pack {quoted}: {cause}") from None


def _name_meant(path: str | os.PathLike[str]) -> ShippedName | None:
    """Returns the shipped pack that the text names. A file of that name hides it, but no folder."""
    for name in SHIPPED:
        if isinstance(path, str) and path.lower() == name:
            return name if Path(path).is_dir() or not os.path.lexists(path) else None
    return None


def parse_pack(text: str) -> Pack:
    return pack_from_data(*read_toml(text))


def pack_from_data(data: object, lines: object = None) -> Pack:
    record, mistakes = check(data, lines)
    if record is None:
        raise PackError(*mistakes)
    return build_pack(record)


@lru_cache(maxsize=32)
def pack_from_source(source: str) -> Pack:
    """The pack whose `source` this is. Games that were saved with one pack share it again."""
    name = shipped_name(source)
    return shipped_pack(name) if name else pack_from_data(json.loads(source))


# A pickled pack is its source. This is not `Pack.__reduce__`, as `pack` cannot import this module.
copyreg.pickle(Pack, lambda pack: (pack_from_source, (pack.source,)))
