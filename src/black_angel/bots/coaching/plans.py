"""Tells a plan in a few parts.

The log tells every step that was taken. This sums up steps that are still to come, and leaves
out whatever chance will decide.
"""

from collections.abc import Sequence

from black_angel.bots.coaching.foresight import played_out
from black_angel.bots.coaching.teller import Teller
from black_angel.content.sentences import a_colour, amount
from black_angel.content.shapes import Word
from black_angel.engine.dice import colour_of
from black_angel.engine.moves import DONE, END_TURN, Move
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.scoring import score_if_ended
from black_angel.engine.showing.words import say
from black_angel.engine.state import Event, State

# Why to decline, by the name of the step.
_DECLINED = {
    "fire": "Fire nothing more, and keep what you have",
    "discover": "No tile on offer would help your grid",
    "ship": "Your ships are best where they are",
    "command": "Your ships are best where they are",
    "place": "Keep the card and the robot for later",
    "robot": "Your robots are best where they are",
    "lock": "No die is worth locking",
}


def tell_plan(root: State, moves: Sequence[Move]) -> list[list[Word]]:
    """`moves` are the deciding seat's, and must not rest on what is still hidden at `root`."""
    if moves[0] is END_TURN:
        return [say("End turn", f", and draw {a_colour(colour_of(root.die))} Mission")]
    events: list[Event] = []
    after = played_out(root, moves, events)
    teller = Teller(root, moves, after)
    for event in events:
        teller.hear(event)
    parts = [words for part in teller.parts if (words := part.words())]
    if moves[0] is DONE or not parts:
        step = str(root.step.record()[0])
        parts.insert(0, say(_DECLINED.get(step, "Nothing here would leave you better off")))
    player = after.players[root.step.seat]
    final = score_if_ended(after, player) - player.vp
    if final and is_last_turn(root) and root.active == player.seat:
        parts.append(say("As things would stand, final scoring adds ", amount("vp", final)))
    return parts
