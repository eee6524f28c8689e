"""Players' names: cleaning them, and keeping those at one table from looking alike."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

# The page says these in place of a name.
_PAGE_WORDS = ("You", "The host", "Free seat")
# Who plays without a seat, by the number of seats.
_UNSEATED = {1: ("Hal",), 2: ("Neutral",)}

# Persian, the Indic scripts and emoji are spelled with these, though they draw nothing themselves.
_JOINERS = "\u200c\u200d"
_SPELLING_MARKS = re.compile(f"[{_JOINERS}\u034f\ufe00-\ufe0f\U000e0020-\U000e01ef]")
# Hangul's fillers and the empty Braille cell count as letters or symbols, but are blank.
_BLANKS = re.compile(r"[\s\u115f\u1160\u2800\u3164\uffa0]+")
# The Cyrillic and Greek letters that are drawn as Latin ones are.
_AS_LATIN = str.maketrans(
    "АВЕКМНОРСТХУЅІЈаеорсухѕіјԁһΑΒΕΖΗΙΚΜΝΟΡΤΥΧον",  # noqa: RUF001
    "ABEKMHOPCTXYSIJaeopcyxsijdhABEZHIKMNOPTYXov",
)


def clean_name(name: str) -> str:
    """Returns the name in one Unicode form, without characters that hide or reorder text.

    A name with nothing to see in it becomes empty.
    """
    kept = "".join(
        character
        for character in name
        if unicodedata.category(character) != "Cf" or _SPELLING_MARKS.match(character)
    )
    cleaned = unicodedata.normalize("NFC", _BLANKS.sub(" ", kept)).strip(f" {_JOINERS}")
    return cleaned if _SPELLING_MARKS.sub("", cleaned).strip() else ""


def look_alike(first: str, second: str) -> bool:
    """Returns whether a reader could take one name for the other."""
    # Case is compared both before and after, as only a capital may look Latin, or only a small one.
    first, second = (
        unicodedata.normalize("NFKD", _SPELLING_MARKS.sub("", clean_name(name)))
        for name in (first, second)
    )
    return (
        first.casefold() == second.casefold()
        or first.translate(_AS_LATIN).casefold() == second.translate(_AS_LATIN).casefold()
    )


def reserved_names(seats: int) -> tuple[str, ...]:
    """Returns the names that mean someone else at a table with so many seats."""
    return _PAGE_WORDS + _UNSEATED.get(seats, ())


def is_in_use(name: str, taken: Iterable[str]) -> bool:
    return any(look_alike(name, other) for other in taken)


def unused_name(name: str, seat: int, taken: Sequence[str]) -> str:
    """Returns the name cleaned, with the seat's number after it if it looks like a taken one."""
    name = clean_name(name) or f"Player {seat + 1}"
    while is_in_use(name, taken):
        name = f"{name} ({seat + 1})"
    return name
