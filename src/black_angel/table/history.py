"""A table with its whole log, from which its game and its save are made."""

from collections.abc import Sequence
from dataclasses import dataclass

from black_angel.content.messages import msg
from black_angel.engine.recording import move_of
from black_angel.engine.saves.format import SeatPart
from black_angel.engine.saves.serialization import Saved, write_save
from black_angel.engine.state import State
from black_angel.game import Game, game_from
from black_angel.table.errors import Refusal, damage_reported
from black_angel.table.roles import Role
from black_angel.table.table import Entry, Table


@dataclass(frozen=True)
class History:
    """A table and every entry of its log. `origin` is where the moves start, unless the setup."""

    table: Table
    origin: State | None
    entries: Sequence[Entry]

    def game(self) -> Game:
        """Returns the table's game, with its moves and all its secrets."""
        return game_from(self._saved(None))

    def save(self) -> str:
        """Returns the game as a save, which has every secret, and no token or chat."""
        seats = [
            SeatPart.model_construct(
                name=o.name,
                bot=None if o.is_person else o.kind,
                resigned=o.forfeits if self.table.is_over else o.resigned,
            )
            for o in self.table.occupants
        ]
        return write_save(self._saved(seats))

    def export(self, role: Role) -> str:
        """Returns the save, if the role may have it."""
        if self.table.can_export(role):
            return self.save()
        if self.table.is_over:
            raise Refusal(403, msg("refusal-export-needs-player"))
        if self.table.options.is_first_try:
            raise Refusal(403, msg("refusal-export-first-try"))
        raise Refusal(403, msg("refusal-export-too-soon"))

    def _saved(self, seats: list[SeatPart] | None) -> Saved:
        with damage_reported():
            moves = [move_of(entry.events) for entry in self.entries[1:]]
        return Saved(self.table.state, self.origin, moves, seats)
