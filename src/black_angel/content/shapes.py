"""The JSON shapes in which faces are shown."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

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


class Word(TypedDict):
    """A piece of a sentence. With an icon, `text` is what the icon says."""

    text: str
    icon: NotRequired[Icon]
    n: NotRequired[int]
    colour: NotRequired[Colour]
    seat: NotRequired[int]


class OptionView(TypedDict):
    cost: list[Word]
    gain: list[Word]


class EffectView(TypedDict):
    """One of the options is chosen."""

    text: str
    options: list[OptionView]


class MissionView(TypedDict):
    id: str
    name: str
    colour: Colour
    kind: Literal["activation", "neutralization"]
    effect: EffectView
    visitor: EffectView | None
    reward: EffectView
    technologies: list[Colour]
    text: str


class BoostView(TypedDict):
    """`colour` is the die's, or for an action boost the action's."""

    kind: BoostKind
    colour: Colour
    action: int | None
    text: str


class TileView(TypedDict):
    """An advanced tile has `rate` and `counts`; the others have `colour` and `effect`."""

    id: str
    kind: TileKind
    colour: Colour | None
    effect: EffectView | None
    boost: BoostView | None
    rate: int | None
    counts: Word | None
    text: str


class RavagerView(TypedDict):
    id: str
    action: int
    penalty: PenaltyKind
    colour: Colour | None
    label: str
    text: str


class PrintedHexView(TypedDict):
    terrain: TerrainName
    ravagers: int
    comet: bool


class HalHalfView(TypedDict):
    colour: Colour
    action: ActionKind
    clockwise: bool
    standard_only: bool
    text: str


class HalCardView(TypedDict):
    id: str
    a: HalHalfView
    b: HalHalfView


class ActionFaceView(TypedDict):
    number: int
    kind: ActionKind
    colour: Colour
    name: str
    text: str


class StripFacesView(TypedDict):
    front: list[PrintedHexView]
    back: list[PrintedHexView]


class Gallery(TypedDict):
    """Every face of a pack, in the pack's order within each colour.

    `bonuses` are the second, third and fourth player's. Each word of `hal_chart` is one thing,
    with its worth to him in VP as `n`.
    """

    name: str
    actions: list[ActionFaceView]
    display_prices: list[int]
    advanced_price: int
    bonuses: list[EffectView]
    missions: list[MissionView]
    starting_tiles: list[TileView]
    tiles: list[TileView]
    advanced_tiles: list[TileView]
    ravagers: list[RavagerView]
    strips: list[StripFacesView]
    hal_cards: list[HalCardView]
    hal_chart: list[Word]
