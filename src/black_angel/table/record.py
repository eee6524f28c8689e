"""A player's record in the games that they have finished alone against Hal or bots."""

from dataclasses import dataclass

from black_angel.bots.roster import strength
from black_angel.engine.rules.scoring import scores
from black_angel.table.table import Table

# These games begin with moves that were made elsewhere, or by the lesson.
_TAKEN_UP = ("guided", "imported", "branch")


@dataclass(frozen=True)
class Result:
    """How a seat did: against the strongest `bot` at its table, or against Hal on `hal_start`."""

    seat: int
    bot: str | None
    hal_start: int | None
    won: bool
    score: int


def counts_for_record(table: Table) -> bool:
    """Returns whether the table is an ordinary game, on a deal that its player could not know."""
    return table.source == "dealt" or table.options.is_first_try


def result_of(table: Table) -> Result | None:
    """Returns the result of one person's table that is over, if they played it from its start.

    Resigning or timing out for good is a loss. Any other game with a stand-in is left out.
    """
    if not table.is_over or table.source in _TAKEN_UP or len(table.people) != 1:
        return None
    (seat,) = table.people
    person = table.occupants[seat]
    if person.relieved and not person.forfeits:
        return None
    bots = [occupant.kind for occupant in table.occupants if not occupant.is_person]
    return Result(
        seat=seat,
        bot=max(bots, key=strength, default=None),
        hal_start=table.state.hal_start or None,
        won=seat in table.winners,
        score=0 if person.forfeits else scores(table.state)[seat],
    )
