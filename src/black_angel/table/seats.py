"""Who sits in a seat: a person, a bot, or nobody yet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from black_angel.table.looks import NO_WISH, Look
from black_angel.table.names import clean_name, is_in_use, reserved_names, unused_name
from black_angel.table.schemas import RematchAnswer, Seat

HUMAN = "human"
OPEN = "open"
# It plays for those who resign or decline, and in place of a bot that the host lacks.
DEFAULT_BOT = "normal"
# After its clock has run out so many times in a row, a seat is absent.
MOST_MISSES = 3

_BOT_NAMES = ("Atlas", "Vega", "Rigel", "Lyra")
_SPARE_BOT_NAMES = ("Altair", "Deneb", "Mira", "Sirius")


@dataclass(frozen=True)
class Occupant:
    """Whoever has a seat. `kind` is HUMAN, OPEN or a bot's name.

    `stand_in` is a bot that now plays for the person, and `relieved` says that one ever has.
    `misses` counts the times in a row that their clock ran out. The stand-in then plays to the end
    of the turn `late_in`, or while they are `absent`. `player` is a member of the table's club.
    """

    kind: str
    name: str
    stand_in: str | None = None
    relieved: bool = False
    resigned: bool = False
    invited: bool = False
    rematch: RematchAnswer | None = None
    look: Look = NO_WISH
    misses: int = 0
    late_in: int | None = None
    absent: bool = False
    player: str | None = None

    @property
    def is_person(self) -> bool:
        return self.kind in (HUMAN, OPEN)

    @property
    def bot(self) -> str | None:
        """The bot that now makes this seat's moves."""
        return self.stand_in if self.is_person else self.kind

    @property
    def forfeits(self) -> bool:
        """Whether the seat would come last if the game ended now.

        Someone who was absent must move again: it is not enough to take the seat back.
        """
        return self.resigned or self.misses >= MOST_MISSES

    def after_resigning(self) -> "Occupant":
        return replace(self.relieved_by(DEFAULT_BOT), resigned=True, absent=False)

    def relieved_by(self, bot: str) -> "Occupant":
        return replace(self, stand_in=bot, relieved=True, late_in=None)

    def returned(self) -> "Occupant":
        return replace(self, stand_in=None, late_in=None, absent=False)

    def afresh(self, kind: str | None = None) -> "Occupant":
        """Returns the same name and look for another game, if need be as another `kind`."""
        return Occupant(kind or self.kind, self.name, look=self.look, player=self.player)

    def shown(self) -> Seat:
        """Returns what everyone is told about the seat."""
        return Seat(
            name=self.name,
            kind=self.kind,
            stand_in=self.stand_in,
            resigned=self.resigned,
            invited=self.invited,
            rematch=self.rematch,
            look=self.look,
            late=self.late_in is not None,
            absent=self.absent,
        )


def new_occupant(seat: int, kind: str, name: str = "", others: Sequence[str] = ()) -> Occupant:
    """Returns an occupant with the name, or else with a default that is not among `others`."""
    if kind == OPEN:
        return Occupant(OPEN, name or "Open seat")
    if kind == HUMAN:
        return Occupant(HUMAN, clean_name(name) or f"Player {seat + 1}")
    stars = _BOT_NAMES[seat : seat + 1] + _SPARE_BOT_NAMES[seat:] + _SPARE_BOT_NAMES
    return Occupant(kind, clean_name(name) or next(s for s in stars if not is_in_use(s, others)))


def with_distinct_names(occupants: Sequence[Occupant]) -> tuple[Occupant, ...]:
    """Returns the occupants under names that cannot be confused. Free seats keep theirs."""
    taken = list(reserved_names(len(occupants)))
    renamed = list(occupants)
    # People come first, so that a person keeps a name that a bot has too.
    for seat, occupant in sorted(enumerate(occupants), key=lambda seated: not seated[1].is_person):
        if occupant.kind != OPEN:
            taken.append(unused_name(occupant.name, seat, taken))
            renamed[seat] = replace(occupant, name=taken[-1])
    return tuple(renamed)
