"""The technology grid: its lines, and sliding tiles in (rules 5.3 and 5.4)."""

from typing import ClassVar, Final

from black_angel.content.faces import Tile
from black_angel.content.terms import COLOURS, RAVAGER
from black_angel.engine.moves import SLIDES, TILE_PLACES, Move
from black_angel.engine.player import Player
from black_angel.engine.state import State, Step
from black_angel.engine.tuples import put

# By slot, its cells in the order in which a tile pushes through them.
LINES: Final[tuple[tuple[int, ...], ...]] = (
    (0, 1, 2),
    (3, 4, 5),
    (6, 7, 8),
    (6, 3, 0),
    (7, 4, 1),
    (8, 5, 2),
)
BOTTOM_ROW: Final = 2
LEFT_COLUMN: Final = 3
CORNER: Final = 6


def fired_by(player: Player, colour: int, slot: int) -> int:
    """Returns the cells that a card of this colour would fire, were their standard sides up."""
    cells = 0
    for cell in LINES[slot]:
        tile = player.grid[cell]
        if tile is not None and (
            tile.colour == colour or (colour == RAVAGER and tile.end_scoring is None)
        ):
            cells |= 1 << cell
    return cells


def slide_in(player: Player, tile: Tile, slot: int, boost_up: bool) -> Tile | None:
    """Slides a tile into the grid, pushing the others as far as the first empty cell.

    Returns any tile that is pushed off, whose debris goes to storage.
    """
    grid = list(player.grid)
    moving: Tile | None = tile
    cube = 0
    boost = 1 if boost_up else 0
    for cell in LINES[slot]:
        next_cube = player.cubes >> cell & 1
        next_boost = player.boosts >> cell & 1
        player.cubes ^= (cube ^ next_cube) << cell
        player.boosts ^= (boost ^ next_boost) << cell
        grid[cell], moving = moving, grid[cell]
        cube = next_cube
        boost = next_boost
        if moving is None:
            break
    player.grid = tuple(grid)
    player.debris += cube
    return moving


def _carried(state: State) -> Tile:
    tile = state.carried
    assert tile is not None
    return tile


class Slide(Step):
    __slots__ = ()
    name: ClassVar[str] = "slide"

    def moves(self, state: State) -> list[Move]:
        if _carried(state).end_scoring is None:
            return SLIDES
        if state.players[self.seat].grid[CORNER] is None:
            return [SLIDES[BOTTOM_ROW]]
        return [SLIDES[BOTTOM_ROW], SLIDES[LEFT_COLUMN]]

    def play(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        tile = _carried(state)
        state.carried = None
        stored = player.debris
        ejected = slide_in(player, tile, move.target, state.advanced and tile.boost is not None)
        if state.log is not None:
            state.log.append(
                {"kind": "slide", "seat": self.seat, "tile": tile.id, "slot": move.target}
            )
            if ejected is not None:
                state.log.append(
                    {
                        "kind": "eject-tile",
                        "seat": self.seat,
                        "tile": ejected.id,
                        "debris": player.debris - stored,
                    }
                )
        if ejected is None:
            return
        if ejected.end_scoring is None:
            player.ejected_tiles += (ejected,)
        elif None in player.places:
            state.carried = ejected
            state.push(PlaceTile(self.seat))
        else:
            player.spare_tiles += (ejected,)


class PlaceTile(Step):
    """An ejected advanced tile goes in a free colour place."""

    __slots__ = ()
    name: ClassVar[str] = "place-tile"

    def moves(self, state: State) -> list[Move]:
        places = state.players[self.seat].places
        return [TILE_PLACES[colour] for colour in range(3) if places[colour] is None]

    def play(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        tile = _carried(state)
        state.carried = None
        player.places = put(player.places, move.target, tile)
        if state.log is not None:
            state.log.append(
                {
                    "kind": "place-tile",
                    "seat": self.seat,
                    "tile": tile.id,
                    "colour": COLOURS[move.target],
                }
            )
