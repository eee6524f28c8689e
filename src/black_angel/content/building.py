"""Turns a checked pack file into faces."""

from black_angel.content import phrases, terms
from black_angel.content.effects import Effect, Goods
from black_angel.content.faces import (
    Boost,
    HalCard,
    HalChart,
    HalHalf,
    Mission,
    Ravager,
    StripFace,
    Tile,
)
from black_angel.content.pack import Pack
from black_angel.content.schema import HalChartRecord, MissionRecord, PackRecord
from black_angel.content.terms import COLOURLESS, COLOURS


def build_pack(record: PackRecord) -> Pack:
    return _Builder(record).pack()


class _Builder:
    def __init__(self, record: PackRecord) -> None:
        self.record = record
        # Saves name an effect by its number, so the numbering is part of their format.
        written = [
            "nothing",
            *record.bonuses,
            *(tile.effect for tile in (*record.starting_tiles, *record.tiles)),
            *(
                phrase
                for card in record.missions
                for phrase in (card.activation, card.neutralization, card.visitor, card.reward)
                if phrase
            ),
        ]
        self.effects = {
            phrase: Effect(number, phrases.read_effect(phrase))
            for number, phrase in enumerate(dict.fromkeys(written))
        }

    def pack(self) -> Pack:
        record = self.record
        return Pack(
            name=record.name,
            source=record.model_dump_json(exclude_none=True),
            actions=tuple(phrases.ACTIONS[name] for name in record.actions),
            display_prices=tuple(record.prices.display),
            advanced_price=record.prices.advanced,
            bonuses=tuple(self.effects[phrase] for phrase in record.bonuses),
            missions=tuple(self.missions(colour) for colour in range(3)),
            tiles=tuple(self.tiles(colour) for colour in range(3)),
            starting_tiles=self.starting_tiles(),
            advanced_tiles=self.advanced_tiles(),
            ravagers=tuple(
                Ravager(index, card.action - 1, *phrases.PENALTIES[card.penalty])
                for index, card in enumerate(record.ravagers)
            ),
            strip_faces=self.strip_faces(),
            hal_cards=tuple(
                HalCard(index, (self.hal_half(card.a), self.hal_half(card.b)))
                for index, card in enumerate(record.hal_cards)
            ),
            hal_chart=_hal_chart(record.hal_chart),
            effects=tuple(self.effects.values()),
        )

    def missions(self, colour: int) -> tuple[Mission, ...]:
        cards = [card for card in self.record.missions if card.colour == COLOURS[colour]]
        return tuple(self.mission(colour, index, card) for index, card in enumerate(cards))

    def mission(self, colour: int, index: int, card: MissionRecord) -> Mission:
        return Mission(
            colour,
            index,
            card.name or "",
            activation=card.activation is not None,
            effect=self.effects[card.activation or card.neutralization or "nothing"],
            visitor=self.effects[card.visitor] if card.visitor else None,
            reward=self.effects[card.reward],
            technologies=tuple(phrases.read_colour(name) for name in card.technologies),
        )

    def tiles(self, colour: int) -> tuple[Tile, ...]:
        name = COLOURS[colour]
        tiles = [tile for tile in self.record.tiles if tile.colour == name]
        return tuple(
            Tile(
                f"tile-{name}-{n}", colour, self.effects[tile.effect], self.boost(tile.boost), None
            )
            for n, tile in enumerate(tiles, 1)
        )

    def boost(self, phrase: str) -> Boost:
        kind, shown = phrases.BOOSTS[phrase]
        if kind == terms.ACTION_BOOST:
            return Boost(kind, phrases.ACTIONS[shown].colour, self.record.actions.index(shown))
        return Boost(kind, phrases.read_colour(shown), -1)

    def starting_tiles(self) -> tuple[Tile, ...]:
        effects = {tile.colour: self.effects[tile.effect] for tile in self.record.starting_tiles}
        return tuple(
            Tile(f"starting-{name}", colour, effects[name], None, None)
            for colour, name in enumerate(COLOURS)
        )

    def advanced_tiles(self) -> tuple[Tile, ...]:
        nothing = self.effects["nothing"]
        return tuple(
            Tile(f"advanced-{n}", COLOURLESS, nothing, None, phrases.read_end_scoring(phrase))
            for n, phrase in enumerate(self.record.advanced_tiles, 1)
        )

    def strip_faces(self) -> tuple[StripFace, ...]:
        sides = [side for strip in self.record.strips for side in (strip.front, strip.back)]
        return tuple(
            StripFace(number, *zip(*map(phrases.read_hex, side), strict=True))
            for number, side in enumerate(sides)
        )

    def hal_half(self, phrase: str) -> HalHalf:
        name, clockwise, standard_only = phrases.HAL_HALVES[phrase]
        action = phrases.ACTIONS[name]
        position = self.record.actions.index(name)
        return HalHalf(position, action.kind, action.colour, clockwise, standard_only)


def _hal_chart(chart: HalChartRecord) -> HalChart:
    goods = Goods(
        chart.resource, chart.debris, chart.ship, chart.robot, chart.ravager_card, chart.tile
    )
    return HalChart(goods, chart.advanced_tile, chart.robot_move, chart.ship_move)
