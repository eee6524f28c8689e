"""The scenes that a viewer is sent with a move that has just been made."""

from black_angel.engine.events import Event
from black_angel.engine.recording import move_of
from black_angel.engine.state import State
from black_angel.present.scenes import Scene, cut_scenes, is_long, whole_scene


def scenes_of(before: State, events: list[Event], seat: int | None) -> list[Scene]:
    """Most moves are one scene, which takes no replay and no view."""
    if not is_long(events):
        return [whole_scene(events, seat)]
    return cut_scenes(before, move_of(events), events, seat)
