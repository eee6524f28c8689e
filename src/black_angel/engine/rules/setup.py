"""Setting up (section 2, rules 11.1 and 13.1)."""

from typing import Final

from black_angel.content.faces import Tile
from black_angel.content.pack import Pack
from black_angel.content.terms import ACTIONS
from black_angel.engine.chance import Chance
from black_angel.engine.dice import NO_DIE
from black_angel.engine.events import Event
from black_angel.engine.moves import ADVANCED_ROW, OF_HAL, OF_NEUTRAL
from black_angel.engine.player import BONUS, START, Player, blank_player
from black_angel.engine.rules.effects import NO_CARD, Reward
from black_angel.engine.rules.flow import settle
from black_angel.engine.rules.ravagers import ravager_arrives
from black_angel.engine.rules.supplies import draw_mission, roll_dice
from black_angel.engine.rules.technology import tile_enters
from black_angel.engine.rules.turns import Turn
from black_angel.engine.space import Space
from black_angel.engine.state import NO_HALF, NOT_ENDING, OVER, State
from black_angel.engine.tuples import put

# By the number of seats.
DICE: Final = {1: 4, 2: 4, 3: 5, 4: 6}
STRIPS: Final = {1: 5, 2: 5, 3: 7, 4: 7}
RAVAGERS_REMOVED: Final = {1: 12, 2: 12, 3: 6, 4: 0}

HAL_STARTS: Final = (5, 10, 15, 20)
STANDARD_HAL: Final = 10
STARTING_VP: Final = 5


def blank_state(pack: Pack, seats: int, advanced: bool, hal_start: int, chance: Chance) -> State:
    """Returns a table with its players seated and nothing on it, not even space."""
    state = State()
    state.pack = pack
    state.seats = seats
    state.advanced = advanced
    state.hal_start = hal_start
    state.chance = chance
    state.players = [blank_player(seat, seat) for seat in range(seats)]
    if seats <= 2:
        state.players.append(blank_player(seats, OF_HAL if seats == 1 else OF_NEUTRAL))
    state.step = OVER
    state.legal = []
    state.log = None
    state.scene_ends = None
    state.reveals = state.first = state.active = state.turn = state.turn_limit = 0
    state.advances = state.occupied = 0
    state.ending = NOT_ENDING
    state.die = NO_DIE
    state.carried = None
    state.dice_supply = (DICE[seats],) * 3
    state.damaged_dice = (0, 0, 0)
    state.damage = (0,) * ACTIONS
    state.raiders = ((),) * ACTIONS
    state.placed = ()
    state.mission_decks = state.mission_discards = ((), (), ())
    state.ravager_deck = state.ravager_discards = state.removed = ()
    state.tile_stacks = state.tile_discards = ((), (), ())
    state.display = (None,) * len(pack.display_prices)
    state.advanced_row = state.advanced_stack = state.gone = ()
    state.hal_deck = state.hal_discards = ()
    state.hal_card = None
    state.hal_half = NO_HALF
    return state


def set_up(
    pack: Pack, seats: int, advanced: bool, hal_start: int, key: bytes, log: list[Event] | None
) -> State:
    """Returns a game at its first decision. `hal_start` is 0 unless there is one seat."""
    chance = Chance(key)
    state = blank_state(pack, seats, advanced, hal_start, chance)
    state.log = log

    strips = chance.shuffled(range(len(pack.strip_faces) // 2))[: STRIPS[seats]]
    state.space = Space(tuple([pack.strip_faces[2 * n + chance.below(2)] for n in strips]), 0)

    state.mission_decks = tuple([chance.shuffled(cards) for cards in pack.missions])
    ravagers = chance.shuffled(pack.ravagers)
    state.removed = ravagers[: RAVAGERS_REMOVED[seats]]
    state.ravager_deck = ravagers[RAVAGERS_REMOVED[seats] :]
    ravager_arrives(state)
    ravager_arrives(state)

    state.tile_stacks = tuple([chance.shuffled(tiles) for tiles in pack.tiles])
    for colour in chance.shuffled(range(3)):
        tile_enters(state, colour)
    advanced_tiles = chance.shuffled(pack.advanced_tiles)
    state.advanced_row = advanced_tiles[:ADVANCED_ROW]
    state.advanced_stack = advanced_tiles[ADVANCED_ROW:]

    for player in state.players:
        if player.is_seat():
            _equip(state, player)
        elif player.is_hal():
            _start_on(player, hal_start)
            state.hal_deck = chance.shuffled(pack.hal_cards)
        roll_dice(state, player, player.workstations)

    first = state.first = state.active = chance.below(seats)
    if state.log is not None:
        state.log.append({"kind": "first-player", "seat": first})
    state.push(Turn(first))
    for place in range(seats - 1, 0, -1):
        state.push(Reward((first + place) % seats, pack.bonuses[place - 1].number, BONUS, NO_CARD))
    settle(state)
    return state


def _start_on(player: Player, vp: int) -> None:
    player.vp = vp
    player.ledger = put(player.ledger, START, vp)


def _equip(state: State, player: Player) -> None:
    _start_on(player, STARTING_VP)
    player.robots = 5
    player.robot_supply = 8
    player.resources = player.debris = player.ships = 1
    for colour in range(3):
        card = draw_mission(state, colour)
        assert card is not None
        player.missions += (card,)
    player.ravagers = state.ravager_deck[-1:]
    state.ravager_deck = state.ravager_deck[:-1]
    grid: list[Tile | None] = list(player.grid)
    grid[0], grid[4], grid[8] = state.chance.shuffled(state.pack.starting_tiles)
    player.grid = tuple(grid)
