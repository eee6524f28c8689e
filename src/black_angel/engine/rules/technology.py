"""The display, and Discover technology (rules 5.1, 5.2 and 5.10)."""

from typing import ClassVar

from black_angel.content.faces import Tile
from black_angel.engine.moves import ADVANCED_BUYS, BUYS, DONE, Move
from black_angel.engine.rules.grid import Slide
from black_angel.engine.state import Record, State, Step
from black_angel.engine.tuples import put


def tile_enters(state: State, colour: int) -> None:
    stack = state.tile_stacks[colour]
    if not stack:
        stack = state.chance.shuffled(state.tile_discards[colour])
        if not stack:
            return
        state.tile_discards = put(state.tile_discards, colour, ())
    state.tile_stacks = put(state.tile_stacks, colour, stack[:-1])
    state.reveals += 1
    display = list(state.display)
    moving: Tile | None = stack[-1]
    for space in range(len(display)):
        display[space], moving = moving, display[space]
        if moving is None:
            break
    state.display = tuple(display)
    if moving is not None:
        pile = state.tile_discards[moving.colour] + (moving,)
        state.tile_discards = put(state.tile_discards, moving.colour, pile)
    if state.log is not None:
        state.log.append(
            {
                "kind": "tile-enters",
                "seat": None,
                "tile": stack[-1].id,
                "pushed_off": moving is not None,
            }
        )


def buy_standard(state: State, seat: int, space: int) -> Tile:
    tile = state.display[space]
    assert tile is not None
    state.display = put(state.display, space, None)
    if state.log is not None:
        state.log.append(
            {
                "kind": "buy-tile",
                "seat": seat,
                "tile": tile.id,
                "price": state.pack.display_prices[space],
            }
        )
    return tile


def buy_advanced(state: State, seat: int, index: int) -> Tile:
    row = state.advanced_row
    stack = state.advanced_stack
    state.advanced_row = stack[-1:] + row[:index] + row[index + 1 :]
    if stack:
        state.advanced_stack = stack[:-1]
        state.reveals += 1
    if state.log is not None:
        state.log.append(
            {
                "kind": "buy-tile",
                "seat": seat,
                "tile": row[index].id,
                "price": state.pack.advanced_price,
            }
        )
    return row[index]


class Discover(Step):
    __slots__ = ("pips",)
    name: ClassVar[str] = "discover"

    def __init__(self, seat: int, pips: int) -> None:
        self.seat = seat
        self.pips = pips

    def record(self) -> Record:
        return [self.name, self.seat, self.pips]

    def moves(self, state: State) -> list[Move]:
        prices = state.pack.display_prices
        moves = []
        for space in range(len(prices)):
            if prices[space] <= self.pips and state.display[space] is not None:
                moves.append(BUYS[space])
        if state.pack.advanced_price <= self.pips:
            moves.extend(ADVANCED_BUYS[: len(state.advanced_row)])
        moves.append(DONE)
        return moves

    def play(self, state: State, move: Move) -> None:
        if move is DONE:
            return
        if move.kind == "buy":
            left = self.pips - state.pack.display_prices[move.target]
            state.carried = buy_standard(state, self.seat, move.target)
        else:
            left = self.pips - state.pack.advanced_price
            state.carried = buy_advanced(state, self.seat, move.target)
        if left:
            state.push(Discover(self.seat, left))
        state.push(Slide(self.seat))
