"""The types of events, which are plain dicts that say what a move did.

An `Event` is as the engine records it, with any facts that name a hidden card under `secret`. A
`SeenEvent` is as one seat may see it, with those facts merged in or left out.

Actions count from 1, a `cell` and a `slot` from 0, and a hex is [strip, lane]. Cards and tiles are
named by their ids.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from black_angel.content.shapes import BoostKind, CardColour, Colour, PenaltyKind
from black_angel.engine.shapes import DieView, Ending

Good = Literal["resource", "debris", "ship", "robot", "ravager-card"]
ScoreSource = Literal[
    "start", "bonus", "placement", "activation", "owners-use", "ejection", "tiles", "boosts", "hal",
    "unused-pips", "damaged-dice", "spes", "advanced-tiles",
]  # fmt: skip


# Turns


class FirstPlayerEvent(TypedDict):
    """The seat was chosen to go first."""

    kind: Literal["first-player"]
    seat: int


class BonusEvent(TypedDict):
    """The seat took its bonus for turn order."""

    kind: Literal["bonus"]
    seat: int


class TurnEvent(TypedDict):
    """A turn began. `turn` counts everyone's from 0, and `last` marks the seat's last."""

    kind: Literal["turn"]
    seat: int
    turn: int
    last: bool


class SequenceBEvent(TypedDict):
    """The seat began Sequence B, and returned its unused dice."""

    kind: Literal["sequence-b"]
    seat: int
    returned: list[DieView]


class PassEvent(TypedDict):
    """The seat passed its last turn."""

    kind: Literal["pass"]
    seat: int


class ClearBoardEvent(TypedDict):
    """The seat cleared the cards from its slots, and stored the debris from its tiles."""

    kind: Literal["clear-board"]
    seat: int
    cards: int
    debris: int


class EndTriggeredEvent(TypedDict):
    """The end of the game was triggered."""

    kind: Literal["end-triggered"]
    seat: None
    ending: Ending


class FinalScoringEvent(TypedDict):
    """Final scoring began."""

    kind: Literal["final-scoring"]
    seat: None


class GameOverEvent(TypedDict):
    """The game ended. `scores` go by seat, with Hal's last."""

    kind: Literal["game-over"]
    seat: None
    scores: list[int]
    winners: list[int]


# Goods and VP


class GainEvent(TypedDict):
    """The seat gained goods."""

    kind: Literal["gain"]
    seat: int
    goods: dict[Good, int]


class PayEvent(TypedDict):
    """The seat paid goods for an effect."""

    kind: Literal["pay"]
    seat: int
    goods: dict[Good, int]


class ScoreEvent(TypedDict):
    """The seat gained VP, or lost them if `vp` is negative."""

    kind: Literal["score"]
    seat: int
    vp: int
    source: ScoreSource


class MoveRobotEvent(TypedDict):
    """The seat moved a robot into a workstation if `inward`, and otherwise out of it."""

    kind: Literal["move-robot"]
    seat: int
    colour: Colour
    inward: bool


class NeutralLeavesEvent(TypedDict):
    """The neutral faction's robot left a workstation."""

    kind: Literal["neutral-leaves"]
    seat: int
    colour: Colour


# Dice


class RollEvent(TypedDict):
    """The seat rolled dice, of which `damaged` came with a damage cube."""

    kind: Literal["roll"]
    seat: int
    dice: list[DieView]
    damaged: int


class TakeDieEvent(TypedDict):
    """The seat took a die for its turn. It bought the die if `owner` is another player."""

    kind: Literal["take-die"]
    seat: int
    die: DieView
    owner: int


class TurnDieEvent(TypedDict):
    """The seat paid 1 debris to turn its die to the opposite face."""

    kind: Literal["turn-die"]
    seat: int
    to: DieView


class ChangeDieEvent(TypedDict):
    """A boost changed the value or the colour of one of `owner`'s dice."""

    kind: Literal["change-die"]
    seat: int
    owner: int
    die: DieView
    to: DieView


class LockEvent(TypedDict):
    """The seat put a die in its locker, for 1 resource if `paid`."""

    kind: Literal["lock"]
    seat: int
    die: DieView
    paid: bool


class ReturnDiceEvent(TypedDict):
    """The neutral faction returned its blank dice."""

    kind: Literal["return-dice"]
    seat: int
    returned: list[DieView]


