"""The forms in which the editor holds faces.

A `Phrase` is one of the palette's, which the page passes on unread. The sizes here only bound a
request: whether a face may be is for the pack's checker to say.
"""

from typing import Annotated, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from black_angel.content.shapes import Colour, TerrainName

_SHORT = Field(max_length=32)

Amount: TypeAlias = Annotated[int, Field(ge=0, le=999)]
Phrase: TypeAlias = Annotated[str, Field(max_length=200)]
Phrases: TypeAlias = Annotated[list[Phrase], _SHORT]
PartIcon = Literal[
    "resource",
    "debris",
    "ship",
    "robot",
    "ravager-card",
    "tile",
    "vp",
    "robot-move",
    "ship-move",
    "vp-per-space",
    "vp-per-ejected",
]


class EffectPart(TypedDict):
    """One icon of an effect. For a ship move, `n` is its range."""

    icon: PartIcon
    n: Amount
    colour: NotRequired[Colour]


class EffectChoice(TypedDict):
    cost: Annotated[list[EffectPart], _SHORT]
    gain: Annotated[list[EffectPart], _SHORT]


Choices: TypeAlias = Annotated[list[EffectChoice], _SHORT]


class MissionForm(TypedDict):
    """An empty `name` is none. Only a multi-effect card has a `visitor`."""

    kind: Literal["mission"]
    name: Phrase
    activation: bool
    effect: Choices
    visitor: Choices | None
    reward: Choices
    technologies: Annotated[list[Colour], _SHORT]


class StartingTileForm(TypedDict):
    kind: Literal["starting-tile"]
    effect: Choices


class TileForm(TypedDict):
    kind: Literal["tile"]
    effect: Choices
    boost: Phrase


class AdvancedTileForm(TypedDict):
    kind: Literal["advanced-tile"]
    rate: Amount
    counts: Phrase


class RavagerForm(TypedDict):
    kind: Literal["ravager"]
    action: Amount
    penalty: Phrase


class HexForm(TypedDict):
    terrain: TerrainName
    ravagers: Annotated[int, Field(ge=0, le=32)]
    comet: bool


class StripForm(TypedDict):
    kind: Literal["strip"]
    front: Annotated[list[HexForm], _SHORT]
    back: Annotated[list[HexForm], _SHORT]


class HalCardForm(TypedDict):
    kind: Literal["hal-card"]
    a: Phrase
    b: Phrase


class HalChartForm(TypedDict):
    """`worths` are in the order of the gallery's chart."""

    kind: Literal["hal-chart"]
    worths: Annotated[list[Amount], _SHORT]


class ActionsForm(TypedDict):
    kind: Literal["actions"]
    order: Phrases


class PricesForm(TypedDict):
    kind: Literal["prices"]
    display: Annotated[list[Amount], _SHORT]
    advanced: Amount


class BonusForm(TypedDict):
    kind: Literal["bonus"]
    effect: Choices


class NameForm(TypedDict):
    """The pack's own name, which is changed as a face is."""

    kind: Literal["name"]
    name: Phrase


FaceForm: TypeAlias = (
    MissionForm
    | StartingTileForm
    | TileForm
    | AdvancedTileForm
    | RavagerForm
    | StripForm
    | HalCardForm
    | HalChartForm
    | ActionsForm
    | PricesForm
    | BonusForm
    | NameForm
)
