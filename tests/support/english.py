"""What a position shows, in the English that programs get."""

from black_angel.content.effect_texts import effect_clause
from black_angel.content.effects import Effect
from black_angel.content.shapes import Word
from black_angel.engine.state import State
from black_angel.present import english
from black_angel.present.offers import offers as offers_as_messages
from black_angel.present.reasons.collect import reasons as reasons_as_messages
from black_angel.present.shapes import Offer


def plain(words: list[Word]) -> str:
    return "".join(word["text"] for word in words)


def offers(state: State) -> list[Offer]:
    return [english.offer(offer) for offer in offers_as_messages(state)]


def reasons(state: State) -> dict[str, str]:
    return {piece: english.text(why) for piece, why in reasons_as_messages(state).items()}


def effect_text(effect: Effect) -> str:
    return english.text(effect_clause(effect))
