"""How each seat placed in a finished game of a club."""

from dataclasses import dataclass

from black_angel.engine.rules.scoring import scores
from black_angel.table.table import Table


@dataclass(frozen=True)
class Place:
    """A seat's result. `player` is null for a bot or a guest. Equal seats share a `place`."""

    seat: int
    player: str | None
    name: str
    bot: str | None
    score: int
    place: int
    forfeited: bool


def places(table: Table) -> list[Place]:
    """Returns each seat's place, from 1. One that forfeited is last, whatever it scored."""
    totals = scores(table.state)
    merits = [
        (False, 0) if occupant.forfeits else (True, totals[seat])
        for seat, occupant in enumerate(table.occupants)
    ]
    return [
        Place(
            seat=seat,
            player=occupant.player,
            name=occupant.name,
            bot=None if occupant.is_person else occupant.kind,
            score=totals[seat],
            place=len(merits) if occupant.forfeits else 1 + sum(m > merits[seat] for m in merits),
            forfeited=occupant.forfeits,
        )
        for seat, occupant in enumerate(table.occupants)
    ]
