"""The game's fixed terms, as the small numbers that faces and the engine use.

Saves and observations hold these numbers. Each `…Code` type lists one family of them, so that the
type checker can tell when some code misses a member.
"""

from typing import Final, Literal

from black_angel.content.shapes import ActionKind, BoostKind, CardColour, Colour, PenaltyKind

ORANGE: Final = 0
GRAY: Final = 1
GREEN: Final = 2
# The "colours" of a Ravager card, of a hex of asteroids and of an advanced tile.
RAVAGER: Final = 3
ASTEROIDS: Final = 3
COLOURLESS: Final = -1
COLOURS: Final[tuple[Colour, ...]] = ("orange", "gray", "green")
CARD_COLOURS: Final[tuple[CardColour, ...]] = (*COLOURS, "ravager")

# A special action has the number of its colour.
DISCOVER: Final = 0
REPAIR: Final = 1
DESTROY: Final = 2
COMMAND: Final = 3
ActionCode = Literal[0, 1, 2, 3]
ACTION_KINDS: Final[tuple[ActionKind, ...]] = ("discover", "repair", "destroy", "command")
ACTIONS: Final = 6

DAMAGE_ACTION: Final = 0
DAMAGE_DIE: Final = 1
LOSE_MISSION: Final = 2
LOSE_RAVAGER: Final = 3
CAPTURE: Final = 4
PenaltyCode = Literal[0, 1, 2, 3, 4]
PENALTY_KINDS: Final[tuple[PenaltyKind, ...]] = (
    "damage-action",
    "damage-die",
    "lose-mission",
    "lose-ravager",
    "capture",
)

SET_BOOST: Final = 0
RECOLOUR_BOOST: Final = 1
ACTION_BOOST: Final = 2
LOCK_BOOST: Final = 3
BoostCode = Literal[0, 1, 2, 3]
BOOST_KINDS: Final[tuple[BoostKind, ...]] = ("set", "recolour", "action", "lock")
ACTION_BOOST_VP: Final = 2

# What an advanced tile can count.
RESOURCES: Final = 0
DEBRIS: Final = 1
STORED_SHIPS: Final = 2
FLYING_SHIPS: Final = 3
RESTING_ROBOTS: Final = 4
WORKING_ROBOTS: Final = 5
RAVAGER_CARDS: Final = 6
HELD_MISSIONS: Final = 7
OWNED_MISSIONS: Final = 8
EJECTED_MISSIONS: Final = 9
GRID_TILES: Final = 10
EJECTED_TILES: Final = 11
ADVANCED_TILES: Final = 12
DICE: Final = 13
ItemCode = Literal[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]

LANES: Final = 5

# The engine builds every possible move ahead of time, so these bound a pack.
MAX_MISSIONS: Final = 40
MAX_OPTIONS: Final = 4
MAX_DISPLAY: Final = 8
