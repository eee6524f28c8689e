"""Reads packs from files and from saves."""

import json
import os
from functools import cache, lru_cache
from importlib import resources
from pathlib import Path

from black_angel.content.building import build_pack
from black_angel.content.mistakes import check
from black_angel.content.pack import Pack, PackError
from black_angel.content.reading import MAX_BYTES, decode, read_toml


def standard_text() -> str:
    return resources.files("black_angel.content").joinpath("packs/standard.toml").read_text("utf-8")


@cache
def standard_pack() -> Pack:
    return parse_pack(standard_text())


def load_pack(path: str | os.PathLike[str]) -> Pack:
    """Reads a pack from a TOML file, or raises PackError."""
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PackError(f"cannot read the pack {os.fspath(path)!r}: {error.strerror}") from None
    return parse_pack(decode(content))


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
    standard = standard_pack()
    return standard if source == standard.source else pack_from_data(json.loads(source))
