"""The Ravagers that a Mission would draw, and what activating one would give."""

from black_angel.content.effect_texts import effect_clause
from black_angel.content.face_texts import reward_text
from black_angel.content.messages import Message, msg, paragraph, seat_msg
from black_angel.engine.dice import counts_as, value_of
from black_angel.engine.moves import DONE, Move
from black_angel.engine.player import Player
from black_angel.engine.rules.missions import (
    CommandedFlight,
    Place,
    can_place,
    free_sites,
    ravagers_drawn,
)
from black_angel.engine.rules.ravagers import FULL_STACK
from black_angel.engine.space import NO_HEX
from black_angel.engine.state import NOT_ENDING, State
from black_angel.present.shapes import Preview


def mission_site(state: State, move: Move) -> int:
    """The hex on which the move places a Mission, or allows one to be placed. Else NO_HEX."""
    step = state.step
    if isinstance(step, Place) and move is not DONE:
        return step.hex
    if (
        isinstance(step, CommandedFlight)
        and free_sites(state, counts_as(state.die)) >> move.target & 1
        and can_place(state)
    ):
        return move.target
    return NO_HEX


def of_mission(state: State, move: Move) -> Preview[Message] | None:
    site = mission_site(state, move)
    if site == NO_HEX:
        return None
    drawn = ravagers_drawn(state, site)
    if isinstance(state.step, Place):
        told = [msg("detail-place", n=drawn), reward_text(state.pack.mission(move.target))]
    else:
        told = [msg("preview-site", n=drawn)]
    if state.ending == NOT_ENDING:
        told += _on_the_end(state, drawn)
    return {"words": paragraph(told), "marks": []}


def _on_the_end(state: State, drawn: int) -> list[Message]:
    """Returns a warning if so many Ravagers would or could empty their deck (rule 7.1)."""
    stacks = [len(stack) for stack in state.raiders]
    deck = len(state.ravager_deck)
    if drawn >= deck or drawn > FULL_STACK * len(stacks) - sum(stacks):
        return [msg("preview-empties-deck")]
    # A card that finds its stack full is drawn for nothing. Any that is out of sight might.
    misfits = 0
    for action, height in enumerate(stacks):
        if height + drawn > FULL_STACK:
            misfits += sum(card.action == action for card in state.pack.ravagers) - FULL_STACK
    return [msg("preview-may-empty-deck")] if drawn and drawn + misfits >= deck else []


def of_activation(state: State, player: Player, hex: int) -> Preview[Message]:
    placed = state.mission_at(hex)
    told = [msg("preview-uses", n=value_of(state.die), effect=effect_clause(placed.card.effect))]
    if placed.owner != player.seat:
        told.append(msg("preview-owners-use", owner=seat_msg(placed.owner)))
    return {"words": paragraph(told), "marks": []}
