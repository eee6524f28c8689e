"""Messages: what is said to a player, as data that any language's catalogue can put into words."""

from collections.abc import Callable
from typing import NotRequired, TypeAlias

from typing_extensions import TypedDict

from black_angel.content.shapes import Icon, Said


class Message(TypedDict):
    """The `id` of a whole sentence or label in the catalogues, and the values that it needs.

    One with an `icon` is drawn as that icon, and its words say what the icon means. The icon takes
    its number, colour and seat from the arguments `n`, `colour` and `seat`.
    """

    id: str
    args: NotRequired["dict[str, int | str | Message | list[Message]]"]
    icon: NotRequired[Icon]


# Text is either a user's own, such as a name, or a key that selects a variant, such as "gray".
Argument: TypeAlias = int | str | Message | list[Message]

# Gives a message the form in which a shape holds its texts: `as_message`, or its English.
Say: TypeAlias = Callable[[Message], Said]


def as_message(message: Message) -> Message:
    return message


def msg(message_id: str, /, **args: Argument) -> Message:
    """Returns a message. Write its id out in the call, where the catalogues' test looks for it."""
    return {"id": message_id, "args": args} if args else {"id": message_id}


def icon_msg(message_id: str, icon: Icon, /, **args: Argument) -> Message:
    """Returns a message that is drawn as an icon."""
    return {"id": message_id, "args": args, "icon": icon}


def seat_msg(seat: int) -> Message:
    """Returns a seat, which each reader is shown by its player's name, or as "you"."""
    return icon_msg("seat", "seat", seat=seat)


def verbatim(text: str) -> Message:
    """Returns a message for text that no language changes, such as a name in a list."""
    return msg("verbatim", text=text)


def paragraph(sentences: list[Message]) -> Message:
    """Returns one or more whole sentences as one message."""
    if len(sentences) == 1:
        return sentences[0]
    return msg("paragraph", first=sentences[0], rest=paragraph(sentences[1:]))


def alternatives(choices: list[Message]) -> Message:
    """Returns a choice among one or more clauses, which may hold lists of their own."""
    if len(choices) == 1:
        return choices[0]
    return msg("alternatives", first=choices[0], rest=alternatives(choices[1:]))
