"""Tells a plan in a few sentences.

The log tells every step that was taken. This sums up steps that are still to come, and leaves
out whatever chance will decide.
"""

from collections.abc import Sequence
from typing import assert_never

from black_angel.coach.first_move_text import FirstMoveWriter
from black_angel.coach.lookahead import played_out
from black_angel.coach.plan_text import PlanWriter
from black_angel.coach.sentence import sentence_of
from black_angel.content.messages import Message, msg
from black_angel.content.nouns import a_mission, amount, mission_name
from black_angel.engine.dice import colour_of
from black_angel.engine.events import Event
from black_angel.engine.moves import DONE, END_TURN, Move
from black_angel.engine.rules.effects import MoveRobot, Reward
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.firing import Fire
from black_angel.engine.rules.missions import (
    Activate,
    Place,
)
from black_angel.engine.rules.ravagers import Destroy
from black_angel.engine.rules.repair import Repair
from black_angel.engine.rules.scoring import score_if_ended
from black_angel.engine.rules.sequence_b import Lock
from black_angel.engine.rules.ships import ChooseShip
from black_angel.engine.rules.steps import OptionalStep, optional
from black_angel.engine.rules.technology import Discover
from black_angel.engine.state import State
from black_angel.present.labels import label_of

# The writer's own words for these moves open a sentence, and say just what their labels say.
_TOLD_AS_LABELLED = ("card", "take", "action", "activate", "turn-die", "pass")


def tell_plan(root: State, moves: Sequence[Move]) -> list[Message]:
    """Returns the sentences of a plan. The first is the label of its first move.

    `moves` are the deciding seat's, and must not rest on what is still hidden at `root`.
    """
    move, seat = moves[0], root.step.seat
    label = sentence_of([label_of(root, root.players[seat], move)])
    if move is END_TURN:
        return [label, msg("plan-draw", mission=a_mission(colour_of(root.die)))]
    events: list[Event] = []
    after = played_out(root, moves, events)
    if move.kind in _TOLD_AS_LABELLED:
        writer = PlanWriter(root, after, seat)
        writer.write(events)
        next(sentence for sentence in writer.sentences if sentence.message()).drop_opening()
        told = writer.messages()
    else:
        told = _told_after_the_label(root, moves, after, events)
    return [label, *told, *_final_scoring(root, after)]


def tell_turn(root: State, moves: Sequence[Move]) -> list[Message]:
    """Returns the sentences of a whole turn, for a reader who sees no label beside them."""
    events: list[Event] = []
    after = played_out(root, moves, events)
    writer = PlanWriter(root, after, root.step.seat)
    writer.write(events)
    return writer.messages() + _final_scoring(root, after)


def _told_after_the_label(
    root: State, moves: Sequence[Move], after: State, events: list[Event]
) -> list[Message]:
    move = moves[0]
    begun = root.copy()
    own: list[Event] = []
    begun.log = own
    begun.apply(move)
    opening = FirstMoveWriter(root, move, after)
    opening.write(own)
    told = [_why_decline(optional(root.step))] if move is DONE else []
    told += opening.messages()

    rest = PlanWriter(begun, after, opening.seat, opening.begun)
    rest.write(events[len(own) :])
    clauses = rest.sentences.pop(0).body()
    uses_it_again = any(later.kind == "use" for later in moves[1:])
    if clauses and isinstance(root.step, Activate) and uses_it_again:
        # Further uses would otherwise read as the label's own, told again.
        name = mission_name(root.pack, root.mission_at(root.step.hex).card)
        told.append(msg("plan-then-again", mission=name, clauses=clauses))
    elif clauses:
        told.append(msg("plan-then", clauses=clauses))
    return told + rest.messages()


def _why_decline(step: OptionalStep) -> Message:
    match step:
        case Fire():
            return msg("plan-decline-fire")
        case Discover():
            return msg("plan-decline-discover")
        case ChooseShip():
            return msg("plan-decline-ship")
        case Place():
            return msg("plan-decline-place")
        case MoveRobot():
            return msg("plan-decline-robot")
        case Lock():
            return msg("plan-decline-lock")
        case Repair() | Destroy() | Activate() | Reward():
            return msg("plan-decline-other")
        case _:
            assert_never(step)


def _final_scoring(root: State, after: State) -> list[Message]:
    player = after.players[root.step.seat]
    final = score_if_ended(after, player) - player.vp
    if final and is_last_turn(root) and root.active == player.seat:
        return [msg("plan-final-scoring", vp=amount("vp", final))]
    return []
