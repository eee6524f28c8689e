"""Paying for an effect and taking its gains (rule 6.4)."""

from typing import ClassVar, Final, assert_never

from black_angel.content.effects import Effect, Goods, Option
from black_angel.content.terms import COLOURS
from black_angel.engine.events import Good
from black_angel.engine.moves import (
    CELLS,
    DONE,
    ROBOTS_IN,
    ROBOTS_OUT,
    SALES,
    SELL_EJECTED,
    USES,
    Move,
)
from black_angel.engine.player import BONUS, Player
from black_angel.engine.rules.hand import discard_ravagers
from black_angel.engine.rules.points import score
from black_angel.engine.rules.ships import ChooseShip
from black_angel.engine.state import Record, State, Step
from black_angel.engine.tuples import add, put

NO_CARD: Final = -1


def sellable_cells(player: Player) -> list[int]:
    cells = []
    for cell in range(CELLS):
        tile = player.grid[cell]
        if tile is not None and tile.end_scoring is None:
            cells.append(cell)
    return cells


def can_pay(player: Player, cost: Goods) -> bool:
    return (
        cost.resources <= player.resources
        and cost.debris <= player.debris
        and cost.ships <= player.ships
        and cost.robots <= player.robots
        and cost.ravagers <= len(player.ravagers)
        and (
            cost.tiles <= len(player.ejected_tiles)
            or cost.tiles <= len(player.ejected_tiles) + len(sellable_cells(player))
        )
    )


def add_payable(moves: list[Move], table: list[list[Move]], player: Player, effect: Effect) -> None:
    """Adds the table's move for each option that the player can pay for, but for "or nothing"."""
    options = effect.options
    for move in table[len(options)]:
        option = options[move.detail]
        cost = option.cost
        if cost is None:
            if len(options) == 1 or option.gains:
                moves.append(move)
        elif can_pay(player, cost):
            moves.append(move)


def missions_in_space(state: State, player: Player, colour: int) -> int:
    """Returns how many Missions of a colour the player owns or has a ship on."""
    count = 0
    for placed in state.placed:
        if placed.card.colour == colour and (
            placed.owner == player.seat or player.fleet >> placed.hex & 1
        ):
            count += 1
    return count


def _vp_per_space(state: State, player: Player, option: Option) -> int:
    vp = 0
    for colour in range(len(option.per_space)):
        if option.per_space[colour]:
            vp += option.per_space[colour] * missions_in_space(state, player, colour)
    return vp


def _vp_per_ejected(player: Player, option: Option) -> int:
    vp = 0
    for colour in range(len(option.per_ejected)):
        if option.per_ejected[colour]:
            vp += option.per_ejected[colour] * player.ejected_of(colour)
    return vp


def worth_to_hal(state: State, hal: Player, effect: Effect) -> int:
    """Returns the VP that Hal takes in place of an effect.

    He pays no cost, and takes the choice worth most to him (rules 13.2 and 13.10).
    """
    chart = state.pack.hal_chart
    best = 0
    for option in effect.options:
        worth = 0
        for kind in option.gains:
            match kind:
                case "goods":
                    goods = option.goods
                    worth += (
                        goods.resources * chart.goods.resources
                        + goods.debris * chart.goods.debris
                        + goods.ships * chart.goods.ships
                        + goods.robots * chart.goods.robots
                    )
                case "vp":
                    worth += option.vp
                case "vp-per-space":
                    worth += _vp_per_space(state, hal, option)
                case "vp-per-ejected":
                    worth += _vp_per_ejected(hal, option)
                case "robot-moves":
                    worth += option.robot_moves * chart.robot_move
                case "flights":
                    worth += len(option.flights) * chart.ship_move
                case _:
                    assert_never(kind)
        best = max(best, worth)
    return best


def grant(state: State, player: Player, effect: Effect, source: int) -> None:
    """Gives an effect that the player did not ask for, with a decision only if it needs one."""
    if player.is_hal():
        score(state, player, worth_to_hal(state, player, effect), source)
    elif len(effect.options) == 1 and effect.has_free_option:
        _gain(state, player, effect.options[0], source)
    else:
        state.push(Reward(player.seat, effect.number, source, NO_CARD))


def take_option(state: State, player: Player, effect: Effect, choice: int, source: int) -> None:
    option = effect.options[choice]
    cost = option.cost
    if cost is not None:
        _pay(state, player, cost)
        if cost.tiles:
            state.push(Gain(player.seat, effect.number, choice, source))
            state.push(SellTile(player.seat, cost.tiles))
            return
    _gain(state, player, option, source)


def _pay(state: State, player: Player, cost: Goods) -> None:
    player.resources -= cost.resources
    player.debris -= cost.debris
    player.ships -= cost.ships
    player.robots -= cost.robots
    player.robot_supply += cost.robots
    if cost.ravagers:
        discard_ravagers(state, player, cost.ravagers)
    if state.log is not None:
        amounts = _amounts(cost, cost.robots)
        if amounts:
            state.log.append({"kind": "pay", "seat": player.seat, "goods": amounts})


def _gain(state: State, player: Player, option: Option, source: int) -> None:
    vp = 0
    # Backwards, since the step that is pushed last is taken first.
    for kind in reversed(option.gains):
        match kind:
            case "goods":
                _gain_goods(state, player, option.goods)
            case "vp":
                vp += option.vp
            case "vp-per-space":
                vp += _vp_per_space(state, player, option)
            case "vp-per-ejected":
                vp += _vp_per_ejected(player, option)
            case "robot-moves":
                state.push(MoveRobot(player.seat, option.robot_moves))
            case "flights":
                for distance in reversed(option.flights):
                    state.push(ChooseShip(player.seat, distance))
            case _:
                assert_never(kind)
    if vp:
        score(state, player, vp, source)


