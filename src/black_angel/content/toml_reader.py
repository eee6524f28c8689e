"""A pack file's bytes as data, however the file was saved, and within stated limits."""

import codecs
import re
import tomllib
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from black_angel.content.messages import Message, msg
from black_angel.content.pack import PackError
from black_angel.content.toml_errors import explained
from black_angel.content.toml_lines import STRING, Place, lines_of

MAX_BYTES = 1_000_000
MAX_NESTING = 8
MAX_DIGITS = 9

_TOKEN = re.compile(rf"(?P<comment>#[^\n]*)|(?P<string>{STRING})|[\w-]+|[\[\]{{}}.=,\n]", re.DOTALL)
# Several bare words, as a key before "=" or as a heading.
_SPACED_KEY = re.compile(r"(?<![\w-])[A-Za-z][\w-]*(?:[ \t]+[\w-]+){1,3}(?=[ \t]*[=\]])")
_KEY_SPELLINGS = {"color": "colour", "neutralisation": "neutralization"}


class Lines:
    """Where each thing stands in a file. Only a file with a mistake is searched for that."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _by_place(self) -> dict[Place, int]:
        return {
            tuple(_tidy_key(step) if isinstance(step, str) else step for step in place): line
            for place, line in lines_of(self._text).items()
        }

    def of(self, place: Place) -> int:
        """Returns the line of a place. For one that is missing, it is that of its table."""
        while place not in self._by_place:
            place = place[:-1]
        return self._by_place[place]


def decode(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise PackError(msg("pack-too-large"))
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in content[:2]:
        encoding = "utf-16-le" if content[0] else "utf-16-be"
    else:
        encoding = "utf-8"
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        # Any guess at a Windows code page could change a name without a word.
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise PackError(msg("pack-not-utf-8", line=line)) from None


def read_toml(text: str) -> tuple[dict[str, Any], Lines]:
    """Returns the data with tidy keys, and its lines."""
    if len(text) > MAX_BYTES:
        raise PackError(msg("pack-too-large"))
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    _check_limits(text)
    text = "".join(_with_plain_spaces(text))
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise PackError(explained(text, error)) from None
    return _tidy_keys(data, (), text), Lines(text)


def _on_line(line: int, reason: Message) -> PackError:
    return PackError(msg("pack-mistake", place=msg("pack-line", line=line), reason=reason))


def _check_limits(text: str) -> None:
    depth = dots = 0
    for token in _TOKEN.finditer(text):
        word = token[0]
        depth = max(0, depth + (word in "[{") - (word in "]}"))
        dots = 0 if word in "=,\n" else dots + (word == ".")
        fault = None
        if depth + dots > MAX_NESTING:
            fault = msg("pack-nested-too-deep", most=MAX_NESTING)
        elif word.lstrip("-")[:1].isdigit() and len(word) > MAX_DIGITS + 1:
            fault = msg("pack-number-too-long", most=MAX_DIGITS)
        if fault:
            raise _on_line(text.count("\n", 0, token.start()) + 1, fault)


def _parts(text: str) -> Iterator[tuple[str, str | None]]:
    """The text cut into comments, strings and what lies between them."""
    end = 0
    for token in _TOKEN.finditer(text):
        if token.lastgroup:
            yield text[end : token.start()], None
            yield token[0], token.lastgroup
            end = token.end()
    yield text[end:], None


def _with_plain_spaces(text: str) -> Iterator[str]:
    """TOML allows neither a no-break space nor a key such as `hal chart`."""
    for part, kind in _parts(text):
        if kind is None:
            part = re.sub(r"[^\S\n]", " ", part)
            part = _SPACED_KEY.sub(lambda key: "_".join(key[0].split()), part)
        yield part


def _tidy_key(key: str) -> str:
    name = re.sub(r"[\s_-]+", "_", key.strip().casefold())
    return _KEY_SPELLINGS.get(name, name)


def _tidy_keys(data: Any, place: Place, text: str) -> Any:
    if isinstance(data, list):
        return [_tidy_keys(item, (*place, index), text) for index, item in enumerate(data)]
    if not isinstance(data, dict):
        return data
    tidied: dict[str, Any] = {}
    for key, value in data.items():
        name = _tidy_key(key)
        if name in tidied:
            line = lines_of(text)[(*place, key)]
            spellings = {"key": repr(name[:40]), "written": repr(key[:40])}
            if isinstance(value, list) and isinstance(tidied[name], list):
                raise _on_line(line, msg("pack-list-spelt-twice", **spellings))
            raise _on_line(line, msg("pack-key-twice", **spellings))
        tidied[name] = _tidy_keys(value, (*place, key), text)
    return tidied
