"""The forms in which a table is told: messages for the page, and `english.ENGLISH` for programs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from typing_extensions import TypeVar

from black_angel.content.messages import Message, Say, as_message
from black_angel.content.shapes import Said
from black_angel.present.shapes import EnglishLine, Line, Offer, Phrase

LogLine = TypeVar("LogLine", default=EnglishLine)


@dataclass(frozen=True, eq=False)
class Form(Generic[Said, Phrase, LogLine]):
    """What becomes of a text, of an offer, and of the lines of a move that a seat has made."""

    say: Say[Said]
    offer: Callable[[Offer[Message]], Offer[Phrase]]
    lines: Callable[[list[Line], int | None], list[LogLine]]


MESSAGES: Form[Message, Message, Line] = Form(as_message, lambda o: o, lambda lines, _: lines)
