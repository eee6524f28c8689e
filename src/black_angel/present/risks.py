"""Who may take a player's dice, as things stand. It is part of every view, so it must be cheap."""

from black_angel.engine.dice import colour_of, restored
from black_angel.engine.rules.sequence_a import PlayCard, TakeDie
from black_angel.engine.rules.supplies import show_die
from black_angel.engine.rules.turns import Turn
from black_angel.engine.shapes import DieView
from black_angel.engine.state import OVER, State


def buyers(state: State) -> list[int]:
    """Returns the seats with a resource to buy a die, and a turn left to do it in (rule 4.2)."""
    return [
        seat
        for seat in range(state.seats)
        if state.players[seat].resources
        and (_has_later_turn(state, seat) or _is_yet_to_take_die(state, seat))
    ]


def open_to_hal(state: State) -> list[DieView]:
    """Returns the player's dice that Hal would take if his card asked for them (rule 13.4)."""
    player, hal = state.players
    if not hal.dice or not _has_later_turn(state, hal.seat):
        return []
    # A boost's change of colour is over by his turn.
    highest = {colour_of(die): die for die in sorted(player.dice, key=restored)}
    for die in hal.dice:
        colour = colour_of(die)
        if colour in highest and restored(die) >= restored(highest[colour]):
            del highest[colour]
    return [show_die(die) for die in highest.values()]


def _has_later_turn(state: State, seat: int) -> bool:
    if state.step is OVER:
        return False
    wait = (seat - state.active - 1) % state.turn_takers() + 1
    return not state.turn_limit or state.turn + wait < state.turn_limit


def _is_yet_to_take_die(state: State, seat: int) -> bool:
    steps = state.pending()
    return any(isinstance(step, Turn | PlayCard | TakeDie) and step.seat == seat for step in steps)
