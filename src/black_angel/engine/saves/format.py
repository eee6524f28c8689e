"""The layout of a save, version 1. Faces are named by their ids."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue

from black_angel.content.schema import one_line
from black_angel.engine.dice import is_die
from black_angel.engine.player import SOURCES
from black_angel.engine.space import HEXES

FORMAT = "black-angel-save"
VERSION = 1


class SaveError(ValueError):
    """A save cannot be read."""


def _die(code: int) -> int:
    if not is_die(code):
        raise ValueError(f"{code} is not a die")
    return code


def _exactly(count: int) -> object:
    return Field(min_length=count, max_length=count)


Count = Annotated[int, Field(ge=0, le=1_000_000_000)]
Seat = Annotated[int, Field(ge=0, le=3)]
Hex = Annotated[int, Field(ge=0, lt=HEXES)]
Cell = Annotated[int, Field(ge=0, le=8)]
Die = Annotated[int, AfterValidator(_die)]
ByColour = Annotated[list[Count], _exactly(3)]
PilesByColour = Annotated[list[list[str]], _exactly(3)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Options(Part):
    """A game's options. `hal_start` is 0 unless there is one player."""

    players: int = Field(ge=1, le=4)
    advanced: bool
    hal_start: Literal[0, 5, 10, 15, 20]


class PlayerPart(Part):
    vp: Count
    ledger: Annotated[list[int], _exactly(SOURCES)]
    resources: Count
    debris: Count
    ships: Count
    break_room: Count
    robot_supply: Count
    workstations: ByColour
    fleet: list[Hex]
    dice: list[Die]
    locker: Die | None
    missions: list[str]
    drawn: list[str]
    ravagers: list[str]
    slots: Annotated[list[str | None], _exactly(6)]
    grid: Annotated[list[str | None], _exactly(9)]
    cubes: list[Cell]
    boosts: list[Cell]
    ejected_tiles: list[str]
    ejected_missions: list[str]
    places: Annotated[list[str | None], _exactly(3)]
    spare_tiles: list[str]


class PlacedPart(Part):
    hex: Hex
    card: str
    owner: Seat


class RaiderPart(Part):
    card: str
    captives: list[Seat]


class Snapshot(Part):
    """A position. `pending` lists its steps from the top, each as a name and its numbers."""

    key: str = Field(pattern="^[0-9a-f]{64}$")
    chance_used: Count
    pending: list[Annotated[list[str | int], Field(min_length=2)]] = Field(max_length=100)
    players: list[PlayerPart]
    first: Seat
    active: Seat
    turn: Count
    turn_limit: Count
    ending: Literal["spes", "ravagers"] | None
    advances: int = Field(ge=0, le=10)
    die: Die | None
    carried: str | None
    dice_supply: ByColour
    damaged_dice: ByColour
    damage: Annotated[list[Count], _exactly(6)]
    raiders: Annotated[list[list[RaiderPart]], _exactly(6)]
    strips: list[str] = Field(min_length=5, max_length=7)
    placed: list[PlacedPart]
    mission_decks: PilesByColour
    mission_discards: PilesByColour
    ravager_deck: list[str]
    ravager_discards: list[str]
    removed: list[str]
    tile_stacks: PilesByColour
    tile_discards: PilesByColour
    display: list[str | None]
    advanced_row: list[str] = Field(max_length=4)
    advanced_stack: list[str]
    gone: list[str]
    hal_deck: list[str]
    hal_discards: list[str]
    hal_card: str | None
    hal_half: Literal[0, 1] | None


class SeatPart(Part):
    """Who has a seat. `bot` is None for a person. `resigned` is written only if it is true."""

    name: Annotated[str, Field(min_length=1, max_length=200), AfterValidator(one_line)]
    bot: str | None
    resigned: bool = False


class Save(Part):
    """A save file. `origin` is where the history starts, if that is not the setup.

    The checksum leaves out the history and the seats, which a save does not need in order to open.
    """

    format: Literal["black-angel-save"]
    version: Literal[1]
    options: Options
    pack: dict[str, JsonValue]
    snapshot: Snapshot
    origin: Snapshot | None
    history: list[str]
    seats: list[SeatPart] | None = None
    checksum: str
