"""Tells a plan in a few parts.

The log tells every step that was taken. This sums up steps that are still to come, and leaves
out whatever chance will decide.
"""

from collections.abc import Sequence

from black_angel.bots.coaching.foresight import played_out
from black_angel.bots.coaching.opening import Opening
from black_angel.bots.coaching.teller import Teller
from black_angel.content.sentences import a_colour, amount
from black_angel.content.shapes import Word
from black_angel.engine.dice import colour_of
from black_angel.engine.moves import (
    ACTION,
    ACTIVATE,
    CARD,
    DONE,
    END_TURN,
    PASS,
    TAKE,
    TURN_DIE,
    USE,
    Move,
)
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.missions import Activate
from black_angel.engine.rules.scoring import score_if_ended
from black_angel.engine.showing.words import say
from black_angel.engine.state import Event, State

# The teller's own words for these moves are those of their labels.
_TOLD_AS_LABELLED = (CARD, TAKE, ACTION, ACTIVATE)

# Why to decline, by the name of the step.
_DECLINED = {
    "fire": "The tiles that are left would not leave you better off",
    "discover": "No tile on offer would help your grid",
    "ship": "Your ships are best where they are",
    "command": "Your ships are best where they are",
    "place": "Keep the card and the robot for later",
    "robot": "Your robots are best where they are",
    "lock": "No die is worth locking",
}


def tell_plan(root: State, moves: Sequence[Move]) -> list[list[Word]]:
    """Returns the sentences of a plan. The first begins with the label of its first move.

    `moves` are the deciding seat's, and must not rest on what is still hidden at `root`.
    """
    if moves[0] is END_TURN:
        return [say("End turn", f", and draw {a_colour(colour_of(root.die))} Mission")]
    if moves[0].kind in _TOLD_AS_LABELLED or moves[0] in (TURN_DIE, PASS):
        return tell_turn(root, moves)
    events: list[Event] = []
    after = played_out(root, moves, events)
    return _told_from_the_label(root, moves, after, events) + _final_scoring(root, after)


def tell_turn(root: State, moves: Sequence[Move]) -> list[list[Word]]:
    """Returns the sentences of a whole turn, for a reader who sees no label beside them."""
    events: list[Event] = []
    after = played_out(root, moves, events)
    return _told(Teller(root, after, root.step.seat), events) + _final_scoring(root, after)


def _told_from_the_label(
    root: State, moves: Sequence[Move], after: State, events: list[Event]
) -> list[list[Word]]:
    move = moves[0]
    begun = root.copy()
    own: list[Event] = []
    begun.log = own
    begun.apply(move)
    opening = Opening(root, move, after)
    for event in own:
        opening.hear(event)
    parts = [opening.words()]
    if move is DONE:
        name = str(root.step.record()[0])
        parts.append(say(_DECLINED.get(name, "Nothing here would leave you better off")))
    rest = Teller(begun, after, opening.seat, opening.begun)
    lead = "then "
    if isinstance(root.step, Activate) and any(later.kind == USE for later in moves[1:]):
        # Further uses would otherwise read as the label's own, told again.
        lead = f"then use {root.mission_at(root.step.hex).card.name} again: "
    return parts + _told(rest, events[len(own) :], lead)


def _told(teller: Teller, events: list[Event], lead: str = "") -> list[list[Word]]:
    for event in events:
        teller.hear(event)
    first, *later = teller.parts
    return [words for words in (first.words(lead), *(part.words() for part in later)) if words]


def _final_scoring(root: State, after: State) -> list[list[Word]]:
    player = after.players[root.step.seat]
    final = score_if_ended(after, player) - player.vp
    if final and is_last_turn(root) and root.active == player.seat:
        return [say("As things would stand, final scoring adds ", amount("vp", final))]
    return []
