"""What one player has."""

from typing import Final

from black_angel.content.faces import Card, Mission, Ravager, Tile
from black_angel.engine.dice import NO_DIE
from black_angel.engine.moves import CELLS, OF_HAL, OF_NEUTRAL, SLOTS

ROBOTS: Final = 16
ALL_SLOTS: Final = 0b111111
NO_CARDS: Final[tuple[Card | None, ...]] = (None,) * SLOTS

# Where VP come from: the lines of the score sheet.
START: Final = 0
BONUS: Final = 1
PLACEMENT: Final = 2
ACTIVATION: Final = 3
OWNERS_USE: Final = 4
EJECTION: Final = 5
FIRING: Final = 6
BOOSTING: Final = 7
HALS_ACTIONS: Final = 8
UNUSED_PIPS: Final = 9
DAMAGED_DICE: Final = 10
SPES: Final = 11
ADVANCED_TILES: Final = 12
SOURCES: Final = 13


class Player:
    """A seat, Hal or the neutral faction, told apart by `holder`.

    Grid cells run row by row from the top left. `cubes`, `boosts`, `free_slots` and `fleet` are
    sets of cells, slots and hexes, a bit for each.
    """

    __slots__ = (
        "boosts", "cubes", "debris", "dice", "drawn", "ejected_missions", "ejected_tiles", "fleet",
        "free_slots", "grid", "holder", "ledger", "locker", "missions", "places", "ravagers",
        "resources", "robot_supply", "robots", "seat", "ships", "slots", "spare_tiles", "vp",
        "workstations",
    )  # fmt: skip

    seat: int
    holder: int
    vp: int
    ledger: tuple[int, ...]
    resources: int
    debris: int
    ships: int
    robots: int  # in the break room
    robot_supply: int
    workstations: tuple[int, ...]
    fleet: int
    dice: tuple[int, ...]
    locker: int
    missions: tuple[Mission, ...]
    drawn: tuple[Mission, ...]  # the two of rule 12.3, until one is kept
    ravagers: tuple[Ravager, ...]  # the one held longest comes first
    slots: tuple[Card | None, ...]
    free_slots: int
    grid: tuple[Tile | None, ...]
    cubes: int
    boosts: int
    ejected_tiles: tuple[Tile, ...]
    ejected_missions: tuple[Mission, ...]
    places: tuple[Tile | None, ...]
    spare_tiles: tuple[Tile, ...]  # advanced tiles that found no colour place

    def is_seat(self) -> bool:
        return self.holder < OF_HAL

    def is_hal(self) -> bool:
        return self.holder == OF_HAL

    def is_neutral(self) -> bool:
        return self.holder == OF_NEUTRAL

    def has_die(self) -> bool:
        return len(self.dice) > 0 or self.locker != NO_DIE

    def held_dice(self) -> tuple[int, ...]:
        """Returns all the player's dice, with the one in the locker last."""
        return self.dice if self.locker == NO_DIE else self.dice + (self.locker,)

    def ejected_of(self, colour: int) -> int:
        count = 0
        for card in self.ejected_missions:
            if card.colour == colour:
                count += 1
        return count

    def copy(self) -> "Player":
        new = Player()
        new.seat = self.seat
        new.holder = self.holder
        new.vp = self.vp
        new.ledger = self.ledger
        new.resources = self.resources
        new.debris = self.debris
        new.ships = self.ships
        new.robots = self.robots
        new.robot_supply = self.robot_supply
        new.workstations = self.workstations
        new.fleet = self.fleet
        new.dice = self.dice
        new.locker = self.locker
        new.missions = self.missions
        new.drawn = self.drawn
        new.ravagers = self.ravagers
        new.slots = self.slots
        new.free_slots = self.free_slots
        new.grid = self.grid
        new.cubes = self.cubes
        new.boosts = self.boosts
        new.ejected_tiles = self.ejected_tiles
        new.ejected_missions = self.ejected_missions
        new.places = self.places
        new.spare_tiles = self.spare_tiles
        return new


def blank_player(seat: int, holder: int) -> Player:
    player = Player()
    player.seat = seat
    player.holder = holder
    player.vp = player.resources = player.debris = player.ships = 0
    player.robots = player.robot_supply = player.fleet = player.cubes = player.boosts = 0
    player.ledger = (0,) * SOURCES
    player.workstations = (1, 1, 1)
    player.dice = ()
    player.locker = NO_DIE
    player.missions = player.drawn = player.ejected_missions = ()
    player.ravagers = ()
    player.slots = NO_CARDS
    player.free_slots = ALL_SLOTS
    player.grid = (None,) * CELLS
    player.ejected_tiles = player.spare_tiles = ()
    player.places = (None, None, None)
    return player
