"""What is given up by turning a tile over without its boost."""

from typing import assert_never

from black_angel.content.effect_texts import effect_clause
from black_angel.content.faces import Boost
from black_angel.content.messages import Message, msg, paragraph
from black_angel.content.nouns import a_die
from black_angel.content.terms import ACTION_BOOST, COLOURS, LOCK_BOOST, RECOLOUR_BOOST, SET_BOOST
from black_angel.engine.dice import NO_DIE
from black_angel.engine.moves import BOOSTS
from black_angel.engine.player import Player
from black_angel.engine.rules.boosts import ANY_ACTION, boost_at
from black_angel.engine.rules.sequence_a import PlayCard, TakeDie, UseDie
from black_angel.engine.rules.sequence_b import Lock
from black_angel.engine.rules.turns import Turn
from black_angel.engine.state import State
from black_angel.present.shapes import Preview


def of_flip(state: State, player: Player, cell: int) -> Preview[Message]:
    """Returns what the tile loses and gains, after the reason if its boost cannot be taken now."""
    tile = player.grid[cell]
    assert tile is not None
    told = [msg("preview-flip", effect=effect_clause(tile.effect))]
    if BOOSTS[cell] not in state.legal:
        reason = _why_unusable(state, player, boost_at(player, cell))
        told.insert(0, msg("preview-boost-unusable", reason=reason))
    return {"words": paragraph(told), "marks": []}


def _why_unusable(state: State, player: Player, boost: Boost) -> Message:
    step = state.step
    colour = COLOURS[boost.colour]
    if boost.kind == LOCK_BOOST:
        if not isinstance(step, Lock):
            return msg("unusable-outside-sequence-b")
        if player.locker != NO_DIE:
            return msg("unusable-locker-full")
        return msg("unusable-no-die-rolled", colour=colour)
    if boost.kind == SET_BOOST:
        return msg("unusable-no-low-die", colour=colour)
    if isinstance(step, UseDie) and step.action != ANY_ACTION:
        return msg("unusable-other-boost", action=step.action + 1)
    if boost.kind == ACTION_BOOST:
        return msg("unusable-before-action", die=a_die(boost.colour), action=boost.action + 1)
    if boost.kind != RECOLOUR_BOOST:
        assert_never(boost.kind)
    if isinstance(step, UseDie):
        return msg("unusable-other-colour", colour=colour)
    if isinstance(step, Turn | PlayCard | TakeDie):
        return msg("unusable-no-die", colour=colour)
    return msg("unusable-outside-sequence-a")
