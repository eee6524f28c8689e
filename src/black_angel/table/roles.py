"""Roles: in what capacity someone acts at a table.

A role is a seat's number, from 0, or one of the constants here. A spectator's is None.
"""

from black_angel.content.messages import msg
from black_angel.table.errors import Refusal

Role = int | None

HOST = -1
INVITED = -2
# Whichever bot is due to move. No token gives this role.
BOT = -3


def seat_in(role: Role) -> int | None:
    """Returns the role's seat, if it is one."""
    return None if role is None or role < 0 else role


def require_seat(role: Role) -> int:
    """Returns the role's seat, and refuses any other role."""
    seat = seat_in(role)
    if seat is None:
        raise Refusal(403, msg("refusal-needs-seat"))
    return seat


def require_host(role: Role, or_seat: int | None = None) -> None:
    """Refuses every role but the host's, and that of the seat if one is given."""
    if role != HOST and (or_seat is None or seat_in(role) != or_seat):
        raise Refusal(403, msg("refusal-needs-host"))
