"""A position from its snapshot, which may be damaged."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Generic, TypeVar

from black_angel.content.faces import Card, HalCard, StripFace, Tile
from black_angel.content.pack import Pack
from black_angel.engine.chance import Chance
from black_angel.engine.dice import NO_DIE
from black_angel.engine.player import Player
from black_angel.engine.rules.effects import Reward
from black_angel.engine.rules.ending import ENDINGS
from black_angel.engine.rules.flow import settle
from black_angel.engine.rules.sequence_a import EndTurn, UseDie
from black_angel.engine.rules.setup import blank_state
from black_angel.engine.rules.ships import Fly
from black_angel.engine.rules.steps import STEPS
from black_angel.engine.saves.audit import faults
from black_angel.engine.saves.format import Options, PlayerPart, SaveError, Snapshot
from black_angel.engine.space import Space
from black_angel.engine.state import NO_HALF, Placed, Raider, State, Step

F = TypeVar("F", bound=Card | Tile | HalCard | StripFace)

# In these, -1 stands for no hex, action or card. Any other number out of range could make a step
# run for ever.
_MAY_LACK_A_NUMBER = (Fly, EndTurn, Reward, UseDie)
_MOST = 511


class _Index(Generic[F]):
    def __init__(self, what: str, faces: Iterable[F]) -> None:
        self.what = what
        self.faces = {face.id: face for face in faces}

    def one(self, id: str) -> F:
        if id not in self.faces:
            raise SaveError(f"its pack has no {self.what} {id[:40]!r}")
        return self.faces[id]

    def maybe(self, id: str | None) -> F | None:
        return None if id is None else self.one(id)

    def pile(self, ids: list[str]) -> tuple[F, ...]:
        return tuple(map(self.one, ids))

    def spaces(self, ids: list[str | None]) -> tuple[F | None, ...]:
        return tuple(map(self.maybe, ids))


class _Faces:
    def __init__(self, pack: Pack) -> None:
        self.missions = _Index("Mission", pack.all_missions)
        self.ravagers = _Index("Ravager", pack.ravagers)
        self.cards: _Index[Card] = _Index("card", (*pack.all_missions, *pack.ravagers))
        self.tiles = _Index("tile", pack.all_tiles)
        self.strips = _Index("strip", pack.strip_faces)
        self.hal_cards = _Index("card of Hal's", pack.hal_cards)


_faces_of = lru_cache(maxsize=32)(_Faces)


def _bits(indexes: Iterable[int]) -> int:
    return sum(1 << index for index in set(indexes))


def restore(pack: Pack, options: Options, data: Snapshot) -> State:
    """Returns the position at its decision. Raises SaveError if no game could be in it."""
    state = _build(pack, options, data)
    for fault in faults(state):
        raise SaveError(fault)
    try:
        # After a fix to the rules, the step that was saved may have only one outcome left.
        settle(state)
    except (LookupError, ValueError, TypeError, AssertionError):
        raise SaveError("its pending steps do not fit its position") from None
    if not state.legal and (state.pending() or state.turn != state.turn_limit):
        raise SaveError("it has no legal move")
    return state


def _step(record: list[str | int]) -> Step:
    name = str(record[0])
    if name not in STEPS:
        raise SaveError(f"its pending step {name[:40]!r} is unknown")
    least = -1 if issubclass(STEPS[name], _MAY_LACK_A_NUMBER) else 0
    make: Callable[..., Step] = STEPS[name]
    if all(isinstance(number, int) and least <= number <= _MOST for number in record[1:]):
        with suppress(TypeError):
            return make(*record[1:])
    raise SaveError(f"its pending step {name!r} has the wrong numbers")


def _build(pack: Pack, options: Options, data: Snapshot) -> State:
    faces = _faces_of(pack)
    chance = Chance(bytes.fromhex(data.key), data.chance_used)
    state = blank_state(pack, options.players, options.advanced, options.hal_start, chance)
    if len(data.players) != len(state.players) or len(data.display) != len(state.display):
        raise SaveError("its position does not fit its options and its pack")
    for player, part in zip(state.players, data.players, strict=True):
        _fill_player(player, part, faces)
    if data.advances > len(data.strips) + len(data.strips) // 2:
        raise SaveError("the Black Angel is beyond Spes")
    for record in reversed(data.pending):
        state.push(_step(record))
    state.first = data.first
    state.active = data.active
    state.turn = data.turn
    state.turn_limit = data.turn_limit
    state.ending = ENDINGS.index(data.ending)
    state.advances = data.advances
    state.die = NO_DIE if data.die is None else data.die
    state.carried = faces.tiles.maybe(data.carried)
    state.dice_supply = tuple(data.dice_supply)
    state.damaged_dice = tuple(data.damaged_dice)
    state.damage = tuple(data.damage)
    state.raiders = tuple(
        tuple(Raider(faces.ravagers.one(part.card), tuple(part.captives)) for part in stack)
        for stack in data.raiders
    )
    state.space = Space(faces.strips.pile(data.strips), data.advances)
    state.placed = tuple(Placed(p.hex, faces.missions.one(p.card), p.owner) for p in data.placed)
    state.occupied = _bits(part.hex for part in data.placed)
    state.mission_decks = tuple(map(faces.missions.pile, data.mission_decks))
    state.mission_discards = tuple(map(faces.missions.pile, data.mission_discards))
    state.ravager_deck = faces.ravagers.pile(data.ravager_deck)
    state.ravager_discards = faces.ravagers.pile(data.ravager_discards)
    state.removed = faces.ravagers.pile(data.removed)
    state.tile_stacks = tuple(map(faces.tiles.pile, data.tile_stacks))
    state.tile_discards = tuple(map(faces.tiles.pile, data.tile_discards))
    state.display = faces.tiles.spaces(data.display)
    state.advanced_row = faces.tiles.pile(data.advanced_row)
    state.advanced_stack = faces.tiles.pile(data.advanced_stack)
    state.gone = faces.tiles.pile(data.gone)
    state.hal_deck = faces.hal_cards.pile(data.hal_deck)
    state.hal_discards = faces.hal_cards.pile(data.hal_discards)
    state.hal_card = faces.hal_cards.maybe(data.hal_card)
    state.hal_half = NO_HALF if data.hal_half is None else data.hal_half
    return state


def _fill_player(player: Player, data: PlayerPart, faces: _Faces) -> None:
    player.vp = data.vp
    player.ledger = tuple(data.ledger)
    player.resources = data.resources
    player.debris = data.debris
    player.ships = data.ships
    player.robots = data.break_room
    player.robot_supply = data.robot_supply
    player.workstations = tuple(data.workstations)
    player.fleet = _bits(data.fleet)
    player.dice = tuple(sorted(data.dice))
    player.locker = NO_DIE if data.locker is None else data.locker
    player.missions = faces.missions.pile(data.missions)
    player.drawn = faces.missions.pile(data.drawn)
    player.ravagers = faces.ravagers.pile(data.ravagers)
    player.slots = faces.cards.spaces(data.slots)
    player.free_slots = _bits(slot for slot, card in enumerate(data.slots) if card is None)
    player.grid = faces.tiles.spaces(data.grid)
    player.cubes = _bits(data.cubes)
    player.boosts = _bits(data.boosts)
    player.ejected_tiles = faces.tiles.pile(data.ejected_tiles)
    player.ejected_missions = faces.missions.pile(data.ejected_missions)
    player.places = faces.tiles.spaces(data.places)
    player.spare_tiles = faces.tiles.pile(data.spare_tiles)
