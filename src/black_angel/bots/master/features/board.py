"""A technology grid: what its lines yield, and how near its advanced tiles are to a place."""

from typing import Final

from black_angel.bots.master.features.readings import FIELDS, ROBOTS, Reading, field
from black_angel.bots.master.features.writing import COUNTED, TO_4, Ladder, flag, put
from black_angel.content.faces import EndScoring, Tile
from black_angel.content.terms import RAVAGER
from black_angel.engine.moves import CELLS, SLOTS
from black_angel.engine.rules.grid import CORNER, LINES

_TILES: Final = Ladder(1, 2, 3, 4, 5, 6, 8)
_FAR: Final = 5


class Firing:
    """The best that one card could fire next. `extra` has the most of each good, by kind."""

    __slots__ = ("extra", "piece")

    def __init__(self, board: "Board", free_slots: int, held: int) -> None:
        pieces: list[bytes] = []
        resources = debris = ships = robots = first = second = 0
        for colour in range(RAVAGER + 1):
            best = 0
            for slot in range(SLOTS):
                worth = board.worths[colour * SLOTS + slot]
                if worth and free_slots >> slot & 1:
                    best = max(best, worth)
                    if held >> colour & 1:
                        yields = board.yields[colour * SLOTS + slot]
                        resources = max(resources, field(yields, 1))
                        debris = max(debris, field(yields, 2))
                        ships = max(ships, field(yields, 3))
                        robots = max(robots, field(yields, 4))
            put(pieces, best)
            if held >> colour & 1:
                second = max(second, min(first, best))
                first = max(first, best)
        put(pieces, first * 2)
        put(pieces, second * 2)
        self.extra = [0, resources, debris, ships, robots]
        for kind in range(1, ROBOTS + 1):
            put(pieces, self.extra[kind] * COUNTED)
        self.piece = b"".join(pieces)


class Board:
    """`worths` and `yields` have what a card of each colour would fire, slot by slot.

    `advanced` has the grid's advanced tiles, nearest to ejection first, and `pushes` how near.
    """

    __slots__ = ("advanced", "firings", "piece", "pushes", "sellable", "worths", "yields")

    def __init__(self, readings: list[Reading], grid: tuple[Tile | None, ...]) -> None:
        self.worths = [0] * ((RAVAGER + 1) * SLOTS)
        self.yields = [0] * ((RAVAGER + 1) * SLOTS)
        self.advanced: list[EndScoring] = []
        self.pushes: list[int] = []
        self.sellable = 0
        self.firings: dict[int, Firing] = {}
        total = worth = first = second = 0
        for cell in range(CELLS):
            tile = grid[cell]
            if tile is None:
                continue
            if tile.end_scoring is not None:
                self._add_advanced(grid, cell, tile.end_scoring)
                continue
            reading = readings[tile.effect.number]
            self.sellable += 1
            total += reading.yields
            worth += reading.worth
            second = max(second, min(first, reading.worth))
            first = max(first, reading.worth)
            self._add(tile.colour * SLOTS, cell, reading)
            self._add(RAVAGER * SLOTS, cell, reading)
        pieces: list[bytes] = []
        _TILES.put(pieces, self.sellable)
        put(pieces, worth)
        put(pieces, (first + second) * 2)
        best_lines = self._put_lines(pieces)
        for index in range(FIELDS):
            put(pieces, field(total, index) * COUNTED)
            put(pieces, field(best_lines, index) * COUNTED)
        TO_4.put(pieces, len(self.advanced))
        for index in range(2):
            TO_4.put(pieces, _FAR - self.pushes[index] if index < len(self.pushes) else 0)
        flag(pieces, grid[CORNER] is None)
        # The gaps that a new advanced tile would have to cross.
        put(pieces, min(_gaps(grid, 2), _gaps(grid, 3)) * COUNTED)
        self.piece = b"".join(pieces)

    def _add(self, start: int, cell: int, reading: Reading) -> None:
        row = start + cell // 3
        column = start + 3 + cell % 3
        self.worths[row] += reading.worth
        self.worths[column] += reading.worth
        self.yields[row] += reading.yields
        self.yields[column] += reading.yields

    def _add_advanced(self, grid: tuple[Tile | None, ...], cell: int, scoring: EndScoring) -> None:
        pushes = min(_pushes(grid, cell, cell // 3), _pushes(grid, cell, 3 + cell % 3))
        index = 0
        while index < len(self.pushes) and self.pushes[index] <= pushes:
            index += 1
        self.pushes.insert(index, pushes)
        self.advanced.insert(index, scoring)

    def _put_lines(self, pieces: list[bytes]) -> int:
        """Writes each colour's two best lines, and returns what the three best yield together."""
        yields = 0
        for colour in range(RAVAGER + 1):
            first = second = 0
            best = colour * SLOTS
            for index in range(colour * SLOTS, (colour + 1) * SLOTS):
                worth = self.worths[index]
                second = max(second, min(first, worth))
                if worth > first:
                    first = worth
                    best = index
            put(pieces, first * 2)
            put(pieces, second * 2)
            if colour != RAVAGER:
                yields += self.yields[best]
        return yields

    def firing(self, free_slots: int, held: int) -> Firing:
        """`held` has a bit for each colour of card in the hand."""
        key = held << SLOTS | free_slots
        firing = self.firings.get(key)
        if firing is None:
            firing = self.firings[key] = Firing(self, free_slots, held)
        return firing


def _gaps(grid: tuple[Tile | None, ...], slot: int) -> int:
    gaps = 0
    for cell in LINES[slot]:
        if grid[cell] is None:
            gaps += 1
    return gaps


def _pushes(grid: tuple[Tile | None, ...], cell: int, slot: int) -> int:
    pushes = 0
    passed = False
    for other in LINES[slot]:
        passed = passed or other == cell
        if passed or grid[other] is None:
            pushes += 1
    return pushes
