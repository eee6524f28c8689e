"""The layout of a pack file. The checks that span several fields are in `validation`."""

import unicodedata
from collections.abc import Callable
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo
from pydantic_core import PydanticCustomError

from black_angel.content import phrases, short_forms, terms
from black_angel.content.messages import Message, msg
from black_angel.content.pack import PackError

FORMAT = 1
# Two players see 12 removed, 2 arrive and 2 dealt, and the deck must outlast the setup.
MIN_RAVAGERS = 17
MAX_COUNT = 120
MAX_FACES = 1000
MAX_NAME = 60
MAX_TECHNOLOGIES = 3
MAX_PRICE = 3
MIN_DISPLAY = 3


def _mistake(reason: Message) -> PydanticCustomError:
    """Returns an error that pydantic passes on as it is. Any other, it would put into words."""
    return PydanticCustomError("mistake", "it is a mistake", {"reason": reason})


def _read_with(shorten: Callable[[str, ValidationInfo], str]) -> AfterValidator:
    """Returns a validator that puts a phrase into its short form, given what was read before."""

    def check(phrase: str, info: ValidationInfo) -> str:
        try:
            return shorten(phrase, info)
        except PackError as error:
            raise _mistake(error.messages[0]) from None

    return AfterValidator(check)


def _read_by(shorten: Callable[[str], str]) -> AfterValidator:
    return _read_with(lambda phrase, _: shorten(phrase))


def _effect(phrase: str, info: ValidationInfo) -> str:
    return short_forms.effect(phrase, info.field_name or "", (info.data or {}).get("colour"))


def _boost(phrase: str, info: ValidationInfo) -> str:
    """The context, which `validation.check` gives, has the pack's actions in their order."""
    return short_forms.boost(phrase, info.context or ())


def _penalty(phrase: str, info: ValidationInfo) -> str:
    return short_forms.penalty(phrase, info.data.get("action"))


def is_one_line(text: str) -> bool:
    return not any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in text)


def one_line(name: str) -> str:
    if not is_one_line(name):
        raise ValueError("it must be one line, with no control characters")
    return name


def _name_of_one_line(name: str) -> str:
    if not is_one_line(name):
        raise _mistake(msg("pack-not-one-line"))
    return name


def _none_if_blank(name: object) -> object:
    return None if isinstance(name, str) and not name.strip() else name


def _no_bool(number: object) -> object:
    if isinstance(number, bool):
        raise _mistake(msg("pack-not-whole-number"))
    return number


def _known_format(number: int) -> int:
    if number != FORMAT:
        raise _mistake(msg("pack-other-format", known=FORMAT, written=str(number)))
    return number


Number = Annotated[int, BeforeValidator(_no_bool)]
Phrase = Annotated[str, Field(max_length=short_forms.MAX_LENGTH)]
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME), AfterValidator(_name_of_one_line)]
ColourPhrase = Annotated[Phrase, _read_by(short_forms.colour)]
EffectPhrase = Annotated[str, Field(max_length=phrases.MAX_TYPED), _read_with(_effect)]
HalfPhrase = Annotated[Phrase, _read_by(short_forms.hal_half)]
Side = Annotated[
    list[Annotated[Phrase, _read_by(short_forms.space_hex)]],
    Field(min_length=terms.LANES, max_length=terms.LANES),
]
Price = Annotated[Number, Field(ge=1, le=MAX_PRICE)]
Worth = Annotated[Number, Field(ge=0, le=phrases.MAX_AMOUNT)]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)


class MissionRecord(Record):
    name: Annotated[Name | None, BeforeValidator(_none_if_blank)] = None
    colour: ColourPhrase
    activation: EffectPhrase | None = None
    neutralization: EffectPhrase | None = None
    visitor: EffectPhrase | None = None
    reward: EffectPhrase
    technologies: list[ColourPhrase] = Field(max_length=MAX_TECHNOLOGIES)


class StartingTileRecord(Record):
    colour: ColourPhrase
    effect: EffectPhrase


class TileRecord(StartingTileRecord):
    boost: Annotated[Phrase, _read_with(_boost)]


class RavagerRecord(Record):
    action: Number = Field(ge=1, le=terms.ACTIONS)
    penalty: Annotated[Phrase, _read_with(_penalty)]


class StripRecord(Record):
    front: Side
    back: Side


class HalCardRecord(Record):
    a: HalfPhrase
    b: HalfPhrase


class PricesRecord(Record):
    display: list[Price] = Field(min_length=MIN_DISPLAY, max_length=terms.MAX_DISPLAY)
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


class EditorRecord(Record):
    """The editor's own notes, which no game keeps. `ours` has the ids of the faces not entered."""

    ours: list[Name] = Field(max_length=MAX_FACES)


def _each_action_once(actions: list[str]) -> list[str]:
    if sorted(actions) != sorted(phrases.ACTIONS):
        raise _mistake(msg("pack-each-action-once", actions=", ".join(phrases.ACTIONS)))
    return actions


class PackRecord(Record):
    format: Annotated[Number, AfterValidator(_known_format)]
    name: Name
    actions: Annotated[
        list[Annotated[Phrase, _read_by(short_forms.action)]],
        Field(max_length=MAX_COUNT),
        AfterValidator(_each_action_once),
    ]
    bonuses: list[EffectPhrase] = Field(min_length=3, max_length=3)
    starting_tiles: list[StartingTileRecord] = Field(max_length=MAX_COUNT)
    tiles: list[TileRecord] = Field(max_length=MAX_COUNT)
    advanced_tiles: list[Annotated[Phrase, _read_by(short_forms.end_scoring)]] = Field(
        max_length=MAX_COUNT
    )
    ravagers: list[RavagerRecord] = Field(min_length=MIN_RAVAGERS, max_length=MAX_COUNT)
    hal_cards: list[HalCardRecord] = Field(min_length=1, max_length=MAX_COUNT)
    prices: PricesRecord
    hal_chart: HalChartRecord
    strips: list[StripRecord] = Field(min_length=7, max_length=MAX_COUNT)
    missions: list[MissionRecord] = Field(max_length=MAX_COUNT)
    editor: EditorRecord | None = Field(default=None, exclude=True)
