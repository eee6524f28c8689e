"""Puts a player's row together, working out again only the parts that a move has changed.

A row reads its player's hand, so a rival's row holds whatever the sample dealt them.
"""

from typing import Final

from black_angel.bots.evaluation.horizon import workers
from black_angel.bots.master.features.board import Board
from black_angel.bots.master.features.clock import Clock
from black_angel.bots.master.features.hand import Hand
from black_angel.bots.master.features.holdings import Holdings, others_ships
from black_angel.bots.master.features.prospects import Prospects
from black_angel.bots.master.features.readings import read_effects
from black_angel.bots.master.features.table import table_piece
from black_angel.bots.master.features.tallies import put_tallies
from black_angel.bots.master.features.writing import (
    COUNTED,
    FLAG,
    QUARTERS,
    TO_3,
    TO_4,
    TO_6,
    TO_12,
    Ladder,
    flag,
    put,
)
from black_angel.content.faces import Mission, Tile
from black_angel.content.pack import Pack
from black_angel.content.terms import RAVAGER
from black_angel.engine.dice import NO_DIE, colour_of
from black_angel.engine.moves import CELLS
from black_angel.engine.player import Player
from black_angel.engine.space import size
from black_angel.engine.state import State

FEATURES: Final = 436

_MOST_KEPT: Final = 5_000
_NO_EXTRA: Final = [0, 0, 0, 0, 0]
_WORKERS: Final = Ladder(3, 4, 5, 6)
_SUPPLY: Final = Ladder(1, 3, 5)
_DRAWS: Final = [bytes([FLAG if n == colour else 0 for n in range(3)]) for colour in range(4)]
# By kind of boost, and then by colour.
_NO_BOOSTS: Final = bytes(12)


class Moment:
    """The part of a position that all the players' rows share."""

    __slots__ = ("clock", "holdings", "starts", "table")

    def __init__(self, clock: Clock, table: bytes) -> None:
        self.clock = clock
        self.table = table
        self.starts = [clock.piece(seat) for seat in range(clock.takers)]
        self.holdings: list[Holdings | None] = [None for _ in self.starts]


