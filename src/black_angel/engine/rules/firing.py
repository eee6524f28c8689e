"""Firing tiles with a card (rule 4.1), without losing the way to a die (rule 3.1)."""

from typing import ClassVar, Final

from black_angel.engine.moves import DONE, FIRES, Move
from black_angel.engine.player import FIRING, Player
from black_angel.engine.rules.effects import add_payable, take_option
from black_angel.engine.rules.ships import ChooseShip
from black_angel.engine.space import members
from black_angel.engine.state import Record, State, Step

_NEVER: Final = 0
_AT_A_COST: Final = 1
_FREELY: Final = 2


class Fire(Step):
    """The step of firing tiles. `cells` have yet to fire, and the move `done` skips them."""

    __slots__ = ("cells",)
    name: ClassVar[str] = "fire"

    def __init__(self, seat: int, cells: int) -> None:
        self.seat = seat
        self.cells = cells

    def record(self) -> Record:
        return [self.name, self.seat, self.cells]

    def moves(self, state: State) -> list[Move]:
        player = state.players[self.seat]
        moves: list[Move] = []
        for cell in members(self.cells):
            tile = player.grid[cell]
            if tile is not None:
                add_payable(moves, FIRES[cell], player, tile.effect)
        moves.append(DONE)
        return moves

    def play(self, state: State, move: Move) -> None:
        if move is DONE:
            return
        player = state.players[self.seat]
        tile = player.grid[move.target]
        assert tile is not None
        rest = self.cells ^ 1 << move.target
        if state.log is not None:
            state.log.append(
                {"kind": "fire", "seat": self.seat, "cell": move.target, "tile": tile.id}
            )
        # With no die, the step stays even when empty: it marks where the search below ends.
        if rest or not player.has_die():
            state.push(Fire(self.seat, rest))
        take_option(state, player, tile.effect, move.detail, FIRING)


def can_earn_resource(state: State, player: Player, cells: int) -> bool:
    """Returns whether a player with no resource could end up with one by firing these cells."""
    yields = _yields_resource(player, cells)
    if yields != _AT_A_COST:
        return yields == _FREELY
    trial = state.copy()
    trial.push(Fire(player.seat, cells))
    return _earns(trial, state.step, set())


def leaving_a_die(state: State, moves: list[Move]) -> list[Move]:
    """Returns the moves after which a player with no dice, who is firing tiles, can buy a die."""
    step: Step | None = state.step
    while step is not None and not isinstance(step, Fire):
        step = step.below
    if step is None or step.below is None:
        return moves
    player = state.players[step.seat]
    if player.resources and not _spends_resource(player, step.cells):
        return moves
    floor = step.below
    return [move for move in moves if _earns(_after(state, move), floor, set())]


def _yields_resource(player: Player, cells: int) -> int:
    best = _NEVER
    for cell in members(cells):
        tile = player.grid[cell]
        if tile is not None:
            for option in tile.effect.options:
                if option.goods.resources:
                    if option.cost is None:
                        return _FREELY
                    best = _AT_A_COST
    return best


def _spends_resource(player: Player, cells: int) -> bool:
    for cell in members(cells):
        tile = player.grid[cell]
        if tile is not None:
            for option in tile.effect.options:
                if option.cost is not None and option.cost.resources:
                    return True
    return False


def _after(state: State, move: Move) -> State:
    trial = state.copy()
    trial.apply(move)
    return trial


def _earns(state: State, floor: Step, tried: set[object]) -> bool:
    """Searches the steps above `floor` for a way to hold a resource. The rest can be skipped."""
    player = state.players[state.active]
    step = state.step
    if player.resources:
        return True
    if step is floor:
        return False
    if isinstance(step, Fire):
        yields = _yields_resource(player, step.cells)
        if yields != _AT_A_COST:
            return yields == _FREELY
    position = (
        tuple([tuple(pending.record()) for pending in state.pending()]),
        (player.debris, player.ships, player.robots, player.robot_supply, len(player.ravagers)),
        (player.grid, len(player.ejected_tiles)),
    )
    if position in tried:
        return False
    tried.add(position)
    # A flight can only use up ships and robots.
    moves = [DONE] if isinstance(step, ChooseShip) else step.moves(state)
    return any(_earns(_after(state, move), floor, tried) for move in moves)
