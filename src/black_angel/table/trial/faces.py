"""Which of a pack's faces play alike, and which of them a game offers and its players take."""

from black_angel.content.face_texts import tile_text
from black_angel.content.pack import Pack
from black_angel.engine.moves import Move
from black_angel.engine.state import State


def design_ids(pack: Pack) -> dict[str, str]:
    """Returns each face's design, by the id of the first face that has it.

    Tiles of one colour and text are one design. Each Mission and starting tile is its own.
    """
    ids = {card.id: card.id for card in pack.all_missions}
    ids |= {tile.id: tile.id for tile in pack.starting_tiles}
    first: dict[tuple[int, str], str] = {}
    for tile in pack.all_tiles:
        if tile.id not in ids:
            ids[tile.id] = first.setdefault((tile.colour, repr(tile_text(tile))), tile.id)
    return ids


class Uptake:
    """The faces that one game offered, and those that were taken, each with its taker's seat.

    A Mission is offered once for each time that it is held, and a tile each time it is for sale.
    """

    def __init__(self) -> None:
        self.offered: list[str] = []
        self.taken: list[tuple[str, int]] = []
        self._before: set[str] = set()

    def note(self, state: State, move: Move) -> None:
        """Notes a move that is about to be played."""
        now = _on_offer(state)
        self.offered += sorted(now - self._before)
        self._before = now
        if face := _taken(state, move):
            self.taken.append((face, state.step.seat))


def _on_offer(state: State) -> set[str]:
    tiles = {tile.id for tile in (*state.display, *state.advanced_row) if tile}
    return tiles | {card.id for player in state.players for card in player.missions}


def _taken(state: State, move: Move) -> str | None:
    if move.kind == "place":
        return state.pack.mission(move.target).id
    row = {"buy": state.display, "buy-advanced": state.advanced_row}.get(move.kind)
    tile = row[move.target] if row else None
    return tile.id if tile else None
