"""What a player can pay, and the dice that are within reach."""

from typing import Final

from black_angel.content.effects import Goods
from black_angel.engine.dice import NO_DIE, colour_of, value_of
from black_angel.engine.player import Player
from black_angel.engine.state import State

MOST_USES: Final = 3


def affordable(player: Player, cost: Goods | None, tiles: int) -> int:
    """Returns how many times the player could pay the cost, up to the most uses of one die."""
    uses = MOST_USES
    if cost is not None:
        if cost.resources:
            uses = min(uses, player.resources // cost.resources)
        if cost.debris:
            uses = min(uses, player.debris // cost.debris)
        if cost.ships:
            uses = min(uses, player.ships // cost.ships)
        if cost.robots:
            uses = min(uses, player.robots // cost.robots)
        if cost.ravagers:
            uses = min(uses, len(player.ravagers) // cost.ravagers)
        if cost.tiles:
            uses = min(uses, tiles // cost.tiles)
    return uses


def best_die(player: Player, colour: int) -> int:
    """Returns the highest value that the player holds in a colour, or -1."""
    best = -1
    for die in player.dice:
        if colour_of(die) == colour:
            best = max(best, value_of(die))
    if player.locker != NO_DIE and colour_of(player.locker) == colour:
        best = max(best, value_of(player.locker))
    return best


def best_for_sale(state: State, player: Player, colour: int) -> int:
    """Returns the highest value that the player could buy in a colour, or 0."""
    best = 0
    if player.resources:
        for other in state.players:
            if other is not player:
                for die in other.dice:
                    if colour_of(die) == colour:
                        best = max(best, value_of(die))
    return best
