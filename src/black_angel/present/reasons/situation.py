"""Where the deciding seat stands in the turn, which most reasons depend on."""

from collections.abc import Callable

from black_angel.content.messages import Message, msg
from black_angel.content.nouns import a_die, action_name
from black_angel.engine.dice import NO_DIE
from black_angel.engine.rules.sequence_a import EndTurn, PlayCard, TakeDie, UseDie
from black_angel.engine.rules.turns import Turn
from black_angel.engine.state import State
from black_angel.present.prompts import prompt


class Situation:
    """`offered` has the picks of each legal move."""

    def __init__(self, state: State, offered: list[list[str]]) -> None:
        self.state = state
        self.step = step = state.step
        self.player = state.players[step.seat]
        self.offered = offered
        self.first_picks = {picks[0] for picks in offered if picks}
        self.first = msg("why-first", task=prompt(state)[0])
        below = state.pending()[1:]
        # A card may yet be played.
        self.opening = isinstance(step, Turn | PlayCard)
        # A boost that was taken ahead of the card is being settled.
        self.boosting = any(isinstance(later, PlayCard) for later in below)
        # A die may be taken now.
        self.taking = self.opening or isinstance(step, TakeDie)
        # The card has been played, and the die waits for what it set off.
        self.firing = any(isinstance(later, TakeDie) for later in below)
        self.holds_die = state.die != NO_DIE and state.active == step.seat
        self.used_die = self.holds_die and any(
            isinstance(later, EndTurn) for later in (step, *below)
        )

    def action_of(self, kind: int) -> tuple[Message, Message]:
        """Returns the name of the first action of a kind, and the die that it takes."""
        action = next(action for action in self.state.pack.actions if action.kind == kind)
        return action_name(action), a_die(action.colour)


def settled_by_boost(step: UseDie) -> Message:
    return msg("why-boosted-action", action=step.action + 1)


# By kind of piece: each piece of that kind, and why it would be refused.
Kinds = dict[str, Callable[[Situation], dict[str, Message]]]
