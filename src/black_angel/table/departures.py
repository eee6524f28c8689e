"""What becomes of a table when one of its players deletes themselves."""

from collections.abc import Collection

from black_angel.table import seating
from black_angel.table.changes import Change, Delete
from black_angel.table.commands import Vacate
from black_angel.table.roles import HOST
from black_angel.table.seats import HUMAN
from black_angel.table.table import Table


def departure(table: Table, roles: Collection[int]) -> Change:
    """Returns the next change for a player with these roles, or an empty one when none is left.

    A table that was theirs alone goes with them. Any other goes on without them.
    """
    if HOST in roles and not (table.shared and table.started):
        return Change(Delete(table.id))
    for seat, occupant in enumerate(table.occupants):
        if seat in roles and occupant.kind == HUMAN and not (occupant.resigned or table.is_over):
            if table.started:
                return seating.resign(table, seat)
            return seating.vacate(table, seat, Vacate(seat))
    return Change()
