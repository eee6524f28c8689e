"""Noun phrases for the things on a table. Those for a pack's faces are in `content.nouns`."""

from black_angel.content.messages import Message, icon_msg, msg
from black_angel.engine.events import ScoreSource
from black_angel.engine.shapes import DieView


def rolled_die(die: DieView) -> Message:
    """Returns a die that shows a value, such as "gray 2", with its icon."""
    return icon_msg("rolled-die", "die", n=die["value"], colour=die["colour"])


def slot_name(slot: int) -> Message:
    """Returns the row or the column of a slot."""
    return msg("slot-row", n=slot + 1) if slot < 3 else msg("slot-column", n=slot - 2)


def loss_cause(source: ScoreSource) -> Message:
    """Returns what VP were lost for: "unused pips" or "damaged dice"."""
    return msg("loss-cause", source=source)


def score_source(source: ScoreSource) -> Message:
    """Returns the label of a row of the score sheet."""
    return msg("score-source", source=source)
