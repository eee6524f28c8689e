"""Ravagers and damage (section 7), and destroying Ravagers (rule 5.7)."""

from typing import ClassVar, Final, assert_never

from black_angel.content.faces import Ravager
from black_angel.content.terms import (
    ACTIONS,
    CAPTURE,
    COLOURS,
    DAMAGE_ACTION,
    DAMAGE_DIE,
    LOSE_MISSION,
    LOSE_RAVAGER,
    PENALTY_KINDS,
)
from black_angel.engine.moves import DESTROYS, DONE, Move
from black_angel.engine.player import Player
from black_angel.engine.rules.ending import trigger_end
from black_angel.engine.rules.hand import Discard, discard_ravagers
from black_angel.engine.state import BY_RAVAGERS, Raider, Record, State, Step
from black_angel.engine.tuples import add, put

FULL_STACK: Final = 3
DAMAGE_SPACES: Final = 2


def ravager_arrives(state: State) -> None:
    state.reveals += 1
    if not _one_fits(state, state.ravager_deck) and not _one_fits(state, state.ravager_discards):
        state.ravager_discards += state.ravager_deck
        state.ravager_deck = ()
        if state.log is not None:
            state.log.append({"kind": "no-room", "seat": None})
        trigger_end(state, BY_RAVAGERS)
        return
    while True:
        if not state.ravager_deck:
            state.ravager_deck = state.chance.shuffled(state.ravager_discards)
            state.ravager_discards = ()
        card = state.ravager_deck[-1]
        state.ravager_deck = state.ravager_deck[:-1]
        stack = state.raiders[card.action]
        fits = len(stack) < FULL_STACK
        if fits:
            state.raiders = put(state.raiders, card.action, stack + (Raider(card, ()),))
            if state.log is not None:
                state.log.append(
                    {"kind": "ravager", "seat": None, "card": card.id, "action": card.action + 1}
                )
            damage_action(state, card.action)
        else:
            state.ravager_discards += (card,)
            if state.log is not None:
                state.log.append({"kind": "stack-full", "seat": None, "action": card.action + 1})
        if not state.ravager_deck:
            trigger_end(state, BY_RAVAGERS)
        if fits:
            return


def _one_fits(state: State, cards: tuple[Ravager, ...]) -> bool:
    return any(len(state.raiders[card.action]) < FULL_STACK for card in cards)


def damage_action(state: State, action: int) -> None:
    if state.damage[action] < DAMAGE_SPACES:
        state.damage = add(state.damage, action, 1)
        if state.log is not None:
            state.log.append({"kind": "damage-action", "seat": None, "action": action + 1})
    else:
        damage_die(state, state.pack.actions[action].colour)


def damage_die(state: State, colour: int) -> None:
    if state.damaged_dice[colour] < state.dice_supply[colour]:
        state.damaged_dice = add(state.damaged_dice, colour, 1)
        if state.log is not None:
            state.log.append({"kind": "damage-die", "seat": None, "colour": COLOURS[colour]})


def pips_on(state: State, action: int, value: int) -> int:
    """Returns a die's value on an action, after damage (rule 4.3)."""
    return value - 1 if value and state.damage[action] == DAMAGE_SPACES else value


def suffer_penalty(state: State, player: Player, action: int) -> None:
    """Applies the penalty of the action's top Ravager.

    Hal has no hand and no break room, so only damage applies to him (rule 13.5).
    """
    stack = state.raiders[action]
    if not stack:
        return
    top = stack[-1]
    penalty = top.card.penalty
    if (
        (penalty == LOSE_MISSION and not player.missions)
        or (penalty == LOSE_RAVAGER and not player.ravagers)
        or (penalty == CAPTURE and not player.robots)
    ):
        return
    if state.log is not None:
        state.log.append(
            {
                "kind": "penalty",
                "seat": player.seat,
                "action": action + 1,
                "penalty": PENALTY_KINDS[penalty],
            }
        )
    if penalty == DAMAGE_ACTION:
        damage_action(state, (action + 1) % ACTIONS)
    elif penalty == DAMAGE_DIE:
        damage_die(state, top.card.die_colour)
    elif penalty == LOSE_MISSION:
        state.push(Discard(player.seat, len(player.missions) - 1))
    elif penalty == LOSE_RAVAGER:
        discard_ravagers(state, player, 1)
    elif penalty == CAPTURE:
        player.robots -= 1
        captor = Raider(top.card, top.captives + (player.seat,))
        state.raiders = put(state.raiders, action, stack[:-1] + (captor,))
    else:
        assert_never(penalty)


def destroy_stack(state: State, seat: int, action: int) -> tuple[Ravager, ...]:
    """Frees the stack's captives, and returns its cards from the top down."""
    stack = state.raiders[action]
    state.raiders = put(state.raiders, action, ())
    freed = [captive for raider in stack for captive in raider.captives]
    for captive in freed:
        state.players[captive].robots += 1
    if state.log is not None:
        state.log.append(
            {
                "kind": "destroy",
                "seat": seat,
                "action": action + 1,
                "cards": len(stack),
                "freed": freed,
            }
        )
    return tuple([raider.card for raider in stack[::-1]])


class Destroy(Step):
    __slots__ = ("pips",)
    name: ClassVar[str] = "destroy"

    def __init__(self, seat: int, pips: int) -> None:
        self.seat = seat
        self.pips = pips

    def record(self) -> Record:
        return [self.name, self.seat, self.pips]

    def moves(self, state: State) -> list[Move]:
        moves = []
        for action in range(ACTIONS):
            if 0 < len(state.raiders[action]) <= self.pips:
                moves.append(DESTROYS[action])
        moves.append(DONE)
        return moves

    def play(self, state: State, move: Move) -> None:
        if move is DONE:
            return
        cards = destroy_stack(state, self.seat, move.target)
        state.players[self.seat].ravagers += cards
        if self.pips > len(cards):
            state.push(Destroy(self.seat, self.pips - len(cards)))
