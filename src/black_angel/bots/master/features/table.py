"""What all the players share: the mode, the clock, the frigate and the display."""

from typing import Final

from black_angel.bots.master.features.clock import Clock
from black_angel.bots.master.features.readings import Reading
from black_angel.bots.master.features.writing import (
    COUNTED,
    QUARTERS,
    TO_2,
    TO_3,
    Ladder,
    flag,
    put,
    put_all,
)
from black_angel.content.terms import ACTIONS
from black_angel.engine.dice import NO_DIE
from black_angel.engine.rules.missions import Aftermath, free_sites
from black_angel.engine.space import size
from black_angel.engine.state import State

_SEATS: Final = Ladder(2, 3, 4)
_ADVANCES: Final = Ladder(1, 2, 3, 4, 6, 8)
_DECK: Final = Ladder(1, 2, 3, 4, 5, 7, 10)
_HAZARDS: Final = Ladder(1, 2, 3, 5, 7)


def table_piece(readings: list[Reading], actions: list[int], state: State, clock: Clock) -> bytes:
    """`actions` are as `actions_by_colour` gives them."""
    pieces: list[bytes] = []
    _SEATS.put(pieces, state.seats)
    flag(pieces, state.seats == 1)
    flag(pieces, state.advanced)
    # It decides which half of his card Hal plays.
    flag(pieces, state.seats == 1 and state.die != NO_DIE)
    _put_clock(pieces, clock)
    _put_frigate(pieces, actions, state)
    _put_display(pieces, readings, state)
    return b"".join(pieces)


def _put_clock(pieces: list[bytes], clock: Clock) -> None:
    flag(pieces, clock.limit > 0)
    put(pieces, clock.spes)
    _ADVANCES.put(pieces, len(clock.advances))
    _DECK.put(pieces, 0 if clock.limit else clock.deck)
    put(pieces, clock.to_ravagers * QUARTERS // clock.takers // 2)
    put(pieces, clock.advances[-1] * QUARTERS // clock.takers // 2 if clock.advances else 0)
    TO_2.put(pieces, clock.arriving)


def _put_frigate(pieces: list[bytes], actions: list[int], state: State) -> None:
    cubes = ravagers = 0
    for action in range(ACTIONS):
        cubes += state.damage[action]
        ravagers += len(state.raiders[action])
    for colour in range(3):
        command, special = actions[colour], actions[3 + colour]
        TO_2.put(pieces, state.damage[command])
        TO_2.put(pieces, state.damage[special])
        put(pieces, len(state.raiders[command]) * COUNTED)
        put(pieces, len(state.raiders[special]) * COUNTED)
        put(pieces, state.damaged_dice[colour] * COUNTED)
        put(pieces, min(4, state.dice_supply[colour] - state.damaged_dice[colour]) * QUARTERS)
        put(pieces, size(free_sites(state, colour)) * QUARTERS)
    _HAZARDS.put(pieces, cubes)
    _HAZARDS.put(pieces, ravagers)
    neutral = state.players[-1]
    for colour in range(3):
        flag(pieces, neutral.is_neutral() and neutral.workstations[colour] > 0)
    dice = 0
    for player in state.players:
        dice += len(player.dice)
    put(pieces, dice * COUNTED // len(state.players))


def _put_display(pieces: list[bytes], readings: list[Reading], state: State) -> None:
    # By colour, the best tile at a price of 1, and then the best at any price.
    best = [0, 0, 0, 0, 0, 0]
    cheap = dear = 0
    for space in range(len(state.display)):
        tile = state.display[space]
        if tile is not None:
            worth = readings[tile.effect.number].worth * 2
            best[3 + tile.colour] = max(best[3 + tile.colour], worth)
            if state.pack.display_prices[space] == 1:
                best[tile.colour] = max(best[tile.colour], worth)
                cheap += 1
            else:
                dear += 1
    put_all(pieces, best)
    TO_3.put(pieces, cheap)
    put(pieces, dear * COUNTED)
    step = state.step
    entering = (
        len(state.mission_at(step.hex).card.technologies) if isinstance(step, Aftermath) else 0
    )
    put(pieces, entering * COUNTED)
