"""Takes a named card or tile out of a dealt position, so that a twist can lay it elsewhere.

Where it lay in a hand, a row or a deck whose size matters, another takes its place.
"""

from collections.abc import Iterable
from typing import TypeVar

from black_angel.content.faces import Card, Mission, Ravager, Tile
from black_angel.engine.state import State
from black_angel.engine.tuples import put

F = TypeVar("F", bound=Card | Tile)
T = TypeVar("T")


def take_mission(state: State, id: str) -> Mission:
    """Returns the Mission, from its deck or from a hand."""
    card = _named(state.pack.all_missions, id)
    spare, deck = _lifted(state.mission_decks[card.colour], card)
    state.mission_decks = put(state.mission_decks, card.colour, deck)
    for player in state.players:
        player.missions = _swapped(player.missions, card, spare)
    return card


def take_ravager(state: State, id: str) -> Ravager:
    """Returns the Ravager card, from those set aside, from the deck or from a hand."""
    card = _named(state.pack.ravagers, id)
    spare, state.removed = _lifted(state.removed, card)
    state.ravager_deck = _swapped(state.ravager_deck, card, spare)
    for player in state.players:
        player.ravagers = _swapped(player.ravagers, card, spare)
    return card


def take_tile(state: State, id: str) -> Tile:
    """Returns the tile, from those out of the game, from its stack or from those for sale."""
    tile = _named(state.pack.all_tiles, id)
    if tile in state.gone:
        _, state.gone = _lifted(state.gone, tile)
    elif tile.end_scoring:
        spare, state.advanced_stack = _lifted(state.advanced_stack, tile)
        state.advanced_row = _swapped(state.advanced_row, tile, spare)
    else:
        spare, stack = _lifted(state.tile_stacks[tile.colour], tile)
        state.tile_stacks = put(state.tile_stacks, tile.colour, stack)
        state.display = _swapped(state.display, tile, spare)
    return tile


def _named(faces: Iterable[F], id: str) -> F:
    for face in faces:
        if face.id == id:
            return face
    raise ValueError(f"the pack has no {id!r} among its cards or tiles of that kind")


def _lifted(pile: tuple[F, ...], face: F) -> tuple[F, tuple[F, ...]]:
    """Returns the face if it is in the pile, or else the bottom one, and the rest of the pile."""
    index = pile.index(face) if face in pile else 0
    return pile[index], pile[:index] + pile[index + 1 :]


def _swapped(items: tuple[T, ...], old: T, new: T) -> tuple[T, ...]:
    return tuple(new if item is old else item for item in items)
