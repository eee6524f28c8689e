"""Where the deciding seat stands in the turn, which most reasons depend on."""

from collections.abc import Callable

from black_angel.content.sentences import a_colour, action_name
from black_angel.content.terms import COMMAND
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
        self.first = f"First {prompt(state)[0]}."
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

    def by_action(self, kind: int) -> str:
        """Such as "Repair, with a gray die"."""
        action = next(action for action in self.state.pack.actions if action.kind == kind)
        die = "any" if kind == COMMAND else a_colour(action.colour)
        return f"{action_name(action)}, with {die} die"


def settled_by_boost(step: UseDie) -> str:
    return f"You took the boost for action {step.action + 1}, so the die must go there."


# By kind of piece: each piece of that kind, and why it would be refused.
Kinds = dict[str, Callable[[Situation], dict[str, str]]]
