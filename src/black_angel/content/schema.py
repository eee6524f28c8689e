"""The layout of a pack file, and the checks that make any pack that passes playable."""

from collections.abc import Callable, Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from black_angel.content import phrases, terms

# Two players see 12 removed, 2 arrive and 2 dealt, and the deck must outlast the setup.
MIN_RAVAGERS = 17
MAX_COUNT = 120
MAX_PHRASE = 400


def _read_by(reader: Callable[[str], object]) -> AfterValidator:
    def check(phrase: str) -> str:
        reader(phrase)
        # A save keeps the tidied phrase, which must pass these checks again.
        tidied = phrases.tidy(phrase)
        if len(tidied) > MAX_PHRASE:
            raise ValueError(f"a phrase has at most {MAX_PHRASE} characters, with its spaces")
        return tidied

    return AfterValidator(check)


def _one_of(what: str, table: Mapping[str, object]) -> AfterValidator:
    return _read_by(lambda phrase: phrases.look_up(what, phrase, table))


Phrase = Annotated[str, Field(max_length=MAX_PHRASE)]
Name = Annotated[str, Field(min_length=1, max_length=60)]
ColourPhrase = Annotated[Phrase, _read_by(phrases.read_colour)]
EffectPhrase = Annotated[Phrase, _read_by(phrases.read_effect)]
HalfPhrase = Annotated[Phrase, _one_of("half of Hal's card", phrases.HAL_HALVES)]
Side = Annotated[
    list[Annotated[Phrase, _read_by(phrases.read_hex)]],
    Field(min_length=terms.LANES, max_length=terms.LANES),
]
Price = Annotated[int, Field(ge=1, le=3)]
Worth = Annotated[int, Field(ge=0, le=phrases.MAX_AMOUNT)]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)


class MissionRecord(Record):
    name: Name
    colour: ColourPhrase
    activation: EffectPhrase | None = None
    neutralization: EffectPhrase | None = None
    visitor: EffectPhrase | None = None
    reward: EffectPhrase
    technologies: list[ColourPhrase] = Field(max_length=3)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.activation is None) == (self.neutralization is None):
            raise ValueError("a Mission has either 'activation' or 'neutralization'")
        if self.activation and self.visitor:
            raise ValueError("only a neutralization Mission has 'visitor'")
        return self


class StartingTileRecord(Record):
    colour: ColourPhrase
    effect: EffectPhrase


class TileRecord(StartingTileRecord):
    boost: Annotated[Phrase, _one_of("boost", phrases.BOOSTS)]


class RavagerRecord(Record):
    action: int = Field(ge=1, le=terms.ACTIONS)
    penalty: Annotated[Phrase, _one_of("penalty", phrases.PENALTIES)]


class StripRecord(Record):
    front: Side
    back: Side


class HalCardRecord(Record):
    a: HalfPhrase
    b: HalfPhrase

    @model_validator(mode="after")
    def _two_colours(self) -> Self:
        a, b = (phrases.ACTIONS[phrases.HAL_HALVES[half][0]] for half in (self.a, self.b))
        if a.colour == b.colour:
            raise ValueError("the halves of Hal's card are of different colours")
        return self


class PricesRecord(Record):
    display: list[Price] = Field(min_length=3, max_length=terms.MAX_DISPLAY)
    advanced: Price


class HalChartRecord(Record):
    resource: Worth
    debris: Worth
    ship: Worth
    robot: Worth
    ravager_card: Worth
    tile: Worth
    advanced_tile: Worth
    robot_move: Worth
    ship_move: Worth


def _each_action_once(actions: list[str]) -> list[str]:
    if sorted(actions) != sorted(phrases.ACTIONS):
        raise ValueError(f"each of these is listed once: {', '.join(phrases.ACTIONS)}")
    return actions


def _of_each_colour(least: int, most: int) -> AfterValidator:
    def check(records: list[MissionRecord | StartingTileRecord]) -> object:
        for name in terms.COLOURS:
            count = sum(record.colour == name for record in records)
            if not least <= count <= most:
                wanted = f"{least} to {most}" if least < most else str(least)
                raise ValueError(f"{count} are {name}, and there must be {wanted} of each colour")
        return records

    return AfterValidator(check)


class PackRecord(Record):
    format: Literal[1]
    name: Name
    actions: Annotated[
        list[Annotated[Phrase, _one_of("action", phrases.ACTIONS)]],
        AfterValidator(_each_action_once),
    ]
    bonuses: list[EffectPhrase] = Field(min_length=3, max_length=3)
    starting_tiles: Annotated[list[StartingTileRecord], _of_each_colour(1, 1)]
    tiles: Annotated[list[TileRecord], _of_each_colour(1, MAX_COUNT // 3)]
    advanced_tiles: list[Annotated[Phrase, _read_by(phrases.read_tally)]] = Field(
        max_length=MAX_COUNT
    )
    ravagers: list[RavagerRecord] = Field(min_length=MIN_RAVAGERS, max_length=MAX_COUNT)
    hal_cards: list[HalCardRecord] = Field(min_length=1, max_length=MAX_COUNT)
    prices: PricesRecord
    hal_chart: HalChartRecord
    strips: list[StripRecord] = Field(min_length=7, max_length=MAX_COUNT)
    missions: Annotated[list[MissionRecord], _of_each_colour(4, terms.MAX_MISSIONS)]
