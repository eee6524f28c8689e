"""The colour and emblem that a person would like to play in."""

from collections.abc import Collection
from typing import Literal

from pydantic import BaseModel, ConfigDict

SeatColour = Literal["azure", "pink", "violet", "lemon", "aqua"]
Emblem = Literal["star", "moon", "bolt", "heart", "triangle", "cross", "hourglass", "crown"]


class Look(BaseModel):
    """A person's wishes. For what is null, the page gives the seat something that is free."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    colour: SeatColour | None = None
    emblem: Emblem | None = None


NO_WISH = Look()


def granted(wish: Look, others: Collection[Look], had: Look = NO_WISH) -> Look:
    """Returns the wish, with what the person `had` in place of whatever another chose first."""
    colours = {other.colour for other in others} - {None}
    emblems = {other.emblem for other in others} - {None}
    return Look(
        colour=had.colour if wish.colour in colours else wish.colour,
        emblem=had.emblem if wish.emblem in emblems else wish.emblem,
    )
