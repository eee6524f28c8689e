"""Accounts for every robot, die, card and tile. A save that fails the audit is damaged."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from black_angel.content.faces import Card, HalCard, Tile
from black_angel.content.pack import Pack
from black_angel.content.terms import COLOURS
from black_angel.engine.dice import NO_DIE, colour_of
from black_angel.engine.player import ROBOTS, Player
from black_angel.engine.rules.ravagers import DAMAGE_SPACES, FULL_STACK
from black_angel.engine.rules.setup import DICE, STRIPS
from black_angel.engine.space import members, size
from black_angel.engine.state import NOT_ENDING, OVER, State

Face = Card | Tile | HalCard


def faults(state: State) -> Iterator[str]:
    """Yields each way in which the position could not have come about."""
    yield from _turns(state)
    yield from _dice(state)
    yield from _faces(state)
    yield from _piles(state)
    yield from _frigate(state)
    yield from _space(state)
    for player in state.players:
        yield from (f"seat {player.seat} {fault}" for fault in _player(state, player))


def _turns(state: State) -> Iterator[str]:
    takers = state.turn_takers()
    seats = [state.first, state.active, *(step.seat for step in state.pending())]
    seats += [placed.owner for placed in state.placed]
    seats += [seat for stack in state.raiders for raider in stack for seat in raider.captives]
    if not all(0 <= seat < takers for seat in seats):
        yield "it names a seat that is not at the table"
    if state.ending == NOT_ENDING:
        if state.turn_limit or state.step is OVER:
            yield "the game is ending with nothing to trigger it"
    elif not 0 <= state.turn_limit - state.turn <= 2 * takers or (
        (state.turn == state.turn_limit) != (state.step is OVER)
    ):
        yield "the turns that are left do not fit the ending"


def _dice(state: State) -> Iterator[str]:
    rolled = [die for player in state.players for die in (*player.dice, player.locker)]
    out = Counter(colour_of(die) for die in (*rolled, state.die) if die != NO_DIE)
    for colour, name in enumerate(COLOURS):
        total = out[colour] + state.dice_supply[colour]
        if total != DICE[state.seats]:
            yield f"there are {total} {name} dice, not {DICE[state.seats]}"
        if not 0 <= state.damaged_dice[colour] <= state.dice_supply[colour]:
            yield f"more {name} dice are damaged than are in the supply"


def _faces(state: State) -> Iterator[str]:
    piles: list[Iterable[Face | None]] = [
        *state.mission_decks,
        *state.mission_discards,
        *state.tile_stacks,
        *state.tile_discards,
        *(state.ravager_deck, state.ravager_discards, state.removed),
        *(state.display, state.advanced_row, state.advanced_stack, state.gone),
        *(state.hal_deck, state.hal_discards, [state.hal_card, state.carried]),
        [placed.card for placed in state.placed],
        [raider.card for stack in state.raiders for raider in stack],
    ]
    for player in state.players:
        piles += [player.missions, player.drawn, player.ravagers, player.slots, player.grid]
        piles += [player.ejected_missions, player.ejected_tiles, player.places, player.spare_tiles]
    found = Counter(filter(None, chain.from_iterable(piles)))
    wanted = _in_the_game(state.pack, state.seats)
    if found.items() != wanted.items():
        for face in found | wanted:
            if found[face] != wanted[face]:
                yield f"{face.id} is in {found[face]} places, not {wanted[face]}"


@lru_cache(maxsize=32)
def _in_the_game(pack: Pack, seats: int) -> Counter[Face]:
    faces: Counter[Face] = Counter((*pack.all_missions, *pack.ravagers, *pack.all_tiles))
    faces.update(pack.starting_tiles * (seats - 1))
    faces.update(pack.hal_cards if seats == 1 else ())
    return faces


def _piles(state: State) -> Iterator[str]:
    for colour, name in enumerate(COLOURS):
        cards = state.mission_decks[colour] + state.mission_discards[colour]
        if any(card.colour != colour for card in cards):
            yield f"the {name} Missions are mixed with others"
        tiles = state.tile_stacks[colour] + state.tile_discards[colour]
        if any(tile.colour != colour or tile.boost is None for tile in tiles):
            yield f"the {name} tiles are mixed with others"
    advanced = [*state.advanced_row, *state.advanced_stack]
    for player in state.players:
        advanced += [tile for tile in player.places + player.spare_tiles if tile is not None]
    standard = [tile for tile in state.display if tile is not None]
    if not all(tile.end_scoring for tile in advanced) or not all(tile.boost for tile in standard):
        yield "standard and advanced tiles are mixed"


def _frigate(state: State) -> Iterator[str]:
    for action, stack in enumerate(state.raiders):
        if len(stack) > FULL_STACK or any(raider.card.action != action for raider in stack):
            yield f"action {action + 1} has Ravagers that cannot be there"
        if not 0 <= state.damage[action] <= DAMAGE_SPACES:
            yield f"action {action + 1} has {state.damage[action]} damage"


def _space(state: State) -> Iterator[str]:
    strips = STRIPS[state.seats]
    if len({face.number // 2 for face in state.space.faces}) != strips:
        yield f"space is not made of {strips} different strips"
    if [placed.hex for placed in state.placed] != members(state.occupied):
        yield "two Missions share a hex"
    for placed in state.placed:
        if not state.space.sites[placed.card.colour] >> placed.hex & 1:
            yield f"{placed.card.id} is not on a hex of its colour"
    ships = Counter(hex for player in state.players for hex in members(player.fleet))
    if any(count > 2 or hex >= strips * 5 for hex, count in ships.items()):
        yield "a ship is where no ship can be"


def _player(state: State, player: Player) -> Iterator[str]:
    if player.vp != sum(player.ledger):
        yield "has VP that differ from the score sheet"
    amounts = (player.vp, player.resources, player.debris, player.ships, player.robots)
    if min(*amounts, player.robot_supply, *player.workstations) < 0:
        yield "has less than none of something"
    if members(player.free_slots) != [n for n, card in enumerate(player.slots) if card is None]:
        yield "has free slots that differ from the cards in them"
    for cell, tile in enumerate(player.grid):
        if player.cubes >> cell & 1 and (
            tile is None or tile.end_scoring or player.boosts >> cell & 1
        ):
            yield "has debris on a cell that cannot hold it"
        if player.boosts >> cell & 1 and (tile is None or not tile.boost or not state.advanced):
            yield "has a boost side up on a tile that has none"
    if player.is_seat():
        robots = (
            player.robots
            + player.robot_supply
            + sum(player.workstations)
            + size(player.fleet)
            + sum(placed.owner == player.seat for placed in state.placed)
            + sum(raider.captives.count(player.seat) for stack in state.raiders for raider in stack)
        )
        if robots != ROBOTS:
            yield f"has {robots} robots, not {ROBOTS}"
