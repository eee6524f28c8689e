"""What effects, cards and grids are worth, read from their faces."""

from typing import Final, assert_never

from black_angel.bots.evaluation.weights import Weights
from black_angel.content.effects import Effect, Goods, Option
from black_angel.content.faces import Mission, Tile
from black_angel.content.pack import Pack
from black_angel.content.terms import RAVAGER
from black_angel.engine.moves import RAVAGER_KEY, SLOTS
from black_angel.engine.player import ALL_SLOTS
from black_angel.engine.rules.grid import LINES

_GRIDS_KEPT: Final = 20_000


class Layout:
    """A grid's worth. `lines` has what a card of each colour would fire, slot by slot."""

    __slots__ = ("advanced", "best", "lines", "sellable", "tiles", "total")

    def __init__(self, prices: "Prices", grid: tuple[Tile | None, ...]) -> None:
        self.tiles = 0.0
        self.sellable = 0
        self.advanced = 0
        for tile in grid:
            if tile is not None and tile.end_scoring is None:
                self.tiles += prices.of_effect(tile.effect)
                self.sellable += 1
            elif tile is not None:
                self.advanced += 1
        self.lines = [0.0] * ((RAVAGER + 1) * SLOTS)
        for slot in range(SLOTS):
            for cell in LINES[slot]:
                tile = grid[cell]
                if tile is not None and tile.end_scoring is None:
                    self.lines[tile.colour * SLOTS + slot] += prices.of_effect(tile.effect)
                    self.lines[RAVAGER * SLOTS + slot] += prices.of_effect(tile.effect)
        self.total = 0.0
        for slot in range(SLOTS):
            self.total += self._best_colour(slot)
        self.best = 0.0
        for colour in range(3):
            self.best += self.best_free(colour, ALL_SLOTS)

    def _best_colour(self, slot: int) -> float:
        return max(self.lines[slot], max(self.lines[SLOTS + slot], self.lines[2 * SLOTS + slot]))

    def best_free(self, colour: int, free_slots: int) -> float:
        best = 0.0
        for slot in range(SLOTS):
            if free_slots >> slot & 1:
                worth = self.lines[colour * SLOTS + slot]
                if worth > best:
                    best = worth
        return best


class Prices:
    """The worth in VP of each effect in one pack, under one set of weights."""

    def __init__(self, pack: Pack, weights: Weights) -> None:
        self.pack = pack
        self.weights = weights
        self._options = [[self._net(option) for option in e.options] for e in pack.effects]
        self._effects = [max(0.0, max(options)) for options in self._options]
        self._yields = [
            [max(0.0, self._net(option)) * self._uses(option.cost) for option in effect.options]
            for effect in pack.effects
        ]
        self._cards = [0.0] * RAVAGER_KEY
        for card in pack.all_missions:
            self._cards[card.key] = self._card(card)
        self._layouts: dict[tuple[Tile | None, ...], Layout] = {}

    def of_effect(self, effect: Effect) -> float:
        return self._effects[effect.number]

    def of_options(self, effect: Effect) -> list[float]:
        return self._options[effect.number]

    def yields(self, effect: Effect) -> list[float]:
        """Returns what each option can be expected to bring in a turn, as an activation."""
        return self._yields[effect.number]

    def of_card(self, card: Mission) -> float:
        return self._cards[card.key]

    def _card(self, card: Mission) -> float:
        use = self.of_effect(card.effect)
        if card.activation:
            use = self.weights.card_uses * max(self.yields(card.effect))
        elif card.visitor is not None:
            use += self.of_effect(card.visitor)
        return use + self.of_effect(card.reward)

    def layout(self, grid: tuple[Tile | None, ...]) -> Layout:
        layout = self._layouts.get(grid)
        if layout is None:
            if len(self._layouts) > _GRIDS_KEPT:
                self._layouts.clear()
            layout = self._layouts[grid] = Layout(self, grid)
        return layout

    def of_goods(self, goods: Goods) -> float:
        weights = self.weights
        return (
            goods.resources * weights.resource_price
            + goods.debris * weights.debris_price
            + goods.ships * weights.ship_price
            + goods.robots * weights.robot_price
            + goods.ravagers * weights.ravager_price
            + goods.tiles * weights.tile_price
        )

    def _uses(self, cost: Goods | None) -> float:
        weights = self.weights
        if cost is None:
            return weights.free_uses
        return 1.0 / (
            cost.resources / weights.resource_uses
            + cost.debris / weights.debris_uses
            + cost.ships / weights.ship_uses
            + cost.robots / weights.robot_uses
            + cost.ravagers / weights.ravager_uses
            + cost.tiles / weights.tile_uses
        )

    def _net(self, option: Option) -> float:
        """Returns the worth of the option's gains, less that of its cost."""
        weights = self.weights
        worth = 0.0
        per_mission = 0
        for kind in option.gains:
            match kind:
                case "goods":
                    worth += self.of_goods(option.goods)
                case "vp":
                    worth += option.vp
                case "vp-per-space":
                    per_mission += sum(option.per_space)
                case "vp-per-ejected":
                    per_mission += sum(option.per_ejected)
                case "robot-moves":
                    worth += option.robot_moves * weights.robot_move_price
                case "flights":
                    worth += len(option.flights) * weights.flight_price
                case _:
                    assert_never(kind)
        worth += per_mission * weights.counted_missions
        return worth if option.cost is None else worth - self.of_goods(option.cost)
