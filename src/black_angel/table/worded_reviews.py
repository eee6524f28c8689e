"""Reads the verdicts of the first release, which stored them as English words and icons."""

from typing import Any

from typing_extensions import TypedDict

from black_angel.coach.advice import Advice
from black_angel.coach.review import Verdict
from black_angel.content.messages import Message, icon_msg, msg, verbatim
from black_angel.content.shapes import Word


class WordedTurn(TypedDict):
    """A judged turn. The sentences of `played` and `better` have no full stops."""

    index: int
    cost: float
    played: list[list[Word]]
    better: list[list[Word]]
    why: list[Word]
    line: list[str]


def verdict_of(turn: WordedTurn) -> Verdict:
    """Returns the verdict in messages that read as it was stored, in every language."""
    return {
        "cost": turn["cost"],
        "played": _advice([[*words, {"text": "."}] for words in turn["played"]]),
        "better": _advice([[*words, {"text": "."}] for words in turn["better"]]),
        "why": _advice([turn["why"]]),
        "line": turn["line"],
        "kinds": [],
    }


def _advice(sentences: list[list[Word]]) -> Advice:
    return {"sentences": [_run_together(words) for words in sentences if words], "missions": []}


def _run_together(words: list[Word]) -> Message:
    """Returns the words as one message. They are paired by halves, so as not to nest deeply."""
    if half := len(words) // 2:
        first, rest = _run_together(words[:half]), _run_together(words[half:])
        return msg("stored-words", first=first, rest=rest)
    (word,) = words
    if "icon" not in word:
        return verbatim(word["text"])
    drawn: dict[str, Any] = {key: value for key, value in word.items() if key != "icon"}
    return icon_msg("verbatim", word["icon"], **drawn)
