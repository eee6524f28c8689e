"""The moves that `master` tries at a step: the few that are best at the seat's own prices."""

from typing import Final

from black_angel.bots.master.features.readings import Reading
from black_angel.bots.master.scopes import ALL
from black_angel.bots.master.wants import Wants
from black_angel.bots.search.shortlist import shortlist
from black_angel.content.effects import Effect
from black_angel.content.faces import Tile
from black_angel.content.terms import LANES
from black_angel.engine.dice import counts_as
from black_angel.engine.moves import DONE, STORE, Move
from black_angel.engine.player import Player
from black_angel.engine.rules.effects import MoveRobot, Reward, SellTile
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.firing import Fire
from black_angel.engine.rules.grid import LINES, Slide
from black_angel.engine.rules.hand import Discard
from black_angel.engine.rules.missions import Activate, Command, CommandedFlight, Place, free_sites
from black_angel.engine.rules.ravagers import Destroy
from black_angel.engine.rules.repair import PlaceCube
from black_angel.engine.rules.scoring import count_items
from black_angel.engine.rules.ships import Fly
from black_angel.engine.rules.technology import Discover
from black_angel.engine.space import NO_HEX
from black_angel.engine.state import State

# The share of its price that debris keeps on a tile, where it cannot be spent for a while.
_ON_A_TILE: Final = 0.6


