"""A turn that is played at no table, and of which nothing is stored.

Each request brings all the clicks so far. They are played on a table in memory, whose position is a
sample, so whatever they turn up is no secret of the real game.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Generic

from pydantic import Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from black_angel.content.messages import verbatim
from black_angel.content.shapes import Said
from black_angel.engine.moves import BY_NOTATION, END_TURN, PASS, SEQUENCE_B, Move
from black_angel.engine.recording import move_of
from black_angel.engine.state import State
from black_angel.present.forms import Form, LogLine
from black_angel.present.shapes import Phrase
from black_angel.table.apply import apply
from black_angel.table.commands import Play
from black_angel.table.errors import Refusal
from black_angel.table.options import TableOptions
from black_angel.table.responses import Responses, scenes_of
from black_angel.table.roles import BOT
from black_angel.table.schemas import Request, TableState
from black_angel.table.seats import HUMAN, Occupant
from black_angel.table.table import Entry, Table

MOST_CLICKS = 100
# They lead to a draw, a roll or the next turn, so an attempt stops short of playing them.
_ENDINGS = (END_TURN, SEQUENCE_B, PASS)


class Click(Request):
    """The moves of one click, as in a `Play` command."""

    move: str = Field(max_length=100)
    times: Annotated[StrictInt, Field(ge=1, le=3)] = 1
    shortcuts: StrictBool = False
    after: str | None = Field(None, max_length=100)


class Clicks(Request):
    clicks: list[Click] = Field(max_length=MOST_CLICKS)


class Attempted(TypedDict, Generic[Said, Phrase, LogLine]):
    """The table after some clicks. Its log has all their moves, and its scenes the last click's.

    Once the turn has `ended`, the table offers no move.
    """

    table: TableState[Said, Phrase, LogLine]
    ended: bool


def table_for(table_id: str, occupants: Sequence[Occupant], sample: State, played: int) -> Table:
    """Returns a table with no clock or hints, at which a person has the seat that is to move."""
    seated = [
        occupant.afresh(HUMAN if seat == sample.step.seat else None)
        for seat, occupant in enumerate(occupants)
    ]
    return Table(table_id, tuple(seated), sample, options=TableOptions(hints=False), played=played)


@dataclass(frozen=True)
class Attempt:
    """A turn from the table at its `start`. The last click's moves are `entries[settled:]`.

    They were played on the position `before`. `ending` is the move that would end the turn.
    """

    start: Table
    table: Table
    before: State
    entries: tuple[Entry, ...] = ()
    settled: int = 0
    ending: Move | None = None

    @property
    def seat(self) -> int:
        return self.start.state.step.seat

    def whole_turn(self) -> list[Move]:
        """Returns the seat's own moves, and refuses a turn that has not ended."""
        if self.ending is None:
            raise Refusal(422, verbatim("the turn has not ended"))
        return [*(move_of(e.events) for e in self.entries if e.seat == self.seat), self.ending]

    def shown(self, form: Form[Said, Phrase, LogLine]) -> Attempted[Said, Phrase, LogLine]:
        table = Responses(self.table, self.entries).in_form(form).state(self.seat)
        # Whoever has the clicks undoes by sending fewer.
        table["can_undo"] = table["can_export"] = False
        if events := [event for entry in self.entries[self.settled :] for event in entry.events]:
            table["scenes"] = scenes_of(self.before, events, self.seat, form)
        if self.ending is not None:
            table["moves"], table["reasons"] = [], {}
        return {"table": table, "ended": self.ending is not None}


def attempt(start: Table, clicks: Sequence[Click]) -> Attempt:
    """Plays the clicks, and refuses any that is not legal. The page sends no such click."""
    going = Attempt(start, start, start.state)
    for click in clicks:
        if going.ending is not None:
            raise Refusal(422, verbatim(f"{click.move!r} cannot be played: the turn has ended"))
        going = _clicked(
            replace(going, before=going.table.state, settled=len(going.entries)), click
        )
    return going


def _clicked(going: Attempt, click: Click) -> Attempt:
    move = BY_NOTATION.get(click.move)
    alone = click.after is None and click.times == 1
    if alone and move in _ENDINGS and move in going.table.state.legal:
        return replace(going, ending=move)
    play = Play(going.table.version, click.move, click.times, click.shortcuts, click.after)
    played = _played(going, play)
    if any(move_of(entry.events) in _ENDINGS for entry in played.entries):
        raise Refusal(
            422, verbatim("the move that ends the turn must be sent alone, as it is offered")
        )
    # A Mission's owner takes the first of their choices, as the review has them do.
    while played.table.state.step.seat != going.seat:
        played = _played(played, Play(played.table.version, played.table.state.legal[0].notation))
    return played


def _played(going: Attempt, play: Play) -> Attempt:
    table = going.table
    update = apply(table, BOT if table.bot_to_move else table.current_seat, play).move
    assert update is not None
    return replace(going, table=update.table, entries=(*going.entries, *update.entries))
