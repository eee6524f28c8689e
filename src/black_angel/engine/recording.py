"""Plays a move with its events recorded, and shows each seat its share of them."""

from typing import cast

from black_angel.engine.events import Event, RecordedMoveEvent, SeenEvent
from black_angel.engine.moves import BY_NOTATION, Move
from black_angel.engine.rules.flow import play
from black_angel.engine.state import OVER, State


def play_recorded(state: State, move: Move) -> list[Event]:
    """Plays a legal move, and returns its events.

    The first event is the move itself. It is `final` if it rolled, drew or revealed anything, or
    ended the game, and then it cannot fairly be undone.
    """
    seat = state.step.seat
    reveals = state.reveals
    events: list[Event] = []
    state.log = events
    try:
        play(state, move)
    finally:
        state.log = None
    final = state.reveals != reveals or state.step is OVER
    return [{"kind": "move", "seat": seat, "final": final, "secret": {"move": str(move)}}, *events]


def move_event(events: list[Event]) -> RecordedMoveEvent:
    """Returns the event of the move itself, from the events that `play_recorded` gave for it.

    Raises LookupError if they do not begin with one, as the setup's events do not.
    """
    first = events[0]
    if first["kind"] != "move":
        raise LookupError(f"the events begin with {first['kind']!r}, and not with a move")
    return first


def move_of(events: list[Event]) -> Move:
    """Returns the move for which `play_recorded` gave these events."""
    return BY_NOTATION[move_event(events)["secret"]["move"]]


def is_final(events: list[Event]) -> bool:
    """Returns whether the move with these events can no longer fairly be undone."""
    return move_event(events)["final"]


def seen_by(event: Event, seat: int | None) -> SeenEvent:
    """Returns a copy of the event as the seat may see it. None is a spectator."""
    seen: dict[str, object] = dict(event)
    secret = seen.pop("secret", None)
    if isinstance(secret, dict) and event["seat"] == seat:
        seen.update(secret)
    return cast(SeenEvent, seen)
