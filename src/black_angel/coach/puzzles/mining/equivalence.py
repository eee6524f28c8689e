"""The moves and positions of a last turn that are sure to score alike.

Each claim here rests on the rules and on these facts of the standard pack, which a test checks:

- No advanced tile names a colour, or counts dice, Missions in hand, tiles in the grid or ships in
  space. So more of any good never scores less.
- No tile or placement reward has a cost, and a placement reward takes no decision.
- No tile, placement reward or activation counts Missions.
"""

from collections.abc import Hashable
from functools import cache

from black_angel.content.faces import Tile
from black_angel.content.loading import standard_pack
from black_angel.content.terms import COMMAND, DESTROY, DISCOVER, REPAIR
from black_angel.engine.dice import NO_DIE, counts_as
from black_angel.engine.moves import DONE, Move
from black_angel.engine.rules.missions import CommandedFlight, free_sites
from black_angel.engine.rules.sequence_a import EndTurn
from black_angel.engine.rules.sequence_b import Lock
from black_angel.engine.rules.ships import ChooseShip
from black_angel.engine.space import NO_HEX
from black_angel.engine.state import State

_NARROWED = frozenset(("repair", "discover", "robot", "sell", CommandedFlight.name))


def distinct_moves(state: State) -> list[Move]:
    """Returns the legal moves, less each one that is sure to score no more than one that stays."""
    step = state.step
    if step.name in _NARROWED:
        firsts: dict[Hashable, Move] = {}
        for move in state.legal:
            firsts.setdefault(_sort_of(state, move), move)
        return list(firsts.values())
    # A lock, or a flight once the die is spent, comes too late to gain and can only cost goods.
    # Hal could make up for a robot that is launched, so against him such flights are searched.
    late = type(step) is ChooseShip and state.die != NO_DIE and state.seats > 1
    return [DONE] if late or type(step) is Lock else state.legal


def _sort_of(state: State, move: Move) -> Hashable:
    """Returns all that matters about a move at one of the `_NARROWED` steps."""
    match move.kind:
        case "repair" | "repair-die":
            return "repair"  # The pips are counted already, so any cube is as good as another.
        case "robot-in" | "robot-out":
            return move.kind  # No more dice will be rolled.
        case "buy":
            return state.pack.display_prices[move.target]  # The tile will never fire.
        case "sell":
            return state.players[state.active].cubes >> move.target & 1  # Nor will this one.
        case "fly":
            # The Ravagers that a Mission draws arrive after the last choice.
            return free_sites(state, counts_as(state.die)) >> move.target & 1
        case _:
            return move


@cache
def scoring_faces() -> dict[Tile | None, Hashable]:
    """Returns what each tile is to final scoring. Standard and starting tiles are all alike."""
    return {
        tile: "standard" if (end := tile.end_scoring) is None else f"{end.rate} per {end.item}"
        for tile in standard_pack().all_tiles
    }


def position_key(state: State) -> Hashable:
    """Returns a key that two positions of one turn share only if they can gain the same VP.

    It leaves out what no turn changes, the VP so far, and what the rest of this turn cannot use.
    """
    player = state.players[state.active]
    steps = state.pending()
    # Once the die is spent, the step that ends the turn lies on the one that begins the next.
    spent = steps[-2] if len(steps) > 1 else None
    usable: Hashable
    if not isinstance(spent, EndTurn):
        dice = (player.locker, *[each.dice for each in state.players])
        taken = state.die != NO_DIE
        usable = (state.die if taken else dice, player.missions, player.fleet, player.boosts)
    elif spent.hex != NO_HEX:
        usable = (player.grid, player.cubes)
    else:
        usable = _usable_by_action(state, spent.action)
    return (
        tuple([tuple(step.record()) for step in steps]),
        player.resources,
        player.debris,
        player.ships,
        player.robots,
        player.robot_supply,
        sum(player.workstations),
        len(player.ravagers),
        len(player.ejected_tiles),
        usable,
        # Against Hal, late flights are searched.
        state.seats == 1 and player.fleet,
    )


def _usable_by_action(state: State, action: int) -> Hashable:
    player = state.players[state.active]
    kind = state.pack.actions[action].kind
    if kind == COMMAND:
        return (player.missions, player.fleet)
    if kind == REPAIR:
        return (player.cubes, player.boosts, sum(state.damage) + sum(state.damaged_dice))
    if kind == DESTROY:
        return tuple([tuple([raider.captives for raider in stack]) for stack in state.raiders])
    assert kind == DISCOVER
    tiles = (*player.grid, *player.places, state.carried, *player.spare_tiles)
    return (
        tuple(map(scoring_faces().get, tiles)),
        player.cubes.bit_count(),
        state.display,
        state.advanced_row,
    )
