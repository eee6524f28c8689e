"""Puts messages into the words of one language, for programs and the terminal.

The page has its own translator, and both offer the catalogues the same functions.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

from babel import Locale
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from black_angel.content.messages import Argument, Message, msg
from black_angel.content.shapes import Icon, Word

LOCALES = Path(__file__).parents[1] / "locales"

ListType = Literal["conjunction", "disjunction", "unit"]
# Each style inherits the patterns that it lacks from the one before. Babel's own `format_list`
# does not follow that, and fails on German's "unit".
_LIST_STYLES: dict[ListType, tuple[str, ...]] = {
    "conjunction": ("standard",),
    "disjunction": ("or",),
    "unit": ("standard", "unit-short", "unit"),
}
# Fluent gives only text, so words that are more than text stand in it as a numbered placeholder.
_PLACEHOLDER = re.compile("\x01([0-9]+)\x02")
_NO_PLACEHOLDERS = str.maketrans("", "", "\x01\x02")


@dataclass(frozen=True)
class _Nested(FluentType):
    """A message or a list within a message, and how the catalogue has asked for it."""

    value: Message | list[Message]
    place: Callable[["_Nested"], str]
    form: str = "plain"
    list_type: ListType = "conjunction"
    capital: bool = False

    def format(self, locale: Locale) -> str:
        return self.place(self)


def _initial(text: str) -> str:
    """Returns the first letter, small and unaccented, by which a catalogue can elide: d'Émile."""
    return next(filter(str.isalnum, unicodedata.normalize("NFD", text.lower())), "")


_FUNCTIONS: dict[str, Any] = {
    "FORM": lambda nested, form: replace(nested, form=form),
    "LIST": lambda nested, type: replace(nested, list_type=type),
    "CAPITAL": lambda nested: replace(nested, capital=True),
    "INITIAL": _initial,
    # Only the page has a reader with a seat.
    "PERSON": lambda _seat: "other",
    "ICON": lambda _icon, text: text,
}


def languages() -> list[str]:
    """Returns the tags of the languages that have a catalogue."""
    return sorted({path.parent.name for path in LOCALES.glob("*/*.ftl")})


class Translator:
    """One language's catalogue, without the files that only the page reads."""

    def __init__(self, language: str) -> None:
        self._bundle = FluentBundle([language], _FUNCTIONS, use_isolating=False)
        for path in sorted((LOCALES / language).glob("*.ftl")):
            if not path.name.startswith("page-"):
                self._bundle.add_resource(FluentResource(path.read_text("utf-8-sig")))
        self._locale = Locale.parse(self.text(msg("language-conventions")), sep="-")

    def text(self, message: Message, names: Sequence[str] = ()) -> str:
        """Returns the message as plain text. Seats are called by their `names`, if given."""
        return "".join(word["text"] for word in self.words(message, names))

    def words(self, message: Message, names: Sequence[str] = (), form: str = "plain") -> list[Word]:
        """Returns the message in words and icons. Raises LookupError if it cannot be worded."""
        args = message.get("args", {})
        seat = args.get("seat") if message.get("icon") == "seat" else None
        worded = msg("seat-name", name=names[seat]) if names and isinstance(seat, int) else message
        words = self._format(worded, names, form)
        return [_icon_word(message["icon"], args, words)] if "icon" in message else words

    def _format(self, message: Message, names: Sequence[str], form: str) -> list[Word]:
        placed: list[list[Word]] = []

        def place(nested: _Nested) -> str:
            placed.append(self._nested_words(nested, names))
            return _placeholder(len(placed) - 1)

        def for_fluent(value: Argument) -> object:
            if isinstance(value, str):
                return value.translate(_NO_PLACEHOLDERS)
            return value if isinstance(value, int) else _Nested(value, place)

        args = {name: for_fluent(value) for name, value in message.get("args", {}).items()}
        pattern = self._bundle.get_message(message["id"]).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, {"form": form, **args})
        if errors:
            raise LookupError(f"the message {message['id']} cannot be worded: {errors[0]}")
        return _filled(str(text), placed)

    def _nested_words(self, nested: _Nested, names: Sequence[str]) -> list[Word]:
        if isinstance(nested.value, list):
            items = [self._nested(item, names, nested.form) for item in nested.value]
            places = [_placeholder(index) for index in range(len(items))]
            words = _filled(_listed(places, nested.list_type, self._locale), items)
        else:
            words = self._nested(nested.value, names, nested.form)
        if nested.capital and words and "seat" not in words[0]:
            text = words[0]["text"]
            return [{**words[0], "text": text[:1].upper() + text[1:]}, *words[1:]]
        return words

    def _nested(self, message: Message, names: Sequence[str], form: str) -> list[Word]:
        return self.words(message, names, form)


@cache
def translator(language: str = "en") -> Translator:
    """Returns the language's translator, which is loaded once."""
    return Translator(language)


def _listed(items: list[str], list_type: ListType, locale: Locale) -> str:
    """Returns the items joined by the locale's list patterns."""
    if len(items) < 2:
        return "".join(items)
    patterns: dict[str, str] = {}
    for style in _LIST_STYLES[list_type]:
        patterns.update(locale.list_patterns.get(style, {}))
    joints = ["2"] if len(items) == 2 else ["start", *["middle"] * (len(items) - 3), "end"]
    text = items[0]
    for joint, item in zip(joints, items[1:], strict=True):
        text = patterns[joint].format(text, item)
    return text


def _placeholder(index: int) -> str:
    return f"\x01{index}\x02"


def _filled(text: str, placed: list[list[Word]]) -> list[Word]:
    """Returns the text as words, with each placeholder replaced by the words that it stands for."""
    words: list[Word] = []
    for index, part in enumerate(_PLACEHOLDER.split(text)):
        if index % 2:
            words += placed[int(part)]
        elif part:
            words.append({"text": part})
    return words


def _icon_word(icon: Icon, args: dict[str, Any], words: list[Word]) -> Word:
    drawn: Any = {name: args[name] for name in ("n", "colour", "seat") if name in args}
    word: Word = {"text": "".join(word["text"] for word in words), "icon": icon}
    word.update(drawn)
    return word