class Encoder:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.readings = read_effects(pack)
        self._prospects = Prospects(pack, self.readings)
        self._boards: dict[tuple[Tile | None, ...], Board] = {}
        self._hands: dict[tuple[Mission, ...], Hand] = {}
        self._goods: dict[int, bytes] = {}
        self._grid: tuple[Tile | None, ...] = (None,) * CELLS
        self._board = Board(self.readings, self._grid)
        self._hand = Hand(self.readings, ())

    def moment(self, state: State, played: int, arriving: int) -> Moment:
        clock = Clock(state, played, arriving)
        return Moment(clock, table_piece(self.readings, self._prospects.actions, state, clock))

    def write(
        self, pieces: list[bytes], state: State, player: Player, moment: Moment, carded: bool
    ) -> None:
        """Adds the player's row. A `carded` player must take a die before any other card."""
        board = self._board_of(player)
        hand = self._hand_of(player)
        holdings = self._holdings_of(state, player, moment)
        firing = board.firing(
            player.free_slots, hand.held | (1 << RAVAGER if player.ravagers else 0)
        )
        turns = moment.clock.turns(player.seat)
        pieces.append(moment.starts[player.seat])
        pieces.append(moment.table)
        pieces.append(board.piece)
        pieces.append(firing.piece)
        pieces.append(hand.piece)
        pieces.append(holdings.piece)
        drawing = state.die != NO_DIE and player.seat == state.active
        pieces.append(_DRAWS[colour_of(state.die) if drawing else 3])
        pieces.append(self._goods_of(state, player, moment.clock))
        pieces.append(_boosts(player) if player.boosts else _NO_BOOSTS)
        put_tallies(pieces, state, player, board, holdings)
        prospects = self._prospects
        tiles = len(player.ejected_tiles) + max(0, board.sellable - min(3, turns // QUARTERS - 1))
        prospects.take_stock(player, tiles, _NO_EXTRA if carded else firing.extra)
        prospects.put_dice(pieces, state, player)
        prospects.put_activations(pieces, holdings)
        prospects.put_actions(pieces, state, player, holdings, turns)

    def _goods_of(self, state: State, player: Player, clock: Clock) -> bytes:
        captives = 0
        for stack in state.raiders:
            for raider in stack:
                for captive in raider.captives:
                    if captive == player.seat:
                        captives += 1
        if not player.is_seat():
            return _goods(player, captives, clock.spes)
        # A digit for each count. None can pass its base, but for those that are cut to it.
        key = min(player.resources, 63) * 64 + min(player.ships, 63)
        key = (key * 17 + player.robots) * 17 + min(player.debris, 16)
        key = (key * 7 + min(len(player.ravagers), 6)) * 7 + min(len(player.ejected_tiles), 6)
        key = (key * 10 + size(player.cubes)) * 7 + size(player.free_slots)
        key = ((key * 17 + captives) * 17 + clock.spes) * 6 + min(player.robot_supply, 5)
        for robots in player.workstations:
            key = key * 17 + robots
        piece = self._goods.get(key)
        if piece is None:
            if len(self._goods) > _MOST_KEPT:
                self._goods.clear()
            piece = self._goods[key] = _goods(player, captives, clock.spes)
        return piece

    def _board_of(self, player: Player) -> Board:
        if player.grid is not self._grid:
            board = self._boards.get(player.grid)
            if board is None:
                if len(self._boards) > _MOST_KEPT:
                    self._boards.clear()
                board = self._boards[player.grid] = Board(self.readings, player.grid)
            self._grid = player.grid
            self._board = board
        return self._board

    def _hand_of(self, player: Player) -> Hand:
        if player.missions is not self._hand.missions:
            hand = self._hands.get(player.missions)
            if hand is None:
                if len(self._hands) > _MOST_KEPT:
                    self._hands.clear()
                hand = self._hands[player.missions] = Hand(self.readings, player.missions)
            hand.missions = player.missions
            self._hand = hand
        return self._hand

    def _holdings_of(self, state: State, player: Player, moment: Moment) -> Holdings:
        holdings = moment.holdings[player.seat]
        if (
            holdings is None
            or holdings.placed is not state.placed
            or holdings.space is not state.space
            or holdings.fleet != player.fleet
            or holdings.others != others_ships(state, player)
        ):
            holdings = Holdings(self.readings, state, player, moment.clock)
            moment.holdings[player.seat] = holdings
        return holdings


def _goods(player: Player, captives: int, spes: int) -> bytes:
    pieces: list[bytes] = []
    flag(pieces, player.is_hal())
    TO_12.put(pieces, player.resources)
    TO_12.put(pieces, player.debris)
    TO_12.put(pieces, player.ships)
    TO_12.put(pieces, player.robots)
    TO_6.put(pieces, len(player.ravagers))
    TO_6.put(pieces, len(player.ejected_tiles))
    TO_4.put(pieces, size(player.cubes))
    _SUPPLY.put(pieces, player.robot_supply)
    TO_4.put(pieces, size(player.free_slots) - 2)
    saved = min(player.resources, 63) + min(player.ships, 63) + player.robots
    put(pieces, saved // 2 * QUARTERS * spes // FLAG)
    put(pieces, saved * spes // 8)
    _WORKERS.put(pieces, workers(player))
    for robots in player.workstations:
        TO_3.put(pieces, robots)
    put(pieces, captives * COUNTED)
    return b"".join(pieces)


def _boosts(player: Player) -> bytes:
    counts = [0] * 12
    for cell in range(CELLS):
        tile = player.grid[cell]
        if player.boosts >> cell & 1 and tile is not None and tile.boost is not None:
            counts[tile.boost.kind * 3 + tile.boost.colour] += FLAG
    return bytes(counts)
