"""What is given up by turning a tile over without its boost."""

from typing import assert_never

from black_angel.content.faces import Boost
from black_angel.content.sentences import a_colour, effect_text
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
from black_angel.present.words import say


def of_flip(state: State, player: Player, cell: int) -> Preview:
    """Returns what the tile loses and gains, after the reason if its boost cannot be taken now."""
    tile = player.grid[cell]
    assert tile is not None
    told = (
        f"Turning it over loses the boost for good, and lets it fire: {effect_text(tile.effect)}."
    )
    if BOOSTS[cell] not in state.legal:
        reason = _why_unusable(state, player, boost_at(player, cell))
        told = f"Its boost cannot be used now: {reason}. {told}"
    return {"words": say(told), "marks": []}


def _why_unusable(state: State, player: Player, boost: Boost) -> str:
    step = state.step
    colour, die = COLOURS[boost.colour], f"{a_colour(boost.colour)} die"
    if boost.kind == LOCK_BOOST:
        if not isinstance(step, Lock):
            return "it is taken in Sequence B, after you roll"
        if player.locker != NO_DIE:
            return "your locker is full"
        return f"you rolled no {colour} die"
    if boost.kind == SET_BOOST:
        return f"no {colour} die that it can reach shows less than 3"
    if isinstance(step, UseDie) and step.action != ANY_ACTION:
        return f"another boost has sent your die to action {step.action + 1}"
    if boost.kind == ACTION_BOOST:
        return f"it is taken when you hold {die}, just before action {boost.action + 1}"
    if boost.kind != RECOLOUR_BOOST:
        assert_never(boost.kind)
    if isinstance(step, UseDie):
        return f"the die that you took is not {colour}"
    if isinstance(step, Turn | PlayCard | TakeDie):
        return f"it can reach no {colour} die"
    return "it is taken in Sequence A, before you spend your die"
