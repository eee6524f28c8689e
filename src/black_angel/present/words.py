"""The words and icons that offers and the log share."""

from black_angel.content.sentences import counted
from black_angel.content.shapes import Word
from black_angel.engine.events import ScoreSource
from black_angel.engine.shapes import DieView

_LOSSES = {"unused-pips": " for unused pips", "damaged-dice": " for damaged dice"}


def say(*parts: str | Word | list[Word]) -> list[Word]:
    words: list[Word] = []
    for part in parts:
        if isinstance(part, str):
            words.append({"text": part})
        elif isinstance(part, list):
            words.extend(part)
        else:
            words.append(part)
    return words


def pips_text(pips: int) -> str:
    return counted(pips, "pip", "pips")


def ravagers_text(count: int) -> str:
    return counted(count, "Ravager", "Ravagers") if count else "no Ravager"


def die_word(die: DieView) -> Word:
    colour, value = die["colour"], die["value"]
    return {"text": f"{colour} {value}", "icon": "die", "n": value, "colour": colour}


def seat_word(seat: int) -> Word:
    return {"text": f"seat {seat}", "icon": "seat", "seat": seat}


def slot_name(slot: int) -> str:
    return f"row {slot + 1}" if slot < 3 else f"column {slot - 2}"


def loss_cause(source: ScoreSource) -> str:
    """Returns why VP were lost, as the words that follow "lose 2 VP"."""
    return _LOSSES[source]