class Chooser:
    """Keeps the best `most` moves of each sort. With no `wants`, it leaves priced choices whole."""

    def __init__(self, readings: list[Reading], wants: Wants | None, most: int) -> None:
        self.readings = readings
        self.wants = wants
        self.most = most

    def moves(self, state: State, unseen: int) -> list[Move]:
        """`unseen` advanced tiles have entered the row since the plan began."""
        step = state.step
        # In a last turn an ejected tile may be worth keeping, and a tile may fly a ship to a site.
        whole = self.most == ALL and (isinstance(step, SellTile) or type(step) is Fly)
        moves = state.legal if whole and is_last_turn(state) else shortlist(state)
        if unseen and isinstance(step, Discover):
            moves = [move for move in moves if move.kind != "buy-advanced" or move.target >= unseen]
        if len(moves) == 1 or self.most == ALL:
            return moves
        player = state.players[step.seat]
        if isinstance(step, Fly):
            return self._flights(state, player, step, moves)
        if isinstance(step, (Place, Command)):
            return moves if self.most > 2 else moves[:-1]
        if isinstance(step, Discover):
            return self._purchases(state, player, moves)
        if isinstance(step, Slide):
            return self._slides(state, player, moves)
        if isinstance(step, Destroy):
            return _best(moves, [_spoils(state, move) for move in moves], self.most)
        wants = self.wants
        if wants is None or len(moves) <= self.most:
            return moves
        if isinstance(step, (Fire, PlaceCube, Reward, Activate, Discard, SellTile)) or (
            isinstance(step, MoveRobot) and len(wants.workers) > 0
        ):
            return _best(moves, [_price(wants, state, player, move) for move in moves], self.most)
        return moves

    def _flights(self, state: State, player: Player, step: Fly, moves: list[Move]) -> list[Move]:
        """Returns flights to the foremost and the rearmost sites, and to the best other hexes."""
        free = 0
        if isinstance(step, CommandedFlight) and player.robots > (
            1 if step.origin == NO_HEX else 0
        ):
            for card in player.missions:
                if card.colour == counts_as(state.die):
                    free = free_sites(state, card.colour)
        sites: list[Move] = []
        others: list[Move] = []
        merits: list[float] = []
        for move in moves:
            visit = self._visit(state, player, move.target)
            if free >> move.target & 1:
                sites.append(move)
            elif visit or self.most > 1 or not free:
                others.append(move)
                merits.append(visit + move.target // LANES * 2.0)
        if len(sites) > self.most + 1:
            sites = sites[:1] + sites[-self.most :]
        return sites + _best(others, merits, self.most) or moves[-1:]

    def _visit(self, state: State, player: Player, hex: int) -> int:
        if not state.occupied >> hex & 1:
            return 0
        placed = state.mission_at(hex)
        card = placed.card
        if card.visitor is not None:
            return self.readings[card.visitor.number].worth
        if card.activation and placed.owner != player.seat:
            return self.readings[card.effect.number].worth
        return 0

    def _purchases(self, state: State, player: Player, moves: list[Move]) -> list[Move]:
        """Returns the best standard tiles at the lowest price and at others, and advanced ones."""
        colours = [0, 0, 0]
        for held in player.grid:
            if held is not None and held.end_scoring is None:
                colours[held.colour] += 1
        sorts: list[list[Move]] = [[], [], []]
        merits: list[list[float]] = [[], [], []]
        for move in moves:
            tile = _on_offer(state, move)
            if tile is None:
                continue
            if tile.end_scoring is not None:
                sort = 2
                merit = tile.end_scoring.rate * (count_items(state, player, tile.end_scoring) + 0.5)
            else:
                sort = 0 if state.pack.display_prices[move.target] == 1 else 1
                merit = self.readings[tile.effect.number].worth / 4 + 0.2 * colours[tile.colour]
                if self.wants is not None:
                    merit += 0.5 * self.wants.of_effect(tile.effect, player)
            sorts[sort].append(move)
            merits[sort].append(merit)
        chosen = [DONE] if self.most > 1 else []
        for sort in range(3):
            chosen.extend(_best(sorts[sort], merits[sort], self.most))
        return chosen

    def _slides(self, state: State, player: Player, moves: list[Move]) -> list[Move]:
        """Returns the slides that best line up colours, and those that push an advanced tile."""
        if len(moves) <= self.most:
            return moves
        plain: list[Move] = []
        pushing: list[Move] = []
        plain_merits: list[float] = []
        pushing_merits: list[float] = []
        for move in moves:
            grid = list(player.grid)
            moving = state.carried
            pushed = 0
            for index, cell in enumerate(LINES[move.target]):
                grid[cell], moving = moving, grid[cell]
                if moving is None:
                    break
                if moving.end_scoring is not None:
                    pushed += 1 + index * index
            (pushing if pushed else plain).append(move)
            merit = 2.0 * _pairs(grid) + pushed + (1 if moving is None else 0)
            (pushing_merits if pushed else plain_merits).append(merit)
        pushes = (self.most + 1) // 2
        return _best(plain, plain_merits, self.most) + _best(pushing, pushing_merits, pushes)


def _best(moves: list[Move], merits: list[float], most: int) -> list[Move]:
    if len(moves) <= most:
        return moves
    chosen: list[Move] = []
    for _ in range(most):
        best = 0
        for index in range(1, len(merits)):
            if merits[index] > merits[best]:
                best = index
        chosen.append(moves[best])
        merits[best] = -1e9
    return chosen


def _price(wants: Wants, state: State, player: Player, move: Move) -> float:
    step = state.step
    if move is DONE:
        return 0.0
    if move is STORE:
        return wants.debris
    if isinstance(step, Fire):
        return wants.of_option(_effect_at(player, move.target).options[move.detail], player) + 0.01
    if isinstance(step, PlaceCube):
        return wants.of_effect(_effect_at(player, move.target), player) + _ON_A_TILE * wants.debris
    if isinstance(step, Reward):
        return wants.of_option(state.pack.effects[step.effect].options[move.detail], player)
    if isinstance(step, Activate):
        return wants.of_option(state.mission_at(step.hex).card.effect.options[move.detail], player)
    if isinstance(step, Discard):
        return -wants.of_card(state.pack.mission(move.target))
    if isinstance(step, SellTile):
        return -wants.of_effect(_effect_at(player, move.target), player)
    return wants.workers[move.target] * (1.0 if move.kind == "robot-in" else -1.0) - (
        0.0 if move.kind == "robot-in" else 1.0
    )


def _effect_at(player: Player, cell: int) -> Effect:
    tile = player.grid[cell]
    assert tile is not None
    return tile.effect


def _on_offer(state: State, move: Move) -> Tile | None:
    if move is DONE:
        return None
    return state.display[move.target] if move.kind == "buy" else state.advanced_row[move.target]


def _spoils(state: State, move: Move) -> float:
    """Returns the cards that a move destroys, with a share for each of the seat's robots freed."""
    if move is DONE:
        return 0.0
    spoils = 0.0
    for raider in state.raiders[move.target]:
        spoils += 1.0
        for captive in raider.captives:
            spoils += 0.4 if captive == state.step.seat else -0.2
    return spoils


def _pairs(grid: list[Tile | None]) -> int:
    """Returns how many pairs of standard tiles share a line and a colour."""
    pairs = 0
    for line in LINES:
        first, second, third = grid[line[0]], grid[line[1]], grid[line[2]]
        pairs += _alike(first, second) + _alike(first, third) + _alike(second, third)
    return pairs


def _alike(one: Tile | None, other: Tile | None) -> int:
    if one is None or other is None or one.end_scoring is not None:
        return 0
    return 1 if one.colour == other.colour else 0