def _gain_goods(state: State, player: Player, goods: Goods) -> None:
    player.resources += goods.resources
    player.debris += goods.debris
    player.ships += goods.ships
    robots = goods.robots
    if robots:
        if robots > player.robot_supply:
            robots = player.robot_supply
        player.robot_supply -= robots
        player.robots += robots
    if state.log is not None:
        amounts = _amounts(goods, robots)
        if amounts:
            state.log.append({"kind": "gain", "seat": player.seat, "goods": amounts})


def _amounts(goods: Goods, robots: int) -> dict[Good, int]:
    """Returns the goods as an event lists them. `robots` is how many really changed hands."""
    amounts: dict[Good, int] = {
        "resource": goods.resources,
        "debris": goods.debris,
        "ship": goods.ships,
        "robot": robots,
        "ravager-card": goods.ravagers,
    }
    return {name: n for name, n in amounts.items() if n}


class Reward(Step):
    """The step of taking an effect once.

    It may be declined if every option has a cost, or if it says "or nothing".
    `card` is the key of the ejected Mission that pays it, or NO_CARD.
    """

    __slots__ = ("card", "effect", "source")
    name: ClassVar[str] = "reward"

    def __init__(self, seat: int, effect: int, source: int, card: int) -> None:
        self.seat = seat
        self.effect = effect
        self.source = source
        self.card = card

    def record(self) -> Record:
        return [self.name, self.seat, self.effect, self.source, self.card]

    def moves(self, state: State) -> list[Move]:
        effect = state.pack.effects[self.effect]
        moves: list[Move] = []
        add_payable(moves, USES, state.players[self.seat], effect)
        if effect.may_be_declined:
            moves.append(DONE)
        return moves

    def play(self, state: State, move: Move) -> None:
        if move is DONE:
            return
        if state.log is not None and self.card != NO_CARD:
            state.log.append(
                {"kind": "payout", "seat": self.seat, "card": state.pack.mission(self.card).id}
            )
        elif state.log is not None and self.source == BONUS:
            state.log.append({"kind": "bonus", "seat": self.seat})
        effect = state.pack.effects[self.effect]
        take_option(state, state.players[self.seat], effect, move.detail, self.source)


class Gain(Step):
    """An option's gains, once its tiles are sold."""

    __slots__ = ("choice", "effect", "source")
    name: ClassVar[str] = "gain"

    def __init__(self, seat: int, effect: int, choice: int, source: int) -> None:
        self.seat = seat
        self.effect = effect
        self.choice = choice
        self.source = source

    def record(self) -> Record:
        return [self.name, self.seat, self.effect, self.choice, self.source]

    def play(self, state: State, move: Move) -> None:
        option = state.pack.effects[self.effect].options[self.choice]
        _gain(state, state.players[self.seat], option, self.source)


class SellTile(Step):
    __slots__ = ("count",)
    name: ClassVar[str] = "sell"

    def __init__(self, seat: int, count: int) -> None:
        self.seat = seat
        self.count = count

    def record(self) -> Record:
        return [self.name, self.seat, self.count]

    def moves(self, state: State) -> list[Move]:
        player = state.players[self.seat]
        moves = [SALES[cell] for cell in sellable_cells(player)]
        if player.ejected_tiles:
            moves.append(SELL_EJECTED)
        return moves

    def play(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        cube = 0
        if move is SELL_EJECTED:
            tile = player.ejected_tiles[0]
            player.ejected_tiles = player.ejected_tiles[1:]
        else:
            cell = move.target
            sold = player.grid[cell]
            assert sold is not None
            tile = sold
            cube = player.cubes >> cell & 1
            player.grid = put(player.grid, cell, None)
            player.debris += cube
            player.cubes &= ~(1 << cell)
            player.boosts &= ~(1 << cell)
        state.gone += (tile,)
        if state.log is not None:
            state.log.append(
                {"kind": "sell-tile", "seat": self.seat, "tile": tile.id, "debris": cube}
            )
        if self.count > 1:
            state.push(SellTile(self.seat, self.count - 1))


class MoveRobot(Step):
    __slots__ = ("count",)
    name: ClassVar[str] = "robot"

    def __init__(self, seat: int, count: int) -> None:
        self.seat = seat
        self.count = count

    def record(self) -> Record:
        return [self.name, self.seat, self.count]

    def moves(self, state: State) -> list[Move]:
        player = state.players[self.seat]
        moves = ROBOTS_IN.copy() if player.robots else []
        for colour in range(3):
            if player.workstations[colour]:
                moves.append(ROBOTS_OUT[colour])
        moves.append(DONE)
        return moves

    def play(self, state: State, move: Move) -> None:
        if move is DONE:
            return
        player = state.players[self.seat]
        colour = move.target
        change = 1 if move.kind == "robot-in" else -1
        player.robots -= change
        player.workstations = add(player.workstations, colour, change)
        if state.log is not None:
            state.log.append(
                {
                    "kind": "move-robot",
                    "seat": self.seat,
                    "colour": COLOURS[colour],
                    "inward": change > 0,
                }
            )
        neutral = state.players[-1]
        if change > 0 and neutral.is_neutral() and neutral.workstations[colour]:
            neutral.workstations = put(neutral.workstations, colour, 0)
            if state.log is not None:
                state.log.append(
                    {"kind": "neutral-leaves", "seat": neutral.seat, "colour": COLOURS[colour]}
                )
        if self.count > 1:
            state.push(MoveRobot(self.seat, self.count - 1))
