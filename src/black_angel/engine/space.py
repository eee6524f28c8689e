"""The map (rule 1.6). Hex 5s + l is lane l of strip s, and a set of hexes is a bit for each."""

from typing import Final

from black_angel.content.faces import StripFace
from black_angel.content.terms import ASTEROIDS, LANES

MAX_STRIPS: Final = 7
HEXES: Final = MAX_STRIPS * LANES
NO_HEX: Final = -1
MIDDLE_LANE: Final = 2
STRIP: Final = 0b11111

_EVERY_STRIP: Final = 0b00001_00001_00001_00001_00001_00001_00001
_LANES_0_1: Final = _EVERY_STRIP * 0b00011
_LANES_1_2: Final = _EVERY_STRIP * 0b00110
_LANES_2_3: Final = _EVERY_STRIP * 0b01100
_LANES_3_4: Final = _EVERY_STRIP * 0b11000


def spread(hexes: int) -> int:
    """Returns the hexes and all their neighbours, some perhaps off the front of the map."""
    outward = (hexes & _LANES_1_2) >> 1 | (hexes & _LANES_2_3) << 1
    inward = (hexes & _LANES_0_1) << 1 | (hexes & _LANES_3_4) >> 1
    return hexes | outward | inward | (hexes | outward) >> LANES | (hexes | inward) << LANES


def members(hexes: int) -> list[int]:
    found = []
    while hexes:
        lowest = hexes & -hexes
        found.append(lowest.bit_length() - 1)
        hexes ^= lowest
    return found


def size(hexes: int) -> int:
    """Returns the number of hexes. Compiled, it is quicker on small sets than `int.bit_count`."""
    count = 0
    while hexes:
        hexes &= hexes - 1
        count += 1
    return count


def coordinates(hex: int) -> list[int]:
    return [hex // LANES, hex % LANES]


class Space:
    """The strips as they lie between two advances, rear first, and what follows from that."""

    __slots__ = ("angel", "faces", "open", "raided", "sites", "spes")

    def __init__(self, faces: tuple[StripFace, ...], advances: int) -> None:
        strips = len(faces)
        self.faces = faces
        self.angel = strips // 2 * LANES + MIDDLE_LANE
        # The token's strip is the last to be ejected for the first time (rule 8.6).
        self.spes = NO_HEX
        planet = 0
        if advances >= strips:
            self.spes = (2 * strips - 1 - advances) * LANES + MIDDLE_LANE
            planet = 1 << self.spes
        shown = [0, 0, 0, 0]
        raided = 0
        shift = 0
        for face in faces:
            for terrain in range(ASTEROIDS + 1):
                shown[terrain] |= face.lanes_of[terrain] << shift
            raided |= face.raided_lanes << shift
            shift += LANES
        # By colour, the hexes that can take a Mission.
        self.sites: tuple[int, ...] = (shown[0] & ~planet, shown[1] & ~planet, shown[2] & ~planet)
        self.open = shown[0] | shown[1] | shown[2] | planet | 1 << self.angel
        self.raided = raided & ~planet

    def advances_to_spes(self) -> int:
        return len(self.faces) + len(self.faces) // 2

    def reach(self, start: int, distance: int) -> int:
        """Returns the hexes that a ship can fly to or through, its own included."""
        reached = 1 << start
        for _ in range(distance):
            reached |= spread(reached) & self.open
        return reached

    def path(self, start: int, end: int) -> list[int]:
        """Returns one shortest way to a hex that can be reached, both ends included."""
        rings = [1 << start]
        while not rings[-1] >> end & 1:
            rings.append(rings[-1] | spread(rings[-1]) & self.open)
        way = [end]
        for ring in reversed(rings[:-1]):
            way.append(members(spread(1 << way[-1]) & ring)[0])
        return way[::-1]

    def printed_icons(self, hex: int) -> int:
        return self.faces[hex // LANES].ravagers[hex % LANES]

    def has_comet(self, hex: int) -> bool:
        return hex != self.spes and self.faces[hex // LANES].comets[hex % LANES]
