"""The one way in which a table changes."""

from typing import assert_never

from black_angel.table import commands, playing, rematches, seating, timing
from black_angel.table.changes import AddChat, Change, Delete
from black_angel.table.commands import Command
from black_angel.table.roles import Role, require_host, require_seat
from black_angel.table.table import Table


def apply(table: Table, role: Role, command: Command) -> Change:
    """Returns the change that the command makes when the role gives it, or raises a Refusal.

    It stores nothing, and leaves the table as it is.
    """
    match command:
        case commands.Play():
            return playing.play(table, role, command)
        case commands.Undo():
            return playing.undo(table, role, command)
        case commands.Redo():
            return playing.redo(table, role, command)
        case commands.Claim():
            return seating.claim(table, role, command)
        case commands.Rename():
            return seating.rename(table, role, command)
        case commands.ChooseLook():
            return seating.choose_look(table, role, command)
        case commands.Vacate():
            return seating.vacate(table, role, command)
        case commands.Invite():
            return seating.invite(table, role, command)
        case commands.ReplaceLink():
            return seating.replace_link(table, role, command)
        case commands.ReplaceHostLink():
            return seating.replace_host_link(table, role, command)
        case commands.HandToBot():
            return seating.hand_to_bot(table, role, command)
        case commands.HandBack():
            return seating.hand_back(table, role, command)
        case commands.Resign():
            return seating.resign(table, role)
        case commands.Pause():
            return timing.pause(table, role)
        case commands.Resume():
            return timing.resume(table, role)
        case commands.Nudge():
            return timing.nudge(table, role)
        case commands.Rematch():
            return rematches.offer_or_join(table, role, command)
        case commands.DeclineRematch():
            return rematches.decline(table, role, command)
        case commands.Say(text, key):
            seat = require_seat(role)
            return Change(AddChat(table.id, seat, table.occupants[seat].name, text, key))
        case _:
            assert_never(command)


def delete(table_id: str, role: Role) -> Change:
    """Returns the change that deletes a table. It needs only the id, as a game may be damaged."""
    require_host(role)
    return Change(Delete(table_id))
