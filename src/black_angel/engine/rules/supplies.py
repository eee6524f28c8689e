"""Taking dice from their supplies and Missions from their decks, and giving them back."""

from black_angel.content.faces import Mission
from black_angel.content.terms import COLOURS
from black_angel.engine.dice import FACES, colour_of, counts_as, make_die, value_of
from black_angel.engine.player import DAMAGED_DICE, Player
from black_angel.engine.rules.points import score
from black_angel.engine.shapes import DieView
from black_angel.engine.state import State
from black_angel.engine.tuples import add, put


def show_die(die: int) -> DieView:
    return {
        "colour": COLOURS[colour_of(die)],
        "value": value_of(die),
        "counts_as": COLOURS[counts_as(die)],
    }


def roll_dice(state: State, player: Player, wanted: tuple[int, ...]) -> None:
    """Takes up to so many dice of each colour, undamaged ones first, and rolls them (rule 8.2)."""
    supply = list(state.dice_supply)
    rolled = []
    damaged = 0
    for colour in range(3):
        taken = min(wanted[colour], supply[colour])
        supply[colour] -= taken
        cubes = state.damaged_dice[colour] - supply[colour]
        if cubes > 0:
            state.damaged_dice = add(state.damaged_dice, colour, -cubes)
            damaged += cubes
        for _ in range(taken):
            rolled.append(make_die(colour, FACES[state.chance.below(6)]))
    if not rolled:
        return
    state.dice_supply = tuple(supply)
    state.reveals += 1
    if state.log is not None:
        state.log.append(
            {
                "kind": "roll",
                "seat": player.seat,
                "dice": [show_die(die) for die in rolled],
                "damaged": damaged,
            }
        )
    rolled.extend(player.dice)
    rolled.sort()
    player.dice = tuple(rolled)
    if damaged:
        score(state, player, -damaged, DAMAGED_DICE)


def return_die(state: State, die: int) -> None:
    state.dice_supply = add(state.dice_supply, colour_of(die), 1)


def draw_mission(state: State, colour: int) -> Mission | None:
    deck = state.mission_decks[colour]
    if not deck:
        deck = state.chance.shuffled(state.mission_discards[colour])
        if not deck:
            return None
        state.mission_discards = put(state.mission_discards, colour, ())
    state.mission_decks = put(state.mission_decks, colour, deck[:-1])
    state.reveals += 1
    return deck[-1]


def discard_mission(state: State, card: Mission) -> None:
    pile = state.mission_discards[card.colour] + (card,)
    state.mission_discards = put(state.mission_discards, card.colour, pile)
