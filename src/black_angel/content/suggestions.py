"""What to say of a word that a pack does not have: its right spelling, or what may be written."""

from collections.abc import Collection
from difflib import SequenceMatcher
from typing import Literal

from black_angel.content.messages import Message, msg
from black_angel.content.quoting import shortened

# What a word of a pack can be meant as. The catalogues have a message for each, in `pack-unknown`.
WordKind = Literal[
    "key",
    "colour",
    "cost",
    "gain",
    "counted",
    "mark",
    "terrain",
    "action",
    "boost",
    "penalty",
    "half",
]

_LONGEST_QUOTED = 100
_LEAST_LIKENESS = 0.8
_LONGEST_FULL_LIST = 6


def unknown(what: WordKind, phrase: str, known: Collection[str]) -> Message:
    reason = msg("pack-unknown", what=what, written=shortened(repr(phrase), _LONGEST_QUOTED))
    if meant := misspelt_from(phrase, known):
        return msg("pack-misspelt", unknown=reason, nearest=repr(meant))
    # In a long list, gray stands for each colour.
    is_short = len(known) <= _LONGEST_FULL_LIST
    listed = [each for each in known if is_short or not {"orange", "green"} & {*each.split()}]
    if len(listed) < len(known):
        return msg("pack-write-such-as", unknown=reason, known=", ".join(listed))
    return msg("pack-write-one-of", unknown=reason, known=", ".join(listed))


def misspelt_from(phrase: str, known: Collection[str]) -> str | None:
    """Returns the one known phrase of which this is a plain misspelling, if there is one."""
    typed = _words(phrase)
    real = {word for each in known for word in _words(each)}
    found = [each for each in known if _is_misspelling(typed, _words(each), real)]
    return found[0] if len(found) == 1 else None


def _words(phrase: str) -> list[str]:
    return phrase.replace("_", " ").split()


def _is_misspelling(typed: list[str], meant: list[str], real: set[str]) -> bool:
    if len(typed) != len(meant):
        return "".join(typed) == "".join(meant)
    # To put one real word for another would be to suggest another face.
    return all(
        word == right or (word not in real and _is_slip(word, right))
        for word, right in zip(typed, meant, strict=True)
    )


def _is_slip(word: str, right: str) -> bool:
    # "aclockwise" is nearer to the opposite of what it means.
    if word.endswith(right):
        return False
    forms = [right, f"{right}s"] if word.endswith("s") else [right]
    if right == "gray":
        forms.append("grey")
    return any(
        abs(len(word) - len(form)) <= 1
        and (
            sorted(word) == sorted(form)
            or SequenceMatcher(None, word, form).ratio() >= _LEAST_LIKENESS
        )
        for form in forms
    )
