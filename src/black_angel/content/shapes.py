"""The JSON shapes in which faces are shown."""

from typing import Generic, Literal, NotRequired

from typing_extensions import TypedDict, TypeVar

# What a shape's texts are: English, as programs get them, or `Message`s, as the page does.
Said = TypeVar("Said", default=str)

Colour = Literal["orange", "gray", "green"]
CardColour = Literal["orange", "gray", "green", "ravager"]
TerrainName = Literal["orange", "gray", "green", "asteroids"]
ActionKind = Literal["command", "discover", "repair", "destroy"]
BoostKind = Literal["set", "recolour", "action", "lock"]
PenaltyKind = Literal["damage-action", "damage-die", "lose-mission", "lose-ravager", "capture"]
TileKind = Literal["starting", "standard", "advanced"]
Icon = Literal[
    # Amounts: `n` says how many.
    "vp",
    "resource",
    "debris",
    "ship",
    "robot",
    "ravager-card",
    "tile",
    "advanced",
    "robot-move",
    # `n` is the number of hexes.
    "ship-move",
    # `n` VP for each Mission of `colour`.
    "vp-per-space",
    "vp-per-ejected",
    # `n` is the die's value, if it has been rolled.
    "die",
    # A Ravager on the frigate, and a Mission card.
    "ravager",
    "mission",
    # What only advanced tiles count.
    "workstation-robot",
    "ejected-tile",
    "ejected-mission",
    "space-mission",
    "space-ship",
    # A player's name and emblem.
    "seat",
]


class Word(TypedDict, Generic[Said]):
    """A piece of a sentence. With an icon, `text` is what the icon says."""

    text: Said
    icon: NotRequired[Icon]
    n: NotRequired[int]
    colour: NotRequired[Colour]
    seat: NotRequired[int]


class OptionView(TypedDict, Generic[Said]):
    cost: list[Word[Said]]
    gain: list[Word[Said]]


class EffectView(TypedDict, Generic[Said]):
    """One of the options is chosen."""

    text: Said
    options: list[OptionView[Said]]


class MissionView(TypedDict, Generic[Said]):
    id: str
    name: Said
    colour: Colour
    kind: Literal["activation", "neutralization"]
    effect: EffectView[Said]
    visitor: EffectView[Said] | None
    reward: EffectView[Said]
    technologies: list[Colour]
    text: Said


class BoostView(TypedDict, Generic[Said]):
    """`colour` is the die's, or for an action boost the action's."""

    kind: BoostKind
    colour: Colour
    action: int | None
    text: Said


class TileView(TypedDict, Generic[Said]):
    """An advanced tile has `rate` and `counts`; the others have `colour` and `effect`."""

    id: str
    kind: TileKind
    colour: Colour | None
    effect: EffectView[Said] | None
    boost: BoostView[Said] | None
    rate: int | None
    counts: Word[Said] | None
    text: Said


class RavagerView(TypedDict, Generic[Said]):
    id: str
    action: int
    penalty: PenaltyKind
    colour: Colour | None
    label: Said
    text: Said


class PrintedHexView(TypedDict):
    terrain: TerrainName
    ravagers: int
    comet: bool


class HalHalfView(TypedDict, Generic[Said]):
    colour: Colour
    action: ActionKind
    clockwise: bool
    standard_only: bool
    text: Said


class HalCardView(TypedDict, Generic[Said]):
    id: str
    a: HalHalfView[Said]
    b: HalHalfView[Said]


class ActionFaceView(TypedDict, Generic[Said]):
    number: int
    kind: ActionKind
    colour: Colour
    name: Said
    text: Said


class StripFacesView(TypedDict):
    front: list[PrintedHexView]
    back: list[PrintedHexView]


class Gallery(TypedDict, Generic[Said]):
    """Every face of a pack, in the pack's order within each colour.

    `bonuses` are the second, third and fourth player's. Each word of `hal_chart` is one thing,
    with its worth to him in VP as `n`.
    """

    name: Said
    actions: list[ActionFaceView[Said]]
    display_prices: list[int]
    advanced_price: int
    bonuses: list[EffectView[Said]]
    missions: list[MissionView[Said]]
    starting_tiles: list[TileView[Said]]
    tiles: list[TileView[Said]]
    advanced_tiles: list[TileView[Said]]
    ravagers: list[RavagerView[Said]]
    strips: list[StripFacesView]
    hal_cards: list[HalCardView[Said]]
    hal_chart: list[Word[Said]]
