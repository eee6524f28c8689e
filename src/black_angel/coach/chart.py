"""The chart of a finished game's winning chances, in pieces that are each quick to work out."""

from collections.abc import Container

from black_angel.coach.chances import chances
from black_angel.coach.playouts import is_near_the_end
from black_angel.coach.review import stops_of
from black_angel.game import Game, position

_MOST_STOPS_IN_A_PIECE = 50


def pieces_of(game: Game) -> list[list[int]]:
    """Returns the stops' indexes in order, in groups of which only the last is played out."""
    pieces: list[list[int]] = [[]]
    for index, now in stops_of(game):
        pieces[-1].append(index)
        if is_near_the_end(position(now)) or len(pieces[-1]) == _MOST_STOPS_IN_A_PIECE:
            pieces.append([])
    return [piece for piece in pieces if piece]


def chances_at(game: Game, viewer: int | None, indexes: Container[int]) -> list[list[float]]:
    """Returns each player's chance of winning at these stops, as the viewer could judge it then."""
    return [
        [round(chance, 3) for chance in chances(now, viewer)]
        for index, now in stops_of(game)
        if index in indexes
    ]
