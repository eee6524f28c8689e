"""The JSON shapes of a view.

Lists with one entry for each colour run orange, gray, green. Actions are numbered from 1.
"""

from typing import Literal

from typing_extensions import TypedDict

from black_angel.content.shapes import (
    ActionFaceView,
    CardColour,
    Colour,
    HalCardView,
    MissionView,
    PrintedHexView,
    RavagerView,
    TileView,
)

Ending = Literal["spes", "ravagers"]
Role = Literal["seat", "hal", "neutral"]


class DieView(TypedDict):
    colour: Colour
    value: int
    counts_as: Colour


class CellView(TypedDict):
    tile: TileView
    debris: bool
    boost_up: bool


class SlotView(TypedDict):
    """Only its owner is told which card it is."""

    colour: CardColour
    card: str | None


class HandView(TypedDict):
    """`drawn` holds the two Missions of rule 12.3 until one is kept."""

    missions: list[MissionView]
    ravagers: list[RavagerView]
    drawn: list[MissionView]


class HandCounts(TypedDict):
    missions: list[int]
    ravagers: int
    drawn: list[Colour]


class PlaceView(TypedDict):
    colour: Colour
    tile: TileView | None
    missions: list[MissionView]
    cap: int


class ScoreItem(TypedDict):
    """Every player has the same items in the same order, and they add up to the VP."""

    source: str
    label: str
    vp: int


class AdvancedScore(TypedDict):
    """What an advanced tile pays at the end, as things stand."""

    tile: TileView
    place: Colour | None
    items: int
    cap: int
    vp: int


class PlayerView(TypedDict):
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
    grid: list[CellView | None]
    slots: list[SlotView | None]
    hand: HandView | None
    hand_counts: HandCounts
    ejected_tiles: list[TileView]
    places: list[PlaceView]
    sheet: list[ScoreItem]
    advanced_scores: list[AdvancedScore]


class RaiderView(TypedDict):
    card: RavagerView
    captives: list[int]


class ActionView(ActionFaceView):
    """`ravagers` runs from the bottom of the stack to its top."""

    damage: int
    ravagers: list[RaiderView]


class SectorView(TypedDict):
    """What the table holds of one colour. `dice` includes the damaged ones."""

    colour: Colour
    species: str
    dice: int
    damaged_dice: int
    mission_deck: int
    mission_discards: int
    top_tile: TileView | None
    tile_stack: int
    tile_discards: int


class LotView(TypedDict):
    tile: TileView | None
    price: int


class TechnologyView(TypedDict):
    """Both rows run from their entry to their end. `gone` have left the game."""

    display: list[LotView]
    advanced: list[LotView]
    advanced_stack: int
    gone: list[str]


class PlacedView(TypedDict):
    card: MissionView
    owner: int


class HexView(TypedDict):
    """`ravagers` counts the icons that show."""

    strip: int
    lane: int
    terrain: Literal["orange", "gray", "green", "asteroids", "spes"]
    ravagers: int
    comet: bool
    angel: bool
    mission: PlacedView | None
    ships: list[int]


class StripView(TypedDict):
    id: str
    hexes: list[HexView]
    back: list[PrintedHexView]
    spes_token: bool


class VoyageView(TypedDict):
    """`turns_left` counts every player's turns, this one included, once the end is triggered."""

    advances: int
    advances_to_spes: int
    ravager_deck: int
    ravager_discards: int
    ravagers_removed: int
    ending: Ending | None
    turns_left: int | None


class HalView(TypedDict):
    start: int
    card: HalCardView | None
    half: Literal["a", "b"] | None
    deck: int
    discards: int


class TakenDieView(TypedDict):
    """The die of this turn, and the action or the [strip, lane] that it was put on."""

    die: DieView
    action: int | None
    hex: list[int] | None


class DecisionView(TypedDict):
    """`task` completes "You must …". `tile` is a tile on its way into or out of the grid.

    `ship` is the [strip, lane] of the ship being flown, which may be about to launch.
    """

    kind: str
    seat: int
    task: str
    detail: str
    tile: TileView | None
    ship: list[int] | None


class View(TypedDict):
    """All that one seat, or a spectator, may see. `space` runs from the rear strip to the front."""

    seat: int | None
    seats: int
    advanced: bool
    pack: str
    turn: int
    first_seat: int
    active_seat: int
    decision: DecisionView | None
    pending: list[list[str | int]]
    taken_die: TakenDieView | None
    players: list[PlayerView]
    actions: list[ActionView]
    sectors: list[SectorView]
    technology: TechnologyView
    space: list[StripView]
    voyage: VoyageView
    hal: HalView | None
    winners: list[int]
