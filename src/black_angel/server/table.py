"""A table in memory: a position, who sits at it, and what can be undone."""

from dataclasses import dataclass

from black_angel.engine.state import OVER, State
from black_angel.server.bodies import SeatKind
from black_angel.server.keys import digest
from black_angel.server.refusals import Refusal


@dataclass(frozen=True)
class Sitter:
    """`token` is a digest. A bot has none."""

    kind: SeatKind
    name: str
    token: str | None


@dataclass
class Table:
    id: str
    sitters: list[Sitter]
    state: State
    version: int = 1
    played: int = 0
    undoable: int = 0
    undo_seat: int = 0

    @property
    def current_seat(self) -> int | None:
        return None if self.state.step is OVER else self.state.step.seat

    @property
    def bot_to_move(self) -> bool:
        return self.current_seat is not None and self.sitters[self.current_seat].kind != "human"

    def can_undo(self, seat: int | None) -> bool:
        return self.undoable > 0 and seat == self.undo_seat

    def seat_of(self, token: str | None) -> int | None:
        """None for a spectator, who has no token."""
        if token is None:
            return None
        wanted = digest(token)
        for seat, sitter in enumerate(self.sitters):
            if sitter.token == wanted:
                return seat
        raise Refusal(403, "that token is not for a seat at this table")
