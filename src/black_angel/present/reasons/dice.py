"""Why a die cannot be taken, turned, locked or boosted."""

from black_angel.content.messages import Message, msg
from black_angel.content.nouns import a_die
from black_angel.content.terms import LOCK_BOOST, SET_BOOST
from black_angel.engine.dice import NO_DIE, colour_of
from black_angel.engine.player import Player
from black_angel.engine.rules.boosts import PickDie
from black_angel.engine.rules.sequence_a import UseDie
from black_angel.engine.rules.sequence_b import Lock
from black_angel.present.pieces import die_piece
from black_angel.present.reasons.situation import Kinds, Situation

_NO_RESOURCE_TO_LOCK = msg("why-no-resource-to-lock")
_NOT_YOURS_TO_LOCK = msg("why-lock-own-die")


def why_not_turn(situation: Situation) -> Message:
    step = situation.step
    if isinstance(step, UseDie):
        if step.turns:
            return msg("why-no-debris-to-turn")
        return msg("why-cannot-turn")
    if situation.used_die:
        return msg("why-die-used")
    if situation.holds_die:
        return situation.first
    return msg("why-turn-after-taking")


def _dice(situation: Situation) -> dict[str, Message]:
    return {
        die_piece(owner.seat, die): _why_not_die(situation, owner, die)
        for owner in situation.state.players
        for die in owner.dice
    }


def _why_not_die(situation: Situation, owner: Player, die: int) -> Message:
    step = situation.step
    if situation.taking:
        return msg("why-no-resource-to-buy")
    if isinstance(step, PickDie):
        return _why_not_boost(step, die)
    if isinstance(step, Lock):
        if owner is not situation.player:
            return _NOT_YOURS_TO_LOCK
        return _NO_RESOURCE_TO_LOCK if owner.locker == NO_DIE else msg("why-locker-full")
    if situation.holds_die:
        return msg("why-die-taken")
    return situation.first


def _why_not_boost(step: PickDie, die: int) -> Message:
    if colour_of(die) != step.colour:
        return msg("why-boost-colour", die=a_die(step.colour))
    if step.boost == LOCK_BOOST:
        return _NOT_YOURS_TO_LOCK
    if step.boost == SET_BOOST:
        return msg("why-shows-3")
    return msg("why-recolour-taken-die")


def _lockers(situation: Situation) -> dict[str, Message]:
    return {
        f"locker:{owner.seat}": _why_not_locker(situation, owner)
        for owner in situation.state.players
    }


def _why_not_locker(situation: Situation, owner: Player) -> Message:
    if owner is not situation.player:
        if owner.locker == NO_DIE:
            return msg("why-others-locker")
        return msg("why-others-locked-die")
    if owner.locker != NO_DIE:
        return _why_not_die(situation, owner, owner.locker)
    if isinstance(situation.step, Lock):
        return (
            msg("why-choose-die-to-lock") if owner.resources and owner.dice else _why_no_lock(owner)
        )
    return msg("why-locker-empty")


def _why_no_lock(player: Player) -> Message:
    return _NO_RESOURCE_TO_LOCK if player.dice else msg("why-no-die-to-lock")


def _taken_die(situation: Situation) -> dict[str, Message]:
    step, die = situation.step, situation.state.die
    if die == NO_DIE:
        return {}
    if isinstance(step, PickDie):
        reason = msg("why-die-used") if situation.used_die else _why_not_boost(step, die)
    else:
        reason = why_not_turn(situation) if situation.holds_die else msg("why-others-die")
    return {"taken-die": reason}


KINDS: Kinds = {"die": _dice, "locker": _lockers, "taken-die": _taken_die}
