"""The words that people use in any kind of phrase. Here a phrase is always a tidied one.

Tidying has put a space round each sign, so "tile's" is "tile ' s", and has turned "and" into "+".
"""

import re
from collections.abc import Iterable

from black_angel.content.terms import COLOURS

_NUMBER_WORDS = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
    "twenty",
)  # fmt: skip
_DIGITS = {"a": "1", "an": "1", **{word: str(n) for n, word in enumerate(_NUMBER_WORDS, 1)}}

# Parts of patterns.
NUMBER = rf"(?:\d+|{'|'.join(_DIGITS)})"
COLOUR = f"(?:{'|'.join(COLOURS)})"
GAIN = "(?:(?:gain|get|take|score|receive|earn|collect)s?|gives)"

Rewrites = list[tuple[re.Pattern[str], str]]


def words(pattern: str) -> re.Pattern[str]:
    """Returns the pattern, made to match only whole words."""
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


def rewrites(*pairs: tuple[str, str]) -> Rewrites:
    return [(words(pattern), replacement) for pattern, replacement in pairs]


def rewritten(phrase: str, rules: Iterable[tuple[re.Pattern[str], str]]) -> str:
    """Returns the phrase after each of the rules in turn."""
    for pattern, replacement in rules:
        phrase = " ".join(pattern.sub(replacement, phrase).split())
    return phrase


def digits(number: str) -> str:
    return _DIGITS.get(number, number)


_SPELLINGS = rewrites(
    (r"(?:victory )?(?:points?|pts?)|v \. p(?: \.)?", "vp"),
    ("[.!,;]$", ""),
    ("for (?:each|every)(?: of)?", "per"),
    ("&|plus", "+"),
    ("(?:[-=\u2013\u2014] ){0,2}-?>|[⇒⟶⟹⇨➔➜➝➞➡⮕](?: \ufe0f)?", "->"),
    ("space ?ships?", "ship"),
    ("(resource|debris) (?:cube|token)s?", r"\1"),
    ("mission card", "mission"),
    ("tech(?:nology)? tile", "tile"),
    (f"({COLOUR}) ejected", r"ejected \1"),
)


def respelt(phrase: str) -> str:
    """Returns the phrase with one word for each thing, and with no full stop."""
    return rewritten(phrase, _SPELLINGS)
