"""What the deciding seat must do, in words. Prompts are public, so they name no hidden card."""

from typing import assert_never

from black_angel.content.effect_texts import effect_clause, effect_sentence
from black_angel.content.messages import Message, msg, paragraph
from black_angel.content.nouns import a_die, a_mission, mission_name
from black_angel.content.terms import COLOURS, LOCK_BOOST, SET_BOOST
from black_angel.engine.dice import NO_DIE, counts_as
from black_angel.engine.moves import NEW_SHIP, TURN_DIE
from black_angel.engine.player import BONUS, FIRING
from black_angel.engine.rules.boosts import ANY_ACTION, PickDie, Recolour
from black_angel.engine.rules.effects import NO_CARD, Gain, MoveRobot, Reward, SellTile
from black_angel.engine.rules.firing import Fire
from black_angel.engine.rules.grid import PlaceTile, Slide
from black_angel.engine.rules.hand import HAND_LIMIT, Discard, Keep
from black_angel.engine.rules.missions import (
    Activate,
    Aftermath,
    Command,
    CommandedFlight,
    OwnersUse,
    Place,
    can_place,
    has_spare_robot,
    ravagers_drawn,
)
from black_angel.engine.rules.ravagers import Destroy
from black_angel.engine.rules.repair import PlaceCube, Repair
from black_angel.engine.rules.scoring import BASE_CAP, CAP_PER_MISSION
from black_angel.engine.rules.sequence_a import EndTurn, PlayCard, TakeDie, UseDie
from black_angel.engine.rules.sequence_b import Advance, Lock
from black_angel.engine.rules.ships import ChooseShip, Fly
from black_angel.engine.rules.steps import AnyStep, known
from black_angel.engine.rules.technology import Discover
from black_angel.engine.rules.turns import NextTurn, Turn
from black_angel.engine.space import NO_HEX
from black_angel.engine.state import State

# A task, and the sentences of its detail.
Parts = tuple[Message, list[Message]]


def prompt(state: State) -> tuple[Message, Message]:
    """Returns the task, which completes "You must …", and a line of detail."""
    step = known(state.step)
    task, details = _for_step(state, step)
    if state.players[step.seat].boosts and isinstance(
        step, Turn | PlayCard | TakeDie | UseDie | PlaceCube | EndTurn | Lock
    ):
        details.append(msg("detail-boost"))
    return task, paragraph(details)


def _for_step(state: State, step: AnyStep) -> Parts:
    match step:
        case Turn() | PlayCard():
            return _opening(state, step)
        case Fire():
            return msg("task-fire"), [msg("detail-fire")]
        case TakeDie():
            return msg("task-take-die"), [msg("detail-buying")]
        case UseDie():
            return _use_die(state, step)
        case PickDie():
            return _pick_die(step)
        case Recolour():
            return msg("task-recolour"), [msg("detail-recolour")]
        case Discover():
            return msg("task-discover"), [msg("detail-discover", n=step.pips)]
        case Slide():
            if state.carried is not None and state.carried.end_scoring is not None:
                return msg("task-slide"), [msg("detail-slide-advanced")]
            return msg("task-slide"), [msg("detail-slide")]
        case PlaceTile():
            cap = msg("detail-place-tile", base=BASE_CAP, more=CAP_PER_MISSION)
            return msg("task-place-tile"), [cap]
        case Repair():
            return msg("task-repair"), [msg("detail-repair", n=step.pips)]
        case PlaceCube():
            return msg("task-place-cube"), [msg("detail-place-cube")]
        case Destroy():
            return msg("task-destroy"), [msg("detail-destroy", n=step.pips)]
        case ChooseShip():
            task = msg("task-command") if isinstance(step, Command) else msg("task-move-ship")
            new = [msg("detail-launching")] if NEW_SHIP in state.legal else []
            return task, [msg("detail-range", n=step.distance), *new]
        case Fly():
            return _fly(state, step)
        case Place():
            task = msg("task-place", mission=a_mission(counts_as(state.die)))
            return task, [msg("detail-place", n=ravagers_drawn(state, step.hex))]
        case Activate():
            return _activate(state, step)
        case Reward():
            return _reward(state, step), [effect_sentence(state.pack.effects[step.effect])]
        case SellTile():
            return msg("task-sell"), [msg("detail-sell")]
        case MoveRobot():
            return msg("task-move-robot"), [msg("detail-move-robot")]
        case EndTurn():
            return msg("task-end-turn"), [msg("detail-end-turn")]
        case Discard():
            if state.die != NO_DIE:
                return msg("task-discard"), [msg("detail-discard-penalty")]
            return msg("task-discard"), [msg("detail-hand-limit", n=HAND_LIMIT)]
        case Keep():
            return msg("task-keep"), [msg("detail-keep")]
        case Lock():
            if state.players[step.seat].locker != NO_DIE:
                return msg("task-finish-sequence-b"), [msg("detail-finish-sequence-b")]
            return msg("task-lock"), [msg("detail-lock")]
        case Aftermath() | Gain() | Advance() | NextTurn():
            raise ValueError(f"the step {step.name!r} takes no decision, so it has no prompt")
        case _:
            assert_never(step)


