"""The biases that give bots their styles. They read faces by their effects, so any pack plays.

Each returns how much a player likes a position, in VP.
"""

from typing import Final

from black_angel.bots.master.judge import arriving
from black_angel.bots.master.quick_bot import Bias
from black_angel.engine.player import ACTIVATION, FIRING, Player
from black_angel.engine.state import BY_RAVAGERS, State


def trader(state: State, player: Player) -> float:
    """Likes to have Missions that trade within its reach, and to earn VP at them."""
    markets = 0
    for placed in state.placed:
        within_reach = placed.owner == player.seat or player.fleet >> placed.hex & 1
        if within_reach and placed.card.activation:
            markets += any(option.cost is not None for option in placed.card.effect.options)
    return 2.0 * markets + 0.5 * player.ledger[ACTIVATION]


def builder(state: State, player: Player) -> float:
    """Likes to buy tiles, to fill its grid, and to earn VP by firing it."""
    in_grid = sum([tile is not None for tile in player.grid])
    pushed_out = sum([tile is not None for tile in player.places])
    pushed_out += len(player.ejected_tiles) + len(player.spare_tiles)
    # Sold tiles count as bought, or it would never sell one.
    bought = in_grid + pushed_out + len(state.gone)
    return 1.5 * bought + 0.5 * in_grid + 0.5 * player.ledger[FIRING]


def hunter(state: State, player: Player) -> float:
    """Likes to clear the frigate of Ravagers."""
    return -3.0 * sum([len(stack) for stack in state.raiders])


def rusher(state: State, player: Player) -> float:
    """Likes whatever brings the end nearer: Ravagers drawn, and advances."""
    return 2.0 * state.advances - 2.5 * ravagers_left(state)


def ravagers_left(state: State) -> int:
    """Returns the Ravagers still to be drawn before the deck runs out, or 0 once it has."""
    return 0 if state.ending == BY_RAVAGERS else max(0, len(state.ravager_deck) - arriving(state))


BIASES: Final[dict[str, Bias]] = {
    "trader": trader,
    "builder": builder,
    "hunter": hunter,
    "rusher": rusher,
}
