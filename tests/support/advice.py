"""What the coach says, in English."""

from black_angel.content.translator import translator


def sentences(told):
    """Returns each sentence of some advice, or of a list of messages."""
    return [translator().text(it) for it in (told["sentences"] if isinstance(told, dict) else told)]


def prose(told):
    return " ".join(sentences(told))
