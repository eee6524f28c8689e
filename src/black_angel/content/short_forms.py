"""Each phrase as a pack's source keeps it, which is in the short form, however it was written.

A phrase that is already in that form is only tidied. Effects are numbered by their kept phrases,
and saves name them by number, so that must stay so. Each function raises PackError for a mistake.
"""

import re
from collections.abc import Collection
from functools import lru_cache

from black_angel.content import cues, everyday_faces, phrases
from black_angel.content.effect_phrases import effect_phrase
from black_angel.content.messages import msg
from black_angel.content.pack import PackError
from black_angel.content.phrases import REMEMBERED, tidy
from black_angel.content.suggestions import WordKind, unknown
from black_angel.content.terms import COLOURS

MAX_LENGTH = 400

_COST = rf"(?:\d+ )?(?:{'|'.join(phrases.COSTS)})"
_GAIN = rf"(?:(?:\d+ )?(?:{'|'.join(phrases.GAINS)})|ship move \d+)"
_CHOICE = rf"(?:{_COST}(?: \+ {_COST})* -> )?{_GAIN}(?: \+ {_GAIN})*"
_SHORT_EFFECT = re.compile(f"{_CHOICE}(?: or {_CHOICE})*")


@lru_cache(maxsize=REMEMBERED)
def effect(phrase: str, key: str, colour: str | None) -> str:
    """Returns the effect that stands under `key`, on a face of that colour if it is known."""
    tidied = tidy(phrase)
    cues.check_cues(tidied, key, colour)
    options = phrases.read_effect(phrase)
    is_short = _SHORT_EFFECT.fullmatch(tidied)
    return _within_limit(tidied if is_short else tidy(effect_phrase(options)))


@lru_cache(maxsize=REMEMBERED)
def end_scoring(phrase: str) -> str:
    phrases.read_end_scoring(phrase)
    return everyday_faces.end_scoring(tidy(phrase))


@lru_cache(maxsize=REMEMBERED)
def space_hex(phrase: str) -> str:
    phrases.read_hex(phrase)
    return _within_limit(everyday_faces.space_hex(tidy(phrase)))


@lru_cache(maxsize=REMEMBERED)
def colour(phrase: str) -> str:
    return COLOURS[phrases.read_colour(phrase)]


@lru_cache(maxsize=REMEMBERED)
def action(phrase: str) -> str:
    return _known("action", phrase, everyday_faces.action(tidy(phrase)), phrases.ACTIONS)


@lru_cache(maxsize=REMEMBERED)
def hal_half(phrase: str) -> str:
    return _known("half", phrase, everyday_faces.hal_half(tidy(phrase)), phrases.HAL_HALVES)


@lru_cache(maxsize=REMEMBERED)
def boost(phrase: str, actions: tuple[str, ...]) -> str:
    return _known("boost", phrase, everyday_faces.boost(tidy(phrase), actions), phrases.BOOSTS)


@lru_cache(maxsize=REMEMBERED)
def penalty(phrase: str, action: int | None) -> str:
    short = everyday_faces.penalty(tidy(phrase), action)
    return _known("penalty", phrase, short, phrases.PENALTIES)


def _known(what: WordKind, phrase: str, short: str, known: Collection[str]) -> str:
    if short not in known:
        raise PackError(unknown(what, tidy(phrase), known))
    return short


def _within_limit(short: str) -> str:
    """A save keeps the short form, which must pass these checks again."""
    if len(short) > MAX_LENGTH:
        raise PackError(msg("pack-phrase-too-long", most=MAX_LENGTH))
    return short
