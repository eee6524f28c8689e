"""The whole position, and the stack of steps that are still to be done."""

from typing import ClassVar, Final

from black_angel.content.faces import HalCard, Mission, Ravager, Tile
from black_angel.content.pack import Pack
from black_angel.engine.chance import Chance
from black_angel.engine.events import Event
from black_angel.engine.moves import OF_HAL, PROCEED, Move
from black_angel.engine.player import Player
from black_angel.engine.space import Space

# A step as saves and views hold it: its name, and then its numbers.
Record = list[str | int]

NOT_ENDING: Final = 0
AT_SPES: Final = 1
BY_RAVAGERS: Final = 2
NO_HALF: Final = -1

_AUTOMATIC: Final = [PROCEED]


class Step:
    """Something still to be done, by `seat`. Its fields are numbers, and never change.

    `moves` says what is legal and `play` does it, once the step has been taken off the stack. A
    step that goes on pushes itself back. Without its own `moves`, a step takes no decision.
    """

    __slots__ = ("below", "seat")
    # What saves, views and observations call this kind of step.
    name: ClassVar[str] = "over"

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.below: Step | None = None

    def record(self) -> Record:
        """Returns the step's name, followed by the arguments that make it again."""
        return [self.name, self.seat]

    def moves(self, state: "State") -> list[Move]:
        return _AUTOMATIC

    def play(self, state: "State", move: Move) -> None:
        raise NotImplementedError


class Over(Step):
    """The bottom of every stack."""

    __slots__ = ()

    def moves(self, state: "State") -> list[Move]:
        return []


OVER: Final = Over(0)


class Placed:
    """A Mission in space."""

    __slots__ = ("card", "hex", "owner")

    def __init__(self, hex: int, card: Mission, owner: int) -> None:
        self.hex = hex
        self.card = card
        self.owner = owner


class Raider:
    """A Ravager card on the frigate, with the seat of each robot that it holds."""

    __slots__ = ("captives", "card")

    def __init__(self, card: Ravager, captives: tuple[int, ...]) -> None:
        self.card = card
        self.captives = captives


class State:
    """The top of a pile is its last item. Piles by colour and by action are nested tuples."""

    __slots__ = (
        "active", "advanced", "advanced_row", "advanced_stack", "advances", "carried", "chance",
        "damage", "damaged_dice", "dice_supply", "die", "display", "ending", "first", "gone",
        "hal_card", "hal_deck", "hal_discards", "hal_half", "hal_start", "legal", "log",
        "mission_decks", "mission_discards", "occupied", "pack", "placed", "players", "raiders",
        "ravager_deck", "ravager_discards", "removed", "reveals", "scene_ends", "seats", "space",
        "step", "tile_discards", "tile_stacks", "turn", "turn_limit",
    )  # fmt: skip

    pack: Pack
    seats: int
    advanced: bool
    hal_start: int
    chance: Chance
    players: list[Player]  # the seats, then Hal or the neutral faction

    step: Step
    legal: list[Move]  # of the top step; shared between copies, so never changed in place
    log: list[Event] | None  # None while events are off
    # Each scene's number of events so far, and its last position. None unless scenes are wanted.
    scene_ends: list[tuple[int, "State"]] | None
    reveals: int  # rises with each roll, draw or reveal

    first: int
    active: int
    turn: int  # from 0, counting everyone's
    turn_limit: int  # 0 until the end is triggered
    ending: int
    advances: int
    die: int  # the die taken this turn
    carried: Tile | None  # a tile on its way into or out of a grid

    dice_supply: tuple[int, ...]
    damaged_dice: tuple[int, ...]
    damage: tuple[int, ...]
    raiders: tuple[tuple[Raider, ...], ...]
    space: Space
    placed: tuple[Placed, ...]  # in the order of their hexes
    occupied: int  # the set of those hexes

    mission_decks: tuple[tuple[Mission, ...], ...]
    mission_discards: tuple[tuple[Mission, ...], ...]
    ravager_deck: tuple[Ravager, ...]
    ravager_discards: tuple[Ravager, ...]
    removed: tuple[Ravager, ...]
    tile_stacks: tuple[tuple[Tile, ...], ...]
    tile_discards: tuple[tuple[Tile, ...], ...]
    display: tuple[Tile | None, ...]  # from its entry to its end
    advanced_row: tuple[Tile, ...]  # likewise, closed up toward its end
    advanced_stack: tuple[Tile, ...]
    gone: tuple[Tile, ...]  # sold, or bought by Hal

    hal_deck: tuple[HalCard, ...]
    hal_discards: tuple[HalCard, ...]
    hal_card: HalCard | None
    hal_half: int

    def push(self, step: Step) -> None:
        step.below = self.step
        self.step = step

    def apply(self, move: Move) -> None:
        """Takes the top step off the stack, and plays one of its moves."""
        step = self.step
        assert step.below is not None
        self.step = step.below
        step.play(self, move)

    def pending(self) -> list[Step]:
        """Returns the steps still to be done, from the top of the stack, without its bottom one."""
        steps = []
        step = self.step
        while step.below is not None:
            steps.append(step)
            step = step.below
        return steps

    def turn_takers(self) -> int:
        return 2 if self.seats == 1 else self.seats

    def holding(self, holder: int) -> Player:
        """Returns the player that a move names as a die's holder, who may be Hal or neutral."""
        return self.players[holder if holder < OF_HAL else self.seats]

    def mission_at(self, hex: int) -> Placed:
        for placed in self.placed:
            if placed.hex == hex:
                return placed
        raise LookupError(f"hex {hex} has no Mission")

    def end_scene(self) -> None:
        """Marks a point inside a move at which a table may pause, if scenes are wanted."""
        if self.scene_ends is not None and self.log is not None:
            self.scene_ends.append((len(self.log), self.copy()))

    def copy(self) -> "State":
        """Returns an independent copy, with events off."""
        new = State()
        new.pack = self.pack
        new.seats = self.seats
        new.advanced = self.advanced
        new.hal_start = self.hal_start
        chance = self.chance
        new.chance = Chance(chance.key, chance.used, chance.block)
        new.players = [player.copy() for player in self.players]
        new.step = self.step
        new.legal = self.legal
        new.log = None
        new.scene_ends = None
        new.reveals = self.reveals
        new.first = self.first
        new.active = self.active
        new.turn = self.turn
        new.turn_limit = self.turn_limit
        new.ending = self.ending
        new.advances = self.advances
        new.die = self.die
        new.carried = self.carried
        new.dice_supply = self.dice_supply
        new.damaged_dice = self.damaged_dice
        new.damage = self.damage
        new.raiders = self.raiders
        new.space = self.space
        new.placed = self.placed
        new.occupied = self.occupied
        new.mission_decks = self.mission_decks
        new.mission_discards = self.mission_discards
        new.ravager_deck = self.ravager_deck
        new.ravager_discards = self.ravager_discards
        new.removed = self.removed
        new.tile_stacks = self.tile_stacks
        new.tile_discards = self.tile_discards
        new.display = self.display
        new.advanced_row = self.advanced_row
        new.advanced_stack = self.advanced_stack
        new.gone = self.gone
        new.hal_deck = self.hal_deck
        new.hal_discards = self.hal_discards
        new.hal_card = self.hal_card
        new.hal_half = self.hal_half
        return new