class ActionEvent(TypedDict):
    """The seat used its die on an action. `pips` is the die's value after damage."""

    kind: Literal["action"]
    seat: int
    die: DieView
    action: int
    pips: int


# Missions


class PlaceEvent(TypedDict):
    """The seat placed a Mission in space."""

    kind: Literal["place"]
    seat: int
    card: str
    hex: list[int]


class ActivateEvent(TypedDict):
    """The seat used its die on a Mission in space."""

    kind: Literal["activate"]
    seat: int
    card: str
    hex: list[int]


class OwnersUseEvent(TypedDict):
    """The seat used its own Mission once, after a visitor had activated it."""

    kind: Literal["owners-use"]
    seat: int
    card: str


class EjectMissionEvent(TypedDict):
    """The seat's Mission was ejected with the rear strip."""

    kind: Literal["eject-mission"]
    seat: int
    card: str


class PayoutEvent(TypedDict):
    """The seat took the reward of an ejected Mission."""

    kind: Literal["payout"]
    seat: int
    card: str


# Tiles


class FireEvent(TypedDict):
    """The seat fired a tile with a card."""

    kind: Literal["fire"]
    seat: int
    cell: int
    tile: str


class CubeEvent(TypedDict):
    """The seat fired a tile by putting a repaired cube on it."""

    kind: Literal["cube"]
    seat: int
    cell: int
    tile: str


class TileEntersEvent(TypedDict):
    """A tile entered the display, and pushed the last one off if `pushed_off`."""

    kind: Literal["tile-enters"]
    seat: None
    tile: str
    pushed_off: bool


class BuyTileEvent(TypedDict):
    """The seat bought a tile for `price` pips."""

    kind: Literal["buy-tile"]
    seat: int
    tile: str
    price: int


class SlideEvent(TypedDict):
    """The seat slid a tile into its grid."""

    kind: Literal["slide"]
    seat: int
    tile: str
    slot: int


class EjectTileEvent(TypedDict):
    """A tile was pushed out of the seat's grid, and its debris was stored."""

    kind: Literal["eject-tile"]
    seat: int
    tile: str
    debris: int


class PlaceTileEvent(TypedDict):
    """The seat put an ejected advanced tile in a colour place."""

    kind: Literal["place-tile"]
    seat: int
    tile: str
    colour: Colour


class SellTileEvent(TypedDict):
    """The seat sold a tile, and stored its debris."""

    kind: Literal["sell-tile"]
    seat: int
    tile: str
    debris: int


class TurnTileEvent(TypedDict):
    """The seat turned a tile to its standard side. `boost` is None if it went unused."""

    kind: Literal["turn-tile"]
    seat: int
    cell: int
    boost: BoostKind | None
    before_die: bool


# Space


class FlyEvent(TypedDict):
    """The seat flew a ship along `path`, which begins at the hex where the ship started."""

    kind: Literal["fly"]
    seat: int
    launched: bool
    path: list[list[int]]


class AdvanceEvent(TypedDict):
    """The Black Angel advanced in the seat's turn. `advances` counts them all so far."""

    kind: Literal["advance"]
    seat: int
    advances: int


class EjectShipsEvent(TypedDict):
    """The seat lost ships with the rear strip."""

    kind: Literal["eject-ships"]
    seat: int
    ships: int


# Ravagers


class RavagerEvent(TypedDict):
    """A Ravager landed on an action."""

    kind: Literal["ravager"]
    seat: None
    card: str
    action: int


class StackFullEvent(TypedDict):
    """A Ravager found its action's stack full, and was discarded."""

    kind: Literal["stack-full"]
    seat: None
    action: int


class NoRoomEvent(TypedDict):
    """No Ravager could land, so the rest of their deck was discarded."""

    kind: Literal["no-room"]
    seat: None


class PenaltyEvent(TypedDict):
    """The seat suffered the penalty of the top Ravager on an action."""

    kind: Literal["penalty"]
    seat: int
    action: int
    penalty: PenaltyKind


class DamageActionEvent(TypedDict):
    """An action was damaged."""

    kind: Literal["damage-action"]
    seat: None
    action: int


class DamageDieEvent(TypedDict):
    """A die in the supply was damaged."""

    kind: Literal["damage-die"]
    seat: None
    colour: Colour


class RepairActionEvent(TypedDict):
    """The seat took a damage cube from an action."""

    kind: Literal["repair-action"]
    seat: int
    action: int


