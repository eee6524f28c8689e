"""Moves that a table may play several at a time, to save a player clicks."""

from black_angel.content.effects import Option
from black_angel.engine.moves import Move
from black_angel.engine.player import Player
from black_angel.engine.rules.firing import Fire
from black_angel.engine.rules.flow import play
from black_angel.engine.rules.missions import Activate
from black_angel.engine.state import State


def free_firing(state: State) -> Move | None:
    """Returns the firing of a tile that nobody would skip, or gain by putting off."""
    step = state.step
    if not isinstance(step, Fire):
        return None
    player = state.players[step.seat]
    for move in state.legal:
        tile = player.grid[move.target] if move.kind == "fire" else None
        if tile is not None and len(tile.effect.options) == 1:
            is_last = step.cells == 1 << move.target
            if _is_free(state, player, tile.effect.options[0], is_last):
                return move
    return None


def _is_free(state: State, player: Player, option: Option, is_last: bool) -> bool:
    if option.cost is not None or option.robot_moves or option.flights:
        return False
    # With a resource, a player who has no die loses the right to pass (rule 10.2).
    if option.goods.resources and state.turn_limit:
        return False
    # Another tile could fly a ship to a Mission first, or pay robots into a short supply.
    return is_last or (not option.per_space and option.goods.robots <= player.robot_supply)


def times_in_a_row(state: State, move: Move) -> int:
    """Returns how often a legal move can use its Mission, with no other decision in between."""
    first = state.step
    if move.kind != "use" or not isinstance(first, Activate):
        return 1
    trial = state.copy()
    for times in range(1, first.uses):
        play(trial, move)
        step = trial.step
        if not isinstance(step, Activate) or step.seat != first.seat or move not in trial.legal:
            return times
    return first.uses
