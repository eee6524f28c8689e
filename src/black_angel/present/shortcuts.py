"""Moves that a table may play several at a time, to save a player clicks."""

from black_angel.content.effects import Option
from black_angel.engine.dice import counts_as
from black_angel.engine.moves import DONE, OWN, Move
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


def goes_without_saying(state: State, move: Move) -> bool:
    """Returns whether a click that answers the next decision could only mean this move first.

    It chooses the only ship that can go, one's only die of a colour or the only sale of tiles, or
    puts a cube on a tile whose options can be pointed at.
    """
    if move.kind == "cube":
        tile = state.players[state.step.seat].grid[move.target]
        return tile is not None and len(tile.effect.options) == 2
    if move.kind == "use":
        return [other for other in state.legal if _sells_tiles(state, other)] == [move]
    if move.kind in ("ship", "new-ship"):
        return all(other is move or other is DONE for other in state.legal)
    if move.kind != "take" or move.detail < OWN:
        return False
    # While a card can be played, a stray click on an action should not forgo it.
    return not any(other.kind == "card" or _is_alike(move, other) for other in state.legal)


def _sells_tiles(state: State, move: Move) -> bool:
    step = state.step
    if move.kind != "use" or not isinstance(step, Activate):
        return False
    cost = state.mission_at(step.hex).card.effect.options[move.detail].cost
    return cost is not None and cost.tiles > 0


def _is_alike(take: Move, other: Move) -> bool:
    """Returns whether `other` takes another die of one's own, for the same actions."""
    is_own = other.kind == "take" and other.detail >= OWN
    return is_own and other is not take and counts_as(other.target) == counts_as(take.target)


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
