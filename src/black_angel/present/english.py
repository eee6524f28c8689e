"""Words messages as the English that programs get, in `Game.view` and over HTTP.

Importing this loads Fluent, which the messages themselves never need.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from pydantic_core import from_json, to_json

from black_angel.content.messages import Message
from black_angel.content.shapes import Word
from black_angel.content.translator import Translator
from black_angel.present.forms import Form
from black_angel.present.shapes import EnglishLine, Line, Offer, Preview

# Fluent is slow beside a move, and the same messages come again and again.
_MESSAGES_KEPT = 8192


class _RememberingTranslator(Translator):
    """Looks up the messages within a message too, as most new ones are made of known parts."""

    def _nested(self, message: Message, names: Sequence[str], form: str) -> list[Word]:
        return _words(to_json(message), form)


@cache
def _translator() -> Translator:
    return _RememberingTranslator("en")


@lru_cache(maxsize=_MESSAGES_KEPT)
def _words(message: bytes, form: str) -> list[Word]:
    return _translator().words(from_json(message), form=form)


@lru_cache(maxsize=_MESSAGES_KEPT)
def _text(message: bytes) -> str:
    return "".join(word["text"] for word in _words(message, "plain"))


@lru_cache(maxsize=_MESSAGES_KEPT)
def _prose(message: bytes) -> list[Word]:
    """Returns the message in words, with no icons but those of seats."""
    prose: list[Word] = []
    for word in _words(message, "plain"):
        if "seat" in word:
            prose.append(word)
        elif prose and "seat" not in prose[-1]:
            prose[-1]["text"] += word["text"]
        else:
            prose.append({"text": word["text"]})
    return prose


def text(message: Message) -> str:
    return _text(to_json(message))


def words(message: Message, form: str = "plain") -> list[Word]:
    """Returns the message in words and icons. They are shared, so leave them as they are."""
    return _words(to_json(message), form)


def offer(made: Offer[Message]) -> Offer:
    preview = made["preview"]
    return {
        "move": made["move"],
        "label": words(made["label"]),
        "picks": made["picks"],
        "button": made["button"],
        "ask": made["ask"],
        "times": made["times"],
        "onto": made["onto"],
        "path": made["path"],
        "ravagers": made["ravagers"],
        "icons": made["icons"],
        "preview": None if preview is None else _preview(preview),
    }


def _preview(preview: Preview[Message]) -> Preview:
    return {"words": _prose(to_json(preview["words"])), "marks": preview["marks"]}


def lines(log: list[Line], mover: int | None) -> list[EnglishLine]:
    """Returns the lines of one move, run together into sentences about one seat at a time."""
    told: list[EnglishLine] = []
    subject = mover
    for line in log:
        if line["kind"] == "turn":
            subject = None
        elif line["follows"]:
            joined: list[Word] = [
                {"text": _joint(line, subject)},
                *words(line["message"], "joined"),
            ]
            told.append({"seat": subject, "words": joined, "joins": True})
        else:
            subject = line["seat"]
            told.append({"seat": subject, "words": words(line["message"]), "joins": False})
    return told


def _joint(line: Line, subject: int | None) -> str:
    if line["kind"] in ("slide", "place-tile"):
        return " "
    return ", who " if line["kind"] == "gain" and line["seat"] != subject else ", "


ENGLISH: Form = Form(text, offer, lines)
