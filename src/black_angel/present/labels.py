"""Gives each legal move the label that a player reads on its button or in its chooser."""

from typing import assert_never

from black_angel.content.effect_texts import option_clause
from black_angel.content.effects import Effect
from black_angel.content.face_texts import boost_clause
from black_angel.content.messages import Message, icon_msg, msg, seat_msg
from black_angel.content.nouns import a_ravager_card, action_name, amount, mission_name
from black_angel.content.terms import COLOURS
from black_angel.engine.dice import NO_DIE, opposite, value_of
from black_angel.engine.moves import OWN, RAVAGER_KEY, Move
from black_angel.engine.player import Player
from black_angel.engine.rules.boosts import boost_at
from black_angel.engine.rules.effects import MoveRobot, Reward
from black_angel.engine.rules.firing import Fire
from black_angel.engine.rules.missions import (
    Activate,
    Command,
    OwnersUse,
    Place,
)
from black_angel.engine.rules.ravagers import Destroy, pips_on
from black_angel.engine.rules.repair import Repair
from black_angel.engine.rules.sequence_b import Lock
from black_angel.engine.rules.ships import ChooseShip, Fly
from black_angel.engine.rules.steps import OptionalStep, optional
from black_angel.engine.rules.supplies import show_die
from black_angel.engine.rules.technology import Discover
from black_angel.engine.state import State
from black_angel.present.nouns import rolled_die, slot_name


def label_of(state: State, player: Player, move: Move) -> Message:
    """Returns the label of one of the deciding player's legal moves."""
    pack, target = state.pack, move.target
    match move.kind:
        # The turn
        case "sequence-b":
            loss = min(sum(value_of(die) for die in player.held_dice()), player.vp)
            if loss:
                return msg("label-sequence-b-at-a-loss", vp=amount("vp", loss))
            return msg("label-sequence-b")
        case "pass":
            return msg("label-pass")
        case "end-turn":
            return msg("label-end-turn")
        case "done":
            return _done(optional(state.step), player)

        # Cards
        case "card":
            card = a_ravager_card() if target == RAVAGER_KEY else _named(state, target)
            return msg("label-play-card", card=card, slot=slot_name(move.detail))
        case "place":
            return msg("label-place", mission=_named(state, target))
        case "discard":
            return msg("label-discard", mission=_named(state, target))
        case "keep":
            return msg("label-keep", mission=_named(state, target))

        # Dice
        case "take":
            if move.detail >= OWN:
                return msg("label-take-die", die=_die(target))
            seller, price = seat_msg(state.holding(move.detail).seat), amount("resource", 1)
            return msg("label-buy-die", die=_die(target), seller=seller, price=price)
        case "turn-die":
            return msg("label-turn-die", die=_die(opposite(state.die)), price=amount("debris", 1))
        case "lock":
            return msg("label-lock", die=_die(target), price=amount("resource", 1))
        case "pick":
            return msg("label-pick-die", die=_die(target))
        case "colour":
            return icon_msg("label-colour", "die", colour=COLOURS[target])

        # Space
        case "new-ship":
            return msg("label-new-ship")
        case "ship":
            return msg("label-ship")
        case "fly":
            return _flight(state, target)
        case "activate":
            return msg("label-activate", mission=mission_name(pack, state.mission_at(target).card))
        case "use":
            return _option(_effect_on_offer(state), move.detail)

        # The player's board
        case "fire":
            tile = player.grid[target]
            assert tile is not None
            return _option(tile.effect, move.detail)
        case "flip":
            return msg("label-flip")
        case "boost":
            return msg("label-boost", boost=boost_clause(pack, boost_at(player, target)))
        case "cube":
            return msg("label-cube")
        case "store":
            return msg("label-store", debris=amount("debris", 1))
        case "sell":
            return msg("label-sell")
        case "sell-ejected":
            return msg("label-sell-ejected")
        case "slide":
            return msg("label-slide", slot=slot_name(target))
        case "place-tile":
            return msg("label-place-tile", colour=COLOURS[target])

        # The frigate
        case "action":
            pips = pips_on(state, target, value_of(state.die))
            return msg("label-action", name=action_name(pack.actions[target]), n=pips)
        case "repair":
            return msg("label-repair", action=target + 1)
        case "repair-die":
            return msg("label-repair-die", colour=COLOURS[target])
        case "destroy":
            return msg("label-destroy", action=target + 1)
        case "buy":
            return msg("label-buy", n=pack.display_prices[target])
        case "buy-advanced":
            return msg("label-buy-advanced", n=pack.advanced_price)
        case "robot-in":
            return msg("label-robot-in", colour=COLOURS[target])
        case "robot-out":
            return msg("label-robot-out", colour=COLOURS[target])
        case _:
            assert_never(move.kind)


def _done(step: OptionalStep, player: Player) -> Message:
    match step:
        case Fire():
            return msg("label-skip-firing")
        case Discover():
            return msg("label-stop-buying")
        case Repair():
            return msg("label-stop-repairing")
        case Destroy():
            return msg("label-stop-destroying")
        case Command():
            return msg("label-no-command")
        case ChooseShip():
            return msg("label-no-ship-move")
        case Place():
            return msg("label-no-mission")
        case OwnersUse() | Reward():
            return msg("label-decline")
        case Activate():
            return msg("label-stop")
        case MoveRobot():
            return msg("label-no-robot-move")
        case Lock():
            return msg("label-no-lock") if player.locker == NO_DIE else msg("label-finish")
        case _:
            assert_never(step)


def _named(state: State, key: int) -> Message:
    return mission_name(state.pack, state.pack.mission(key))


def _die(die: int) -> Message:
    return rolled_die(show_die(die))


def _flight(state: State, hex: int) -> Message:
    step = state.step
    assert isinstance(step, Fly)
    if hex == step.start(state):
        return msg("label-stay")
    if state.occupied >> hex & 1:
        return msg(
            "label-fly-to-mission", mission=mission_name(state.pack, state.mission_at(hex).card)
        )
    return msg("label-fly")


def _effect_on_offer(state: State) -> Effect:
    """Returns the effect among whose options a `use` move chooses."""
    step = state.step
    if isinstance(step, Activate):
        return state.mission_at(step.hex).card.effect
    assert isinstance(step, Reward)
    return state.pack.effects[step.effect]


def _option(effect: Effect, choice: int) -> Message:
    return msg("label-option", option=option_clause(effect.options[choice]))
