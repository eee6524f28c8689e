"""What moves did, and who may see each part of it."""

from black_angel.engine.moves import Move
from black_angel.engine.rules.flow import play
from black_angel.engine.state import OVER, Event, State


def play_recorded(state: State, move: Move) -> list[Event]:
    """Plays a legal move with events on.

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


def seen_by(event: Event, seat: int | None) -> Event:
    seen = {name: fact for name, fact in event.items() if name != "secret"}
    if seat is not None and event["seat"] == seat:
        seen.update(event.get("secret", {}))
    return seen
