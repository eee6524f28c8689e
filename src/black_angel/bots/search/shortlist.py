"""The moves worth trying at each step. The rest are equal to one of these, or seldom better."""

from black_angel.bots.evaluation.affordability import best_die
from black_angel.content.terms import LANES, LOCK_BOOST, SET_BOOST
from black_angel.engine.dice import colour_of, counts_as, value_of
from black_angel.engine.moves import DONE, OWN, SELL_EJECTED, TAKEN, TURN_DIE, Move
from black_angel.engine.player import Player
from black_angel.engine.rules.boosts import PickDie, boost_at
from black_angel.engine.rules.effects import SellTile
from black_angel.engine.rules.firing import Fire
from black_angel.engine.rules.missions import CommandedFlight, free_sites
from black_angel.engine.rules.ravagers import DAMAGE_SPACES
from black_angel.engine.rules.repair import Repair
from black_angel.engine.rules.sequence_a import UseDie
from black_angel.engine.rules.sequence_b import Lock
from black_angel.engine.rules.ships import Fly
from black_angel.engine.state import State


def shortlist(state: State) -> list[Move]:
    step = state.step
    player = state.players[step.seat]
    if isinstance(step, Fire):
        moves = _firings(state, player)
    elif isinstance(step, Fly):
        moves = _flights(state, player, isinstance(step, CommandedFlight))
    elif isinstance(step, UseDie):
        moves = _uses(state, player)
    elif isinstance(step, Repair):
        moves = _repair(state, player)
    elif isinstance(step, SellTile) and player.ejected_tiles:
        moves = [move for move in state.legal if move is SELL_EJECTED]
    elif isinstance(step, PickDie):
        moves = [move for move in state.legal if move.detail == TAKEN]
    elif isinstance(step, Lock):
        moves = _locks(state, player)
    elif player.boosts:
        moves = [move for move in state.legal if move.kind not in ("flip", "boost")]
    else:
        return state.legal
    return moves or state.legal


def dice_to_try(state: State, every_owner: bool) -> list[Move]:
    """Returns the moves that take the player's own dice, or buy the highest of each colour."""
    moves = []
    for move in state.legal:
        if move.kind == "take" and move.detail >= OWN:
            moves.append(move)
    for colour in range(3):
        best: list[Move] = []
        for move in state.legal:
            if move.kind == "take" and move.detail < OWN and colour_of(move.target) == colour:
                if not best or value_of(move.target) > value_of(best[0].target):
                    best = [move]
                elif every_owner and value_of(move.target) == value_of(best[0].target):
                    best.append(move)
        moves.extend(best)
    return moves


def _firings(state: State, player: Player) -> list[Move]:
    """Returns the firings to try: one free tile at a time, as their order seldom matters.

    Tiles with a cost come last, when the goods to pay it have been gained.
    """
    for move in state.legal:
        if move is not DONE:
            tile = player.grid[move.target]
            if tile is not None and tile.effect.has_free_option:
                return [m for m in state.legal if m is not DONE and m.target == move.target]
    return state.legal


def _flights(state: State, player: Player, commanded: bool) -> list[Move]:
    """Returns the flights to try: to a Mission, to a site for one, or as far forward as can be."""
    wanted = state.occupied
    if commanded and player.robots:
        colour = counts_as(state.die)
        for card in player.missions:
            if card.colour == colour:
                wanted |= free_sites(state, colour)
    moves = []
    forward = state.legal[0]
    for move in state.legal:
        if wanted >> move.target & 1:
            moves.append(move)
        if _progress(move.target) > _progress(forward.target):
            forward = move
    if not wanted >> forward.target & 1:
        moves.append(forward)
    return moves


def _progress(hex: int) -> int:
    return hex // LANES * LANES - abs(hex % LANES - 2)


def _uses(state: State, player: Player) -> list[Move]:
    moves = []
    for move in state.legal:
        if move is TURN_DIE:
            if value_of(state.die) < 2:
                moves.append(move)
        elif move.kind == "boost":
            boost = boost_at(player, move.target)
            if boost.kind != SET_BOOST or (
                boost.colour == colour_of(state.die) and value_of(state.die) < 3
            ):
                moves.append(move)
        elif move.kind != "flip":
            moves.append(move)
    return moves


def _repair(state: State, player: Player) -> list[Move]:
    """Returns the one repair to try. All give the same debris, so it is the most useful one."""
    best = DONE
    urgency = -1
    for move in state.legal:
        if move.kind == "repair":
            held = best_die(player, state.pack.actions[move.target].colour)
            need = 2 * held + 1 if state.damage[move.target] == DAMAGE_SPACES else 2
        elif move.kind == "repair-die":
            need = 0 if player.dice else 3
        else:
            continue
        if need > urgency or best is DONE:
            best = move
            urgency = need
    return [best]


def _locks(state: State, player: Player) -> list[Move]:
    return [
        move
        for move in state.legal
        if move is DONE
        or (move.kind == "lock" and value_of(move.target) > 1)
        or (move.kind == "boost" and boost_at(player, move.target).kind == LOCK_BOOST)
    ]
