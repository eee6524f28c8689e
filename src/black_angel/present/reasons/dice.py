"""Why a die cannot be taken, turned, locked or boosted."""

from black_angel.content.sentences import a_colour
from black_angel.content.terms import LOCK_BOOST, SET_BOOST
from black_angel.engine.dice import NO_DIE, colour_of
from black_angel.engine.player import Player
from black_angel.engine.rules.boosts import PickDie
from black_angel.engine.rules.sequence_a import UseDie
from black_angel.engine.rules.sequence_b import Lock
from black_angel.present.pieces import die_piece
from black_angel.present.reasons.situation import Kinds, Situation

_NO_RESOURCE_TO_LOCK = "You need 1 resource to lock a die."
_NOT_YOURS_TO_LOCK = "You can lock only a die of your own."


def why_not_turn(situation: Situation) -> str:
    step = situation.step
    if isinstance(step, UseDie):
        if step.turns:
            return "You need 1 debris in storage to turn the die."
        return "A die cannot be turned if it was bought, or has been turned already."
    if situation.used_die:
        return "The die has been used."
    if situation.holds_die:
        return situation.first
    return "You can turn a die of your own just after you take it."


def _dice(situation: Situation) -> dict[str, str]:
    return {
        die_piece(owner.seat, die): _why_not_die(situation, owner, die)
        for owner in situation.state.players
        for die in owner.dice
    }


def _why_not_die(situation: Situation, owner: Player, die: int) -> str:
    step = situation.step
    if situation.taking:
        return "You need 1 resource to buy this die."
    if isinstance(step, PickDie):
        return _why_not_boost(step, die)
    if isinstance(step, Lock):
        if owner is not situation.player:
            return _NOT_YOURS_TO_LOCK
        return _NO_RESOURCE_TO_LOCK if owner.locker == NO_DIE else "Your locker is full."
    if situation.holds_die:
        return "You have already taken this turn's die."
    return situation.first


def _why_not_boost(step: PickDie, die: int) -> str:
    if colour_of(die) != step.colour:
        return f"This boost is for {a_colour(step.colour)} die."
    if step.boost == LOCK_BOOST:
        return _NOT_YOURS_TO_LOCK
    if step.boost == SET_BOOST:
        return "This die already shows 3."
    return "Once you have taken a die, only that one can be recoloured."


def _lockers(situation: Situation) -> dict[str, str]:
    return {
        f"locker:{owner.seat}": _why_not_locker(situation, owner)
        for owner in situation.state.players
    }


def _why_not_locker(situation: Situation, owner: Player) -> str:
    if owner is not situation.player:
        if owner.locker == NO_DIE:
            return "This locker is not yours."
        return "Only its owner can use a locked die."
    if owner.locker != NO_DIE:
        return _why_not_die(situation, owner, owner.locker)
    if isinstance(situation.step, Lock):
        return "Choose the die to lock." if owner.resources and owner.dice else _why_no_lock(owner)
    return "Your locker is empty. When you roll new dice, 1 resource locks one in it."


def _why_no_lock(player: Player) -> str:
    return _NO_RESOURCE_TO_LOCK if player.dice else "You have no die to lock."


def _taken_die(situation: Situation) -> dict[str, str]:
    step, die = situation.step, situation.state.die
    if die == NO_DIE:
        return {}
    if isinstance(step, PickDie):
        reason = "The die has been used." if situation.used_die else _why_not_boost(step, die)
    else:
        reason = why_not_turn(situation) if situation.holds_die else "This is another player's die."
    return {"taken-die": reason}


KINDS: Kinds = {"die": _dice, "locker": _lockers, "taken-die": _taken_die}
