"""Reads packs from files and from saves."""

import json
import os
import tomllib
from functools import cache, lru_cache
from importlib import resources
from pathlib import Path

from pydantic import ValidationError

from black_angel.content.building import build_pack
from black_angel.content.pack import Pack, PackError
from black_angel.content.schema import PackRecord


def standard_text() -> str:
    return resources.files("black_angel.content").joinpath("packs/standard.toml").read_text("utf-8")


@cache
def standard_pack() -> Pack:
    return parse_pack(standard_text())


def load_pack(path: str | os.PathLike[str]) -> Pack:
    """Reads a pack from a TOML file, or raises PackError."""
    try:
        return parse_pack(Path(path).read_text("utf-8-sig"))
    except OSError as error:
        raise PackError(f"cannot read the pack {os.fspath(path)!r}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise PackError(f"the pack {os.fspath(path)!r} is not UTF-8 text") from None


def parse_pack(text: str) -> Pack:
    try:
        data = tomllib.loads(text)
    except ValueError as error:
        raise PackError(f"the pack is not TOML: {error}") from None
    except RecursionError:
        raise PackError("the pack is nested too deeply") from None
    return pack_from_data(data)


def pack_from_data(data: object) -> Pack:
    try:
        return build_pack(PackRecord.model_validate(data))
    except ValidationError as error:
        raise PackError(*mistakes_in(error)) from None


@lru_cache(maxsize=32)
def pack_from_source(source: str) -> Pack:
    """The pack whose `source` this is. Games that were saved with one pack share it again."""
    standard = standard_pack()
    return standard if source == standard.source else pack_from_data(json.loads(source))


def mistakes_in(error: ValidationError) -> list[str]:
    """A line for each mistake, with its place. Entries of a list are counted from 1."""
    lines = []
    for mistake in error.errors():
        parts = (str(part + 1) if isinstance(part, int) else part for part in mistake["loc"])
        place = " ".join(part if part.isprintable() else repr(part) for part in parts)
        reason = mistake["msg"].removeprefix("Value error, ")
        lines.append(f"{place}: {reason}" if place else reason)
    return lines
