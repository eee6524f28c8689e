"""What the deciding seat must do, in words. Prompts are public, so they name no hidden card."""

from typing import assert_never

from black_angel.content.sentences import a_colour, counted, effect_text, sentence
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
from black_angel.present.words import pips_text, ravagers_text

Prompt = tuple[str, str]

_BUYING = "Another's die costs 1 resource."


def prompt(state: State) -> Prompt:
    """Returns the task, which completes "You must …", and a line of detail."""
    step = known(state.step)
    task, detail = _for_step(state, step)
    if state.players[step.seat].boosts and isinstance(
        step, Turn | PlayCard | TakeDie | UseDie | PlaceCube | EndTurn | Lock
    ):
        detail += " A boost tile may be turned over."
    return task, detail


def _for_step(state: State, step: AnyStep) -> Prompt:
    match step:
        case Turn() | PlayCard():
            return _opening(state, step)
        case Fire():
            return "choose tiles to fire", "In any order. Any of them may be skipped."
        case TakeDie():
            return "take a die", _BUYING
        case UseDie():
            return _use_die(state, step)
        case PickDie():
            return _pick_die(step)
        case Recolour():
            return "choose the die's colour", "It still draws a Mission of its own colour."
        case Discover():
            return "choose technology to buy", f"{pips_text(step.pips)} to spend."
        case Slide():
            detail = "It pushes the tiles ahead of it, up to a gap."
            if state.carried is not None and state.carried.end_scoring is not None:
                detail = "An advanced tile enters at the bottom left, and pushes others along."
            return "slide the tile into the grid", detail
        case PlaceTile():
            detail = (
                f"Its cap there is {BASE_CAP} VP, plus {CAP_PER_MISSION} for each ejected Mission "
                "of that colour."
            )
            return "choose a colour place for the ejected tile", detail
        case Repair():
            return "choose damage to repair", f"{pips_text(step.pips)} left: one for each cube."
        case PlaceCube():
            return "store the cube or fire a tile with it", "Debris on a tile cannot be spent."
        case Destroy():
            return "choose Ravagers to destroy", f"{pips_text(step.pips)} left: one for each card."
        case ChooseShip():
            verb = "command" if isinstance(step, Command) else "move"
            new = " A new one takes a stored ship and a robot." if NEW_SHIP in state.legal else ""
            return f"choose a ship to {verb}", _range(step.distance) + new
        case Fly():
            return _fly(state, step)
        case Place():
            drawn = ravagers_text(ravagers_drawn(state, step.hex))
            colour = a_colour(counts_as(state.die))
            return f"choose {colour} Mission to place", f"It takes a robot, and draws {drawn}."
        case Activate():
            return _activate(state, step)
        case Reward():
            return _reward(state, step)
        case SellTile():
            return "choose a tile to sell", "A standard or starting tile, in the grid or ejected."
        case MoveRobot():
            detail = (
                "From the break room to a workstation, or back. "
                "A workstation's robots roll its dice."
            )
            return "choose a robot to move", detail
        case EndTurn():
            detail = "The die returns to its supply, and a Mission of its colour is drawn."
            return "end the turn", detail
        case Discard():
            if state.die != NO_DIE:
                return "discard a Mission", "That is the penalty of the Ravager on this action."
            return "discard a Mission", f"A hand holds at most {HAND_LIMIT}."
        case Keep():
            return "keep one of the two Missions", "The other is discarded."
        case Lock():
            if state.players[step.seat].locker != NO_DIE:
                return "finish Sequence B", "Then the slots are cleared."
            return "lock a die, or not", "For 1 resource, nobody else can take it."
        case Aftermath() | Gain() | Advance() | NextTurn():
            raise ValueError(f"the step {step.name!r} takes no decision, so it has no prompt")
        case _:
            assert_never(step)


def _opening(state: State, step: Turn | PlayCard) -> Prompt:
    kinds = {move.kind for move in state.legal}
    ways = ["play a card"] * ("card" in kinds) + ["take a die"] * ("take" in kinds)
    ways += ["roll new dice"] * isinstance(step, Turn) + ["pass"] * ("pass" in kinds)
    task = " or ".join(filter(None, [", ".join(ways[:-1]), *ways[-1:]])) or "turn a tile over"
    if "take" in kinds:
        return task, f"A card fires tiles before the die is taken. {_BUYING}"
    if "card" in kinds:
        return task, "With no die to take, a card must earn the resource to buy one."
    return task, "No die can be taken. Sequence B rolls a die for each workstation robot."


def _use_die(state: State, step: UseDie) -> Prompt:
    if step.action != ANY_ACTION:
        return f"take action {step.action + 1}", "The boost was for this action."
    colour = COLOURS[counts_as(state.die)]
    turning = " Paying 1 debris turns it over." if TURN_DIE in state.legal else ""
    in_reach = any(move.kind == "activate" for move in state.legal)
    mission = ", or on a Mission in reach" if in_reach else ""
    return "use the die", f"On one of the {colour} actions{mission}.{turning}"


def _pick_die(step: PickDie) -> Prompt:
    die = f"choose {a_colour(step.colour)} die"
    if step.boost == LOCK_BOOST:
        return f"{die} to lock", "The boost pays for it."
    if step.boost == SET_BOOST:
        return f"{die} to set to 3", "It may be another's, unless it is in their locker."
    return f"{die} to recolour", "It counts as the new colour for this turn."


def _fly(state: State, step: Fly) -> Prompt:
    detail = ("New ship. " if step.origin == NO_HEX else "") + _range(step.distance)
    if isinstance(step, CommandedFlight) and can_place(state):
        detail += " A badge shows the Ravagers that a Mission there would draw."
    elif isinstance(step, CommandedFlight) and not has_spare_robot(state):
        detail += " No robot is left to place a Mission."
    return "choose where the ship goes", detail


def _activate(state: State, step: Activate) -> Prompt:
    card = state.mission_at(step.hex).card
    effect = effect_text(card.effect)
    if isinstance(step, OwnersUse):
        return f"decide on the owner's use of {card.name}", f"Once, after a visitor: {effect}."
    return f"use {card.name}, or stop", f"{counted(step.uses, 'use', 'uses')} left: {effect}."


def _reward(state: State, step: Reward) -> Prompt:
    detail = sentence(effect_text(state.pack.effects[step.effect]))
    if step.card != NO_CARD:
        return f"take the reward of {state.pack.mission(step.card).name}", detail
    if step.source == FIRING:
        return "choose what the tile does", detail
    return "take the bonus" if step.source == BONUS else "take the placement reward", detail


def _range(distance: int) -> str:
    return f"Up to {counted(distance, 'hex', 'hexes')}." if distance else "It cannot move."
