"""How much of the game is left."""

from typing import Final

from black_angel.engine.player import Player
from black_angel.engine.state import NOT_ENDING, State

# Roughly, as bots play.
RAVAGERS_A_TURN: Final = 0.4


def advances_left(state: State) -> int:
    return state.space.advances_to_spes() - state.advances if state.ending == NOT_ENDING else 0


def workers(player: Player) -> int:
    stations = player.workstations
    return stations[0] + stations[1] + stations[2]


def advances_a_round(state: State) -> float:
    rate = 0.0
    for seat in range(state.turn_takers()):
        rate += 1.0 / (workers(state.players[seat]) + 1)
    return rate


def rounds_to_spes(state: State) -> float:
    """Returns an estimate of the rounds until the Black Angel reaches Spes.

    Each player advances it on running out of dice.
    """
    advances = float(advances_left(state))
    for seat in range(state.turn_takers()):
        player = state.players[seat]
        cycle = workers(player)
        advances -= max(0, cycle - len(player.dice)) / (cycle + 1.0) - 0.3
    return max(0.3, advances / advances_a_round(state))


def rounds_to_ravagers(state: State) -> float:
    return len(state.ravager_deck) / (RAVAGERS_A_TURN * state.turn_takers())


def turns_left(state: State, seat: int) -> float:
    """Returns the seat's turns after this one: an estimate, until the end is triggered."""
    takers = state.turn_takers()
    if state.turn_limit:
        wait = (seat - state.active - 1) % takers + 1
        return float(max(0, (state.turn_limit - 1 - state.turn - wait) // takers + 1))
    place = (seat - state.first) % takers
    return min(rounds_to_spes(state), rounds_to_ravagers(state)) + 0.5 + (place + 0.5) / takers
