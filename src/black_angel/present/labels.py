"""Gives each legal move the label that a player reads on its button or in its chooser."""

from typing import assert_never

from black_angel.content.effects import Effect
from black_angel.content.sentences import action_name, amount, boost_text, option_words
from black_angel.content.shapes import Word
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
from black_angel.present.words import die_word, pips_text, say, seat_word, slot_name


def label_of(state: State, player: Player, move: Move) -> str | list[Word]:
    """Returns the label of one of the deciding player's legal moves."""
    pack, target = state.pack, move.target
    match move.kind:
        # The turn
        case "sequence-b":
            loss = min(sum(value_of(die) for die in player.held_dice()), player.vp)
            return say("Sequence B: roll", say(", lose ", amount("vp", loss)) if loss else [])
        case "pass":
            return "Pass"
        case "end-turn":
            return "End turn"
        case "done":
            return _done(optional(state.step), player)

        # Cards
        case "card":
            name = "a Ravager card" if target == RAVAGER_KEY else pack.mission(target).name
            return f"Play {name} on {slot_name(move.detail)}"
        case "place":
            return f"Place {pack.mission(target).name}"
        case "discard":
            return f"Discard {pack.mission(target).name}"
        case "keep":
            return f"Keep {pack.mission(target).name}"

        # Dice
        case "take":
            if move.detail >= OWN:
                return say("Take ", _die(target))
            seller = seat_word(state.holding(move.detail).seat)
            return say("Buy ", _die(target), " from ", seller, " for ", amount("resource", 1))
        case "turn-die":
            return say("Turn to ", _die(opposite(state.die)), " for ", amount("debris", 1))
        case "lock":
            return say("Lock ", _die(target), " for ", amount("resource", 1))
        case "pick":
            return say("Choose ", _die(target))
        case "colour":
            colour = COLOURS[target]
            die: Word = {"text": f"{colour} die", "icon": "die", "colour": colour}
            return [die]

        # Space
        case "new-ship":
            return "Launch a new ship"
        case "ship":
            return "Choose this ship"
        case "fly":
            return _flight(state, target)
        case "activate":
            return f"Activate {state.mission_at(target).card.name}"
        case "use":
            return _option(_effect_on_offer(state), move.detail)

        # The player's board
        case "fire":
            tile = player.grid[target]
            assert tile is not None
            return _option(tile.effect, move.detail)
        case "flip":
            return "Turn over, without its boost"
        case "boost":
            return f"Turn over to {boost_text(pack, boost_at(player, target))}"
        case "cube":
            return "Put the cube on this tile and fire it"
        case "store":
            return say("Store ", amount("debris", 1))
        case "sell":
            return "Sell this tile"
        case "sell-ejected":
            return "Sell an ejected tile"
        case "slide":
            return f"Slide into {slot_name(target)}"
        case "place-tile":
            return f"Put it in the {COLOURS[target]} place"

        # The frigate
        case "action":
            pips = pips_on(state, target, value_of(state.die))
            return f"{action_name(pack.actions[target])} with {pips_text(pips)}"
        case "repair":
            return f"Take a cube from action {target + 1}"
        case "repair-die":
            return f"Take a cube from the {COLOURS[target]} dice"
        case "destroy":
            return f"Destroy the Ravagers on action {target + 1}"
        case "buy":
            return f"Buy this tile for {pips_text(pack.display_prices[target])}"
        case "buy-advanced":
            return f"Buy this advanced tile for {pips_text(pack.advanced_price)}"
        case "robot-in":
            return f"Move a robot into the {COLOURS[target]} workstation"
        case "robot-out":
            return f"Move a robot out of the {COLOURS[target]} workstation"
        case _:
            assert_never(move.kind)


def _done(step: OptionalStep, player: Player) -> str:
    match step:
        case Fire():
            return "Skip the rest"
        case Discover():
            return "Stop buying"
        case Repair():
            return "Stop repairing"
        case Destroy():
            return "Stop destroying"
        case Command():
            return "Command no ship"
        case ChooseShip():
            return "Move no ship"
        case Place():
            return "Place no Mission"
        case OwnersUse() | Reward():
            return "Decline"
        case Activate():
            return "Stop"
        case MoveRobot():
            return "Move no robot"
        case Lock():
            return "Lock no die" if player.locker == NO_DIE else "Finish"
        case _:
            assert_never(step)


def _die(die: int) -> Word:
    return die_word(show_die(die))


def _flight(state: State, hex: int) -> str:
    step = state.step
    assert isinstance(step, Fly)
    if hex == step.start(state):
        return "Don't move"
    if state.occupied >> hex & 1:
        return f"Fly to {state.mission_at(hex).card.name}"
    return "Fly to this hex"


def _effect_on_offer(state: State) -> Effect:
    """Returns the effect among whose options a `use` move chooses."""
    step = state.step
    if isinstance(step, Activate):
        return state.mission_at(step.hex).card.effect
    assert isinstance(step, Reward)
    return state.pack.effects[step.effect]


def _option(effect: Effect, choice: int) -> list[Word]:
    first, *rest = option_words(effect.options[choice])
    return say(first["text"].capitalize(), rest)