class RepairDieEvent(TypedDict):
    """The seat took a damage cube from a die in the supply."""

    kind: Literal["repair-die"]
    seat: int
    colour: Colour


class DestroyEvent(TypedDict):
    """The seat destroyed a stack of Ravagers. `freed` has the seat of each robot set free."""

    kind: Literal["destroy"]
    seat: int
    action: int
    cards: int
    freed: list[int]


# Hal


class HalCardEvent(TypedDict):
    """Hal turned up a card. `half` is None if he had no die for either half."""

    kind: Literal["hal-card"]
    seat: int
    card: str
    half: Literal["a", "b"] | None


class HalIdleEvent(TypedDict):
    """Hal found nothing to do."""

    kind: Literal["hal-idle"]
    seat: int


class CometEvent(TypedDict):
    """Hal placed his Mission on a comet."""

    kind: Literal["comet"]
    seat: int


# Events with a secret, each as it is seen and as it is recorded


class _SecretMove(TypedDict):
    move: str


class _SecretCard(TypedDict):
    card: str


class _SecretCards(TypedDict):
    cards: list[str]


class _Move(TypedDict):
    kind: Literal["move"]
    seat: int
    final: bool


class MoveEvent(_Move):
    """The seat made a move. It is `final` if it rolled, drew, revealed or ended the game."""

    move: NotRequired[str]


class RecordedMoveEvent(_Move):
    secret: _SecretMove


class _PlayCard(TypedDict):
    kind: Literal["play-card"]
    seat: int
    colour: CardColour
    slot: int


class PlayCardEvent(_PlayCard):
    """The seat played a card face down on a slot."""

    card: NotRequired[str]


class RecordedPlayCardEvent(_PlayCard):
    secret: _SecretCard


class _Draw(TypedDict):
    kind: Literal["draw"]
    seat: int
    colour: Colour
    count: int


class DrawEvent(_Draw):
    """The seat drew `count` Missions."""

    cards: NotRequired[list[str]]


class RecordedDrawEvent(_Draw):
    secret: _SecretCards


class _Keep(TypedDict):
    kind: Literal["keep"]
    seat: int


class KeepEvent(_Keep):
    """The seat kept one of the two Missions that it drew."""

    card: NotRequired[str]


class RecordedKeepEvent(_Keep):
    secret: _SecretCard


class _Discard(TypedDict):
    kind: Literal["discard"]
    seat: int
    colour: Colour


class DiscardEvent(_Discard):
    """The seat discarded a Mission from its hand."""

    card: NotRequired[str]


class RecordedDiscardEvent(_Discard):
    secret: _SecretCard


# The events that everyone sees whole.
PublicEvent = (
    FirstPlayerEvent
    | BonusEvent
    | TurnEvent
    | SequenceBEvent
    | PassEvent
    | ClearBoardEvent
    | EndTriggeredEvent
    | FinalScoringEvent
    | GameOverEvent
    | GainEvent
    | PayEvent
    | ScoreEvent
    | MoveRobotEvent
    | NeutralLeavesEvent
    | RollEvent
    | TakeDieEvent
    | TurnDieEvent
    | ChangeDieEvent
    | LockEvent
    | ReturnDiceEvent
    | ActionEvent
    | PlaceEvent
    | ActivateEvent
    | OwnersUseEvent
    | EjectMissionEvent
    | PayoutEvent
    | FireEvent
    | CubeEvent
    | TileEntersEvent
    | BuyTileEvent
    | SlideEvent
    | EjectTileEvent
    | PlaceTileEvent
    | SellTileEvent
    | TurnTileEvent
    | FlyEvent
    | AdvanceEvent
    | EjectShipsEvent
    | RavagerEvent
    | StackFullEvent
    | NoRoomEvent
    | PenaltyEvent
    | DamageActionEvent
    | DamageDieEvent
    | RepairActionEvent
    | RepairDieEvent
    | DestroyEvent
    | HalCardEvent
    | HalIdleEvent
    | CometEvent
)
Event = (
    PublicEvent
    | RecordedMoveEvent
    | RecordedPlayCardEvent
    | RecordedDrawEvent
    | RecordedKeepEvent
    | RecordedDiscardEvent
)
SeenEvent = PublicEvent | MoveEvent | PlayCardEvent | DrawEvent | KeepEvent | DiscardEvent
