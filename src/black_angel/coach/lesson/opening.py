"""The position that the lesson starts from: a solo game, arranged so that eight turns show it all.

The learner has a head start of three tiles, a ship and a working robot.
"""

from collections.abc import Iterable
from typing import TypeVar

from black_angel.content.faces import Card, HalCard, StripFace, Tile
from black_angel.content.terms import ACTIONS, GRAY, GREEN, ORANGE
from black_angel.engine.dice import colour_of, make_die
from black_angel.engine.rules.flow import settle
from black_angel.engine.rules.setup import DICE, HAL_STARTS, RAVAGERS_REMOVED
from black_angel.engine.space import Space
from black_angel.engine.state import Raider, State
from black_angel.game import Game, position

F = TypeVar("F", bound=Card | Tile | HalCard | StripFace)

# It shuffles what is not arranged, and gives the rolls that the steps speak of.
SEED = 357

_STRIPS = ("strip-4a", "strip-3b", "strip-2b", "strip-7a", "strip-6b")
_HAND = ("gray-8", "orange-1", "green-13")
_GRID = {
    0: "tile-gray-11",
    1: "starting-gray",
    2: "starting-orange",
    6: "tile-orange-1",
    7: "starting-green",
    8: "advanced-3",
}
_DICE = ((ORANGE, 2), (GRAY, 1), (GRAY, 3), (GREEN, 0))
_HALS_DICE = ((ORANGE, 3), (GRAY, 2), (GREEN, 1))
_DISPLAY = ("tile-orange-4", "tile-gray-4", "tile-green-12")
_ADVANCED = ("advanced-1", "advanced-5", "advanced-9", "advanced-13")
_RAIDERS = ("ravager-16", "ravager-30")
_HELD_RAVAGER = "ravager-21"
# The tops of decks, from the top down.
_NEXT_RAVAGERS = ("ravager-18", "ravager-1", "ravager-12")
_NEXT_MISSIONS = ("gray-11",)
_HALS_CARDS = ("hal-5", "hal-11", "hal-6", "hal-2", "hal-10", "hal-7")


def opening() -> State:
    state = position(Game.new(1, SEED, hal_start=min(HAL_STARTS)))
    state.space = Space(_named(state.pack.strip_faces, _STRIPS), 0)
    _arrange_missions(state)
    _arrange_ravagers(state)
    _arrange_tiles(state)
    _arrange_dice(state)
    state.players[0].ships += 1
    state.hal_deck = _pile(state, state.pack.hal_cards, top=_HALS_CARDS)
    settle(state)
    return state


def _named(faces: Iterable[F], ids: Iterable[str]) -> tuple[F, ...]:
    """In the order of the ids. Those that are not among the faces are passed over."""
    by_id = {face.id: face for face in faces}
    return tuple(by_id[id] for id in ids if id in by_id)


def _pile(
    state: State, faces: tuple[F, ...], top: tuple[str, ...] = (), out: tuple[str, ...] = ()
) -> tuple[F, ...]:
    rest = state.chance.shuffled(face for face in faces if face.id not in top + out)
    return rest + _named(faces, reversed(top))


def _arrange_missions(state: State) -> None:
    state.players[0].missions = _named(state.pack.all_missions, _HAND)
    state.mission_decks = tuple(
        _pile(state, cards, _NEXT_MISSIONS, _HAND) for cards in state.pack.missions
    )


def _arrange_ravagers(state: State) -> None:
    cards = state.pack.ravagers
    landed = _named(cards, _RAIDERS)
    state.raiders = tuple(
        tuple(Raider(card, ()) for card in landed if card.action == action)
        for action in range(ACTIONS)
    )
    state.damage = tuple(map(len, state.raiders))
    state.players[0].ravagers = _named(cards, [_HELD_RAVAGER])
    deck = _pile(state, cards, _NEXT_RAVAGERS, (*_RAIDERS, _HELD_RAVAGER))
    state.removed, state.ravager_deck = deck[: RAVAGERS_REMOVED[1]], deck[RAVAGERS_REMOVED[1] :]


def _arrange_tiles(state: State) -> None:
    pack, learner = state.pack, state.players[0]
    grid = dict(zip(_GRID, _named(pack.all_tiles, _GRID.values()), strict=True))
    learner.grid = tuple(grid.get(cell) for cell in range(len(learner.grid)))
    display = _named(pack.all_tiles, _DISPLAY)
    state.display = display + state.display[len(display) :]
    state.advanced_row = _named(pack.advanced_tiles, _ADVANCED)
    out = (*_GRID.values(), *_DISPLAY, *_ADVANCED)
    state.tile_stacks = tuple(_pile(state, tiles, out=out) for tiles in pack.tiles)
    state.advanced_stack = _pile(state, pack.advanced_tiles, out=out)


def _arrange_dice(state: State) -> None:
    learner, hal = state.players
    learner.workstations = (1, 2, 1)
    learner.robot_supply -= 1
    learner.dice = tuple(make_die(*die) for die in _DICE)
    hal.dice = tuple(make_die(*die) for die in _HALS_DICE)
    rolled = [colour_of(die) for die in learner.dice + hal.dice]
    state.dice_supply = tuple(DICE[1] - rolled.count(colour) for colour in range(3))
