"""Launching and flying ships (rules 5.8 and 5.9)."""

from typing import ClassVar

from black_angel.content.terms import LANES
from black_angel.engine.moves import DONE, FLIGHTS, NEW_SHIP, SHIPS, Move
from black_angel.engine.player import Player
from black_angel.engine.space import NO_HEX, STRIP, coordinates
from black_angel.engine.state import Record, State, Step


def moves_at(table: list[list[list[Move]]], hexes: int) -> list[Move]:
    moves: list[Move] = []
    strip = 0
    while hexes:
        lanes = hexes & STRIP
        if lanes:
            moves.extend(table[strip][lanes])
        hexes >>= LANES
        strip += 1
    return moves


def destinations(state: State, player: Player, origin: int, distance: int) -> int:
    """Returns the hexes where the ship on `origin`, or a new one from NO_HEX, may end its move."""
    once = 0
    full = player.fleet if origin == NO_HEX else player.fleet ^ 1 << origin
    for other in state.players:
        if other is not player:
            full |= once & other.fleet
            once |= other.fleet
    space = state.space
    return space.reach(space.angel if origin == NO_HEX else origin, distance) & ~full


class ChooseShip(Step):
    """A ship move that places no Mission."""

    __slots__ = ("distance",)
    name: ClassVar[str] = "ship"

    def __init__(self, seat: int, distance: int) -> None:
        self.seat = seat
        self.distance = distance

    def record(self) -> Record:
        return [self.name, self.seat, self.distance]

    def moves(self, state: State) -> list[Move]:
        player = state.players[self.seat]
        moves = moves_at(SHIPS, player.fleet)
        if player.ships and player.robots and destinations(state, player, NO_HEX, self.distance):
            moves.append(NEW_SHIP)
        moves.append(DONE)
        return moves

    def play(self, state: State, move: Move) -> None:
        if move is not DONE:
            state.push(self.flight(NO_HEX if move is NEW_SHIP else move.target))

    def flight(self, origin: int) -> "Fly":
        return Fly(self.seat, self.distance, origin)


class Fly(Step):
    __slots__ = ("distance", "origin")
    name: ClassVar[str] = "fly"

    def __init__(self, seat: int, distance: int, origin: int) -> None:
        self.seat = seat
        self.distance = distance
        self.origin = origin

    def record(self) -> Record:
        return [self.name, self.seat, self.distance, self.origin]

    def start(self, state: State) -> int:
        return state.space.angel if self.origin == NO_HEX else self.origin

    def moves(self, state: State) -> list[Move]:
        player = state.players[self.seat]
        return moves_at(FLIGHTS, destinations(state, player, self.origin, self.distance))

    def play(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        if self.origin == NO_HEX:
            player.ships -= 1
            player.robots -= 1
        else:
            player.fleet ^= 1 << self.origin
        player.fleet |= 1 << move.target
        if state.log is not None:
            path = [coordinates(hex) for hex in state.space.path(self.start(state), move.target)]
            state.log.append(
                {"kind": "fly", "seat": self.seat, "launched": self.origin == NO_HEX, "path": path}
            )
