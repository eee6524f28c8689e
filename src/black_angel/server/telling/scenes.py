"""The scenes that a viewer is sent with a move that has just been made."""

from black_angel.engine.arguments import legal_move
from black_angel.engine.showing.scenes import Scene, cut_scenes, is_long, whole_scene
from black_angel.engine.state import Event, State


def scenes_of(before: State, events: list[Event], seat: int | None) -> list[Scene]:
    """Most moves are one scene, which takes no replay and no view."""
    if not is_long(events):
        return [whole_scene(events, seat)]
    return cut_scenes(before, legal_move(before, events[0]["secret"]["move"]), events, seat)
