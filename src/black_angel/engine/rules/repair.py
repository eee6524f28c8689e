"""Repair (rules 5.5 and 5.6)."""

from typing import ClassVar

from black_angel.content.terms import ACTIONS, COLOURS
from black_angel.engine.moves import CUBES, DIE_REPAIRS, DONE, REPAIRS, STORE, Move
from black_angel.engine.player import FIRING
from black_angel.engine.rules.boosts import AFTER_ACTION, add_boosts, turn_tile, turns_tile
from black_angel.engine.rules.effects import grant, sellable_cells
from black_angel.engine.state import Record, State, Step
from black_angel.engine.tuples import add


def repair_action(state: State, seat: int, action: int) -> None:
    state.damage = add(state.damage, action, -1)
    if state.log is not None:
        state.log.append({"kind": "repair-action", "seat": seat, "action": action + 1})


def repair_die(state: State, seat: int, colour: int) -> None:
    state.damaged_dice = add(state.damaged_dice, colour, -1)
    if state.log is not None:
        state.log.append({"kind": "repair-die", "seat": seat, "colour": COLOURS[colour]})


class Repair(Step):
    __slots__ = ("pips",)
    name: ClassVar[str] = "repair"

    def __init__(self, seat: int, pips: int) -> None:
        self.seat = seat
        self.pips = pips

    def record(self) -> Record:
        return [self.name, self.seat, self.pips]

    def moves(self, state: State) -> list[Move]:
        moves = []
        for action in range(ACTIONS):
            if state.damage[action]:
                moves.append(REPAIRS[action])
        for colour in range(3):
            if state.damaged_dice[colour]:
                moves.append(DIE_REPAIRS[colour])
        moves.append(DONE)
        return moves

    def play(self, state: State, move: Move) -> None:
        if move is DONE:
            return
        if move.kind == "repair":
            repair_action(state, self.seat, move.target)
        else:
            repair_die(state, self.seat, move.target)
        if self.pips > 1:
            state.push(Repair(self.seat, self.pips - 1))
        state.push(PlaceCube(self.seat))


class PlaceCube(Step):
    __slots__ = ()
    name: ClassVar[str] = "cube"

    def moves(self, state: State) -> list[Move]:
        player = state.players[self.seat]
        closed = player.cubes | player.boosts
        moves = [STORE]
        for cell in sellable_cells(player):
            if not closed >> cell & 1:
                moves.append(CUBES[cell])
        if player.boosts:
            add_boosts(moves, state, player, AFTER_ACTION)
        return moves

    def play(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        if move is STORE:
            player.debris += 1
            if state.log is not None:
                state.log.append({"kind": "gain", "seat": self.seat, "goods": {"debris": 1}})
        elif turns_tile(move):
            state.push(self)
            turn_tile(state, player, move, AFTER_ACTION)
        else:
            tile = player.grid[move.target]
            assert tile is not None
            player.cubes |= 1 << move.target
            if state.log is not None:
                state.log.append(
                    {"kind": "cube", "seat": self.seat, "cell": move.target, "tile": tile.id}
                )
            grant(state, player, tile.effect, FIRING)
