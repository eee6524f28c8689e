"""What the coach says, and the Missions that it speaks of."""

from collections.abc import Iterable, Iterator

from typing_extensions import TypedDict

from black_angel.content.messages import Message
from black_angel.content.nouns import mission_name
from black_angel.content.pack import Pack


class Advice(TypedDict):
    """Whole sentences, and the ids of the `missions` that they name, for the table to label."""

    sentences: list[Message]
    missions: list[str]


def advice(pack: Pack, sentences: list[Message]) -> Advice:
    said = list(_with_nested(sentences))
    named = [card.id for card in pack.all_missions if mission_name(pack, card) in said]
    return {"sentences": sentences, "missions": named}


def _with_nested(messages: Iterable[Message]) -> Iterator[Message]:
    for message in messages:
        yield message
        for argument in message.get("args", {}).values():
            if isinstance(argument, dict | list):
                yield from _with_nested(argument if isinstance(argument, list) else [argument])
