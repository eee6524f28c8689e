"""The JSON shapes of a view.

Lists with one entry for each colour run orange, gray, green. Actions are numbered from 1. `Said` is
`str` unless it is given: the texts in `Game.view` are English.
"""

from typing import Generic, Literal

from typing_extensions import TypedDict

from black_angel.content.shapes import (
    ActionFaceView,
    CardColour,
    Colour,
    HalCardView,
    MissionView,
    PrintedHexView,
    RavagerView,
    Said,
    TileView,
)

Ending = Literal["spes", "ravagers"]
Role = Literal["seat", "hal", "neutral"]


class DieView(TypedDict):
    colour: Colour
    value: int
    counts_as: Colour


class CellView(TypedDict, Generic[Said]):
    tile: TileView[Said]
    debris: bool
    boost_up: bool


class SlotView(TypedDict):
    """A card in a slot. Only its owner is told which card it is."""

    colour: CardColour
    card: str | None


class HandView(TypedDict, Generic[Said]):
    """A player's hand. `drawn` holds the two Missions of rule 12.3 until one is kept."""

    missions: list[MissionView[Said]]
    ravagers: list[RavagerView[Said]]
    drawn: list[MissionView[Said]]


class HandCounts(TypedDict):
    missions: list[int]
    ravagers: int
    drawn: list[Colour]


class PlaceView(TypedDict, Generic[Said]):
    colour: Colour
    tile: TileView[Said] | None
    missions: list[MissionView[Said]]
    cap: int


class ScoreItem(TypedDict, Generic[Said]):
    """One source of VP. Every player has the same items in one order, which add up to their VP."""

    source: str
    label: Said
    vp: int


class AdvancedScore(TypedDict, Generic[Said]):
    """What an advanced tile pays at the end, as things stand."""

    tile: TileView[Said]
    place: Colour | None
    items: int
    cap: int
    vp: int


class PlayerView(TypedDict, Generic[Said]):
    """A seat, Hal or the neutral faction. The last two have only dice, workstations and VP.

    `grid` runs row by row from the top left. `slots` are rows 1 to 3, then columns 1 to 3.
    `if_ended` is the score if the game ended now. It includes `spes_bonus`, which is what arriving
    pays as things stand, only once the frigate has arrived.
    """

    seat: int
    role: Role
    vp: int
    if_ended: int
    spes_bonus: int
    dice: list[DieView]
    locker: DieView | None
    resources: int
    debris: int
    ships: int
    break_room: int
    robot_supply: int
    workstations: list[int]
    grid: list[CellView[Said] | None]
    slots: list[SlotView | None]
    hand: HandView[Said] | None
    hand_counts: HandCounts
    ejected_tiles: list[TileView[Said]]
    places: list[PlaceView[Said]]
    sheet: list[ScoreItem[Said]]
    advanced_scores: list[AdvancedScore[Said]]


class RaiderView(TypedDict, Generic[Said]):
    card: RavagerView[Said]
    captives: list[int]


class ActionView(ActionFaceView[Said]):
    """An action on the frigate. `ravagers` runs from the bottom of the stack to its top."""

    damage: int
    ravagers: list[RaiderView[Said]]


class SectorView(TypedDict, Generic[Said]):
    """What the table holds of one colour. `dice` includes the damaged ones."""

    colour: Colour
    species: Said
    dice: int
    damaged_dice: int
    mission_deck: int
    mission_discards: int
    top_tile: TileView[Said] | None
    tile_stack: int
    tile_discards: int


class LotView(TypedDict, Generic[Said]):
    tile: TileView[Said] | None
    price: int


class TechnologyView(TypedDict, Generic[Said]):
    """The tiles on offer. Both rows run from their entry to their end. `gone` left the game."""

    display: list[LotView[Said]]
    advanced: list[LotView[Said]]
    advanced_stack: int
    gone: list[str]


class PlacedView(TypedDict, Generic[Said]):
    card: MissionView[Said]
    owner: int


class HexView(TypedDict, Generic[Said]):
    """A hex of space. `ravagers` counts the icons that show."""

    strip: int
    lane: int
    terrain: Literal["orange", "gray", "green", "asteroids", "spes"]
    ravagers: int
    comet: bool
    angel: bool
    mission: PlacedView[Said] | None
    ships: list[int]


class StripView(TypedDict, Generic[Said]):
    id: str
    hexes: list[HexView[Said]]
    back: list[PrintedHexView]
    spes_token: bool


class VoyageView(TypedDict):
    """How far the voyage has come.

    `turns_left` counts every player's turns, this one included, once the end is triggered.
    """

    advances: int
    advances_to_spes: int
    ravager_deck: int
    ravager_discards: int
    ravagers_removed: int
    ending: Ending | None
    turns_left: int | None


class HalView(TypedDict, Generic[Said]):
    """`may_take` has the player's dice that he would take next, given a card of their colour."""

    start: int
    card: HalCardView[Said] | None
    half: Literal["a", "b"] | None
    deck: int
    discards: int
    may_take: list[DieView]


class TakenDieView(TypedDict):
    """The die of this turn, and the action or the [strip, lane] that it was put on."""

    die: DieView
    action: int | None
    hex: list[int] | None


class DecisionView(TypedDict, Generic[Said]):
    """The decision that is awaited. `task` completes "You must …".

    `tile` is a tile on its way into or out of the grid. `ship` is the [strip, lane] of the ship
    being flown, which may be about to launch.
    """

    kind: str
    seat: int
    task: Said
    detail: Said
    tile: TileView[Said] | None
    ship: list[int] | None


class View(TypedDict, Generic[Said]):
    """All that one seat, or a spectator, may see. `space` runs from the rear strip to the front.

    `buyers` are the seats that have a resource to buy a die with, and a turn left to do it in.
    """

    seat: int | None
    seats: int
    advanced: bool
    pack: Said
    turn: int
    first_seat: int
    active_seat: int
    decision: DecisionView[Said] | None
    pending: list[list[str | int]]
    taken_die: TakenDieView | None
    players: list[PlayerView[Said]]
    buyers: list[int]
    actions: list[ActionView[Said]]
    sectors: list[SectorView[Said]]
    technology: TechnologyView[Said]
    space: list[StripView[Said]]
    voyage: VoyageView
    hal: HalView[Said] | None
    winners: list[int]
