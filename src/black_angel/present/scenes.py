"""Cuts a long move into scenes, so that a table can show it a step at a time.

Hal's whole turn happens inside the move before it, and so does most of Sequence B, or all of it for
a player who has no choice.
"""

from typing import Any, Generic

from typing_extensions import TypedDict

from black_angel.content.messages import Say, msg, verbatim
from black_angel.content.shapes import Said
from black_angel.engine.events import Event, SeenEvent
from black_angel.engine.moves import Move
from black_angel.engine.recording import seen_by
from black_angel.engine.rules.flow import play
from black_angel.engine.rules.turns import Turn
from black_angel.engine.shapes import View
from black_angel.engine.state import State
from black_angel.present.forms import Form
from black_angel.present.log.writer import log_lines
from black_angel.present.view import view_of


class Still(TypedDict, Generic[Said]):
    """A position inside a move, and how many lines of the move's log entry lead up to it."""

    view: View[Said]
    told: int


class Scene(TypedDict, Generic[Said]):
    """Some of a move's events. The last scene has no `still`: it ends where the move does."""

    events: list[SeenEvent]
    still: Still[Said] | None


def whole_scene(events: list[Event], seat: int | None) -> Scene[Any]:
    return {"events": [seen_by(event, seat) for event in events], "still": None}


def is_long(events: list[Event]) -> bool:
    """Whether the move runs on into another turn, or has an advance with a roll or a payout."""
    kinds = [event["kind"] for event in events]
    if "turn" in kinds[:-1]:
        return True
    return "advance" in kinds and ("sequence-b" in kinds or "payout" in kinds)


def cut_scenes(
    before: State, move: Move, events: list[Event], seat: int | None, form: Form[Said, Any, Any]
) -> list[Scene[Said]]:
    """Plays the move again on a copy. `events` are those that `play_recorded` gave for it."""
    seen = whole_scene(events, seat)["events"]
    scenes: list[Scene[Said]] = []
    start = 0
    for end, position in _cuts(before, move):
        # Hal's last step is worth a pause. Nobody else's turn should wait for an empty scene.
        ends_move = before.seats > 1 and _is_uneventful(seen[end:])
        if not ends_move and not _is_uneventful(seen[start:end]) and end < len(seen):
            still: Still[Said] = {
                "view": _view_inside(position, seen[:end], seat, form.say),
                "told": len(form.lines(log_lines(before.pack, seen[:end]), None)),
            }
            scenes.append({"events": seen[start:end], "still": still})
            start = end
    return [*scenes, {"events": seen[start:], "still": None}]


def _cuts(before: State, move: Move) -> list[tuple[int, State]]:
    """Each position at which a scene may end, after the number of events that lead to it."""
    state = before.copy()
    ends: list[tuple[int, State]] = []
    state.log = []
    state.scene_ends = ends
    play(state, move)
    # The move's own event comes before those that the rules record.
    return [(count + 1, position) for count, position in ends]


def _is_uneventful(events: list[SeenEvent]) -> bool:
    return all(event["kind"] in ("move", "turn") for event in events)


def _view_inside(
    position: State, events: list[SeenEvent], seat: int | None, say: Say[Said]
) -> View[Said]:
    """Nobody decides inside a move, but a view is made only at a decision, so it is lent one."""
    position.push(Turn(position.active))
    position.legal = []
    view = view_of(position, seat, say)
    view["pending"] = []
    if decision := view["decision"]:
        task, detail = say(msg("task-finish-turn")), say(verbatim(""))
        decision.update({"kind": "scene", "task": task, "detail": detail})
    if taken := view["taken_die"]:
        # No step says where Hal's die lies. An idle one lies on no action.
        last = [event for event in events if event["kind"] in ("take-die", "action")][-1]
        taken["action"] = last["action"] if last["kind"] == "action" else None
    return view
