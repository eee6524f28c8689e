"""Tells a plan in a few parts.

The log tells every step that was taken. This sums up steps that are still to come, and leaves
out whatever chance will decide.
"""

from collections.abc import Sequence
from typing import assert_never

from black_angel.coach.first_move_text import FirstMoveWriter
from black_angel.coach.lookahead import played_out
from black_angel.coach.plan_text import PlanWriter
from black_angel.content.sentences import a_colour, amount
from black_angel.content.shapes import Word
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
from black_angel.present.words import say

# The writer's own words for these moves are those of their labels.
_TOLD_AS_LABELLED = ("card", "take", "action", "activate", "turn-die", "pass")


def tell_plan(root: State, moves: Sequence[Move]) -> list[list[Word]]:
    """Returns the sentences of a plan. The first begins with the label of its first move.

    `moves` are the deciding seat's, and must not rest on what is still hidden at `root`.
    """
    if moves[0] is END_TURN:
        return [say("End turn", f", and draw {a_colour(colour_of(root.die))} Mission")]
    if moves[0].kind in _TOLD_AS_LABELLED:
        return tell_turn(root, moves)
    events: list[Event] = []
    after = played_out(root, moves, events)
    return _told_from_the_label(root, moves, after, events) + _final_scoring(root, after)


def tell_turn(root: State, moves: Sequence[Move]) -> list[list[Word]]:
    """Returns the sentences of a whole turn, for a reader who sees no label beside them."""
    events: list[Event] = []
    after = played_out(root, moves, events)
    return _told(PlanWriter(root, after, root.step.seat), events) + _final_scoring(root, after)


def _told_from_the_label(
    root: State, moves: Sequence[Move], after: State, events: list[Event]
) -> list[list[Word]]:
    move = moves[0]
    begun = root.copy()
    own: list[Event] = []
    begun.log = own
    begun.apply(move)
    opening = FirstMoveWriter(root, move, after)
    opening.write(own)
    sentences = [opening.words()]
    if move is DONE:
        sentences.append(say(_why_decline(optional(root.step))))
    rest = PlanWriter(begun, after, opening.seat, opening.begun)
    lead = "then "
    if isinstance(root.step, Activate) and any(later.kind == "use" for later in moves[1:]):
        # Further uses would otherwise read as the label's own, told again.
        lead = f"then use {root.mission_at(root.step.hex).card.name} again: "
    return sentences + _told(rest, events[len(own) :], lead)


def _why_decline(step: OptionalStep) -> str:
    match step:
        case Fire():
            return "The tiles that are left would not leave you better off"
        case Discover():
            return "No tile on offer would help your grid"
        case ChooseShip():
            return "Your ships are best where they are"
        case Place():
            return "Keep the card and the robot for later"
        case MoveRobot():
            return "Your robots are best where they are"
        case Lock():
            return "No die is worth locking"
        case Repair() | Destroy() | Activate() | Reward():
            return "Nothing here would leave you better off"
        case _:
            assert_never(step)


def _told(writer: PlanWriter, events: list[Event], lead: str = "") -> list[list[Word]]:
    writer.write(events)
    first, *later = writer.sentences
    return [
        words for words in (first.words(lead), *(sentence.words() for sentence in later)) if words
    ]


def _final_scoring(root: State, after: State) -> list[list[Word]]:
    player = after.players[root.step.seat]
    final = score_if_ended(after, player) - player.vp
    if final and is_last_turn(root) and root.active == player.seat:
        return [say("As things would stand, final scoring adds ", amount("vp", final))]
    return []