def _opening(state: State, step: Turn | PlayCard) -> Parts:
    kinds = {move.kind for move in state.legal}
    ways = [msg("task-play-card")] * ("card" in kinds) + [msg("task-take-die")] * ("take" in kinds)
    ways += [msg("task-roll")] * isinstance(step, Turn) + [msg("task-pass")] * ("pass" in kinds)
    task = msg("task-one-of", tasks=ways) if ways else msg("task-turn-tile")
    if "take" in kinds:
        return task, [msg("detail-card-first"), msg("detail-buying")]
    return task, [msg("detail-card-must-earn") if "card" in kinds else msg("detail-no-die")]


def _use_die(state: State, step: UseDie) -> Parts:
    if step.action != ANY_ACTION:
        return msg("task-take-action", action=step.action + 1), [msg("detail-boosted-action")]
    colour = COLOURS[counts_as(state.die)]
    if any(move.kind == "activate" for move in state.legal):
        details = [msg("detail-actions-or-mission", colour=colour)]
    else:
        details = [msg("detail-actions", colour=colour)]
    if TURN_DIE in state.legal:
        details.append(msg("detail-turn-die"))
    return msg("task-use-die"), details


def _pick_die(step: PickDie) -> Parts:
    die = a_die(step.colour)
    if step.boost == LOCK_BOOST:
        return msg("task-pick-to-lock", die=die), [msg("detail-pick-to-lock")]
    if step.boost == SET_BOOST:
        return msg("task-pick-to-set", die=die), [msg("detail-pick-to-set")]
    return msg("task-pick-to-recolour", die=die), [msg("detail-pick-to-recolour")]


def _fly(state: State, step: Fly) -> Parts:
    details = [msg("detail-new-ship")] if step.origin == NO_HEX else []
    details.append(msg("detail-range", n=step.distance))
    if isinstance(step, CommandedFlight) and can_place(state):
        details.append(msg("detail-badges"))
    elif isinstance(step, CommandedFlight) and not has_spare_robot(state):
        details.append(msg("detail-no-robot"))
    return msg("task-fly"), details


def _activate(state: State, step: Activate) -> Parts:
    card = state.mission_at(step.hex).card
    name, effect = mission_name(state.pack, card), effect_clause(card.effect)
    if isinstance(step, OwnersUse):
        return msg("task-owners-use", mission=name), [msg("detail-owners-use", effect=effect)]
    return msg("task-activate", mission=name), [msg("detail-activate", n=step.uses, effect=effect)]


def _reward(state: State, step: Reward) -> Message:
    if step.card != NO_CARD:
        return msg("task-payout", mission=mission_name(state.pack, state.pack.mission(step.card)))
    if step.source == FIRING:
        return msg("task-tile-effect")
    return msg("task-bonus") if step.source == BONUS else msg("task-placement-reward")
