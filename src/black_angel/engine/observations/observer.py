"""What a seat may see (rule 9.1), as the bytes of `layout`, for learning agents.

It runs at every step of an environment, so it joins rows that were made beforehand.
"""

from typing import Final

from black_angel.content.faces import Mission
from black_angel.content.pack import Pack
from black_angel.content.terms import (
    ACTIONS,
    DAMAGE_DIE,
    LANES,
    MAX_DISPLAY,
    MAX_MISSIONS,
    RAVAGER,
)
from black_angel.engine.dice import colour_of, counts_as, value_of
from black_angel.engine.moves import ADVANCED_ROW, CELLS, OF_HAL, OF_NEUTRAL, SLOTS
from black_angel.engine.observations.faces import DICE, MOST, Faces, nothing, one_hot
from black_angel.engine.observations.layout import (
    END_SCORINGS_SHOWN,
    PLAYERS,
    STEPS_SHOWN,
    TABLES,
)
from black_angel.engine.observations.steps import step_row
from black_angel.engine.player import ALL_SLOTS, Player
from black_angel.engine.rules.effects import Gain, Reward
from black_angel.engine.rules.firing import Fire
from black_angel.engine.rules.missions import Activate
from black_angel.engine.rules.steps import STEPS
from black_angel.engine.space import HEXES, MAX_STRIPS, Space
from black_angel.engine.state import AT_SPES, BY_RAVAGERS, OVER, Raider, State, Step

_NO_EFFECT: Final = -1
_DECISIONS: Final = [bytes(one_hot(kind, len(STEPS))) for kind in range(-1, len(STEPS))]
_CELL_SETS: Final = [bytes([cells >> n & 1 for n in range(CELLS)]) for cells in range(1 << CELLS)]
_OWNERS: Final = [bytes(one_hot(owner, PLAYERS)) for owner in range(PLAYERS)]
_CARD_BACKS: Final = [bytes(one_hot(colour, RAVAGER + 1)) for colour in range(RAVAGER + 1)]
_NO_CARD: Final = nothing("slots")
_NO_CARDS: Final = nothing("slots", SLOTS)
_NO_MISSION: Final = nothing("missions")
_OPTIONS: Final = TABLES["options"].size
_STEP_WIDTH: Final = TABLES["steps"].width
_HAND_WIDTH: Final = TABLES["hand"].width
_HAND_SIZE: Final = TABLES["hand"].size
_DRAWN_SIZE: Final = TABLES["drawn"].size
_DICE_WIDTH: Final = TABLES["dice"].width
_STACK_SIZE: Final = TABLES["raiders"].size // ACTIONS
_HAL_SIZE: Final = TABLES["hal_card"].size
_BOARD_TABLES: Final = (
    "players", "dice", "lockers", "slots", "grids", "cubes", "boosts", "tallies", "fleets",
)  # fmt: skip
_NO_BOARD: Final = [bytes(TABLES[name].size // PLAYERS) for name in _BOARD_TABLES]


class Observer:
    """Observes any game with one pack. Players are listed from the seat on, in turn order."""

    def __init__(self, pack: Pack) -> None:
        self.faces = Faces(pack)
        self.prices = bytes(pack.display_prices) + bytes(MAX_DISPLAY - len(pack.display_prices))
        self._steps: dict[object, bytes] = {}
        self._space: Space | None = None
        self._map = b""

    def observe(self, state: State, seat: int) -> bytes:
        steps = state.pending()
        parts = [_game(state, len(steps))]
        self._add_steps(parts, state, steps, seat)
        parts.append(DICE[state.die])
        parts.append(self.faces.tiles[state.carried])
        self._add_secrets(parts, state.players[seat])
        self._add_boards(parts, state, seat)
        self._add_frigate(parts, state, seat)
        self._add_space(parts, state, seat)
        parts.append(_hal_card(state))
        return b"".join(parts)

    def _add_steps(self, parts: list[bytes], state: State, steps: list[Step], seat: int) -> None:
        shown = [self._step(state, step, seat) for step in steps[:STEPS_SHOWN]]
        parts.append(_DECISIONS[shown[0][0] if shown else 0])
        parts.extend(shown)
        parts.append(bytes((STEPS_SHOWN - len(shown)) * _STEP_WIDTH))
        effect = _effect_of(state, state.step)
        parts.append(bytes(_OPTIONS) if effect == _NO_EFFECT else self.faces.options[effect])
        unfired = 0
        for step in steps:
            if isinstance(step, Fire):
                unfired = step.cells
        parts.append(_CELL_SETS[unfired])

    def _step(self, state: State, step: Step, seat: int) -> bytes:
        record = step.record()
        player = _counted_from(state, seat, step.seat)
        record[1] = player
        key = tuple(record)
        row = self._steps.get(key)
        if row is None:
            row = self._steps[key] = step_row(step, player)
        effect = _effect_of(state, step)
        return row + (self.faces.no_effect if effect == _NO_EFFECT else self.faces.effects[effect])

    def _add_secrets(self, parts: list[bytes], player: Player) -> None:
        """Adds the seat's own secrets. Nothing else here reads a hidden face."""
        held = bytearray(3 * MAX_MISSIONS)
        for card in player.missions:
            held[card.key] = 1
        parts.append(bytes(held))
        parts.extend([self.faces.missions[card] for card in player.missions])
        parts.append(bytes(_HAND_SIZE - len(player.missions) * _HAND_WIDTH))
        parts.extend([self.faces.missions[card] for card in player.drawn])
        parts.append(bytes(_DRAWN_SIZE - len(player.drawn) * _HAND_WIDTH))
        parts.append(bytes([c.key + 1 if isinstance(c, Mission) else 0 for c in player.slots]))
        ravagers = [0] * ACTIONS
        for ravager in player.ravagers:
            ravagers[ravager.action] += 1
        parts.append(bytes(ravagers))

    def _add_boards(self, parts: list[bytes], state: State, seat: int) -> None:
        players = state.players
        order = players[seat : state.seats] + players[:seat] + players[state.seats :]
        boards = [self._board(state, player) for player in order]
        boards += [_NO_BOARD] * (PLAYERS - len(boards))
        for table in range(len(_BOARD_TABLES)):
            for board in boards:
                parts.append(board[table])

    def _board(self, state: State, player: Player) -> list[bytes]:
        """Returns the player's rows of each of `_BOARD_TABLES`."""
        tiles = self.faces.tiles
        end_scorings = self.faces.end_scorings
        scoring = (player.places + player.spare_tiles + (None, None, None))[:END_SCORINGS_SHOWN]
        fleet = player.fleet
        return [
            _goods(state, player),
            _dice(player),
            DICE[player.locker],
            _slots(player),
            b"".join([tiles[tile] for tile in player.grid]),
            _CELL_SETS[player.cubes],
            _CELL_SETS[player.boosts],
            b"".join([end_scorings[tile] for tile in scoring]),
            _hex_set(fleet) if fleet else _NO_BOARD[-1],
        ]

    def _add_frigate(self, parts: list[bytes], state: State, seat: int) -> None:
        for action in range(ACTIONS):
            parts.append(self.faces.actions[action])
            parts.append(bytes([state.damage[action], len(state.raiders[action])]))
        for stack in state.raiders:
            parts.append(_raiders(state, stack, seat) if stack else bytes(_STACK_SIZE))
        for colour in range(3):
            sector = [
                state.dice_supply[colour],
                state.damaged_dice[colour],
                len(state.mission_decks[colour]),
                len(state.mission_discards[colour]),
                len(state.tile_stacks[colour]),
                len(state.tile_discards[colour]),
            ]
            parts.append(bytes(sector))
        tiles = self.faces.tiles
        parts.extend([tiles[pile[-1] if pile else None] for pile in state.tile_stacks])
        parts.append(self.prices)
        parts.extend([tiles[tile] for tile in state.display])
        parts.append(tiles[None] * (MAX_DISPLAY - len(state.display)))
        parts.extend([tiles[tile] for tile in state.advanced_row])
        parts.append(tiles[None] * (ADVANCED_ROW - len(state.advanced_row)))

    def _add_space(self, parts: list[bytes], state: State, seat: int) -> None:
        if state.space is not self._space:
            self._space = state.space
            self._map = self._mapped(state.space)
        parts.append(self._map)
        missions = [_NO_MISSION] * HEXES
        for placed in state.placed:
            owner = _OWNERS[_counted_from(state, seat, placed.owner)]
            missions[placed.hex] = owner + self.faces.missions[placed.card]
        parts.extend(missions)

    def _mapped(self, space: Space) -> bytes:
        lanes = self.faces.lanes
        missing = MAX_STRIPS - len(space.faces)
        parts = [bytes([face.number + 1 for face in space.faces] + [0] * missing)]
        for hex in range(len(space.faces) * LANES):
            printed = lanes[space.faces[hex // LANES].number][hex % LANES]
            parts.append(bytes(len(printed)) if hex == space.spes else printed)
            parts.append(bytes([int(hex == space.angel), int(hex == space.spes)]))
        parts.append(nothing("hexes", missing * LANES))
        return b"".join(parts + lanes[space.faces[0].number ^ 1])


def _counted_from(state: State, seat: int, other: int) -> int:
    """Returns a player's row, counted from the seat. Hal and the neutral faction come last."""
    return (other - seat) % state.seats if other < state.seats else other


def _game(state: State, steps: int) -> bytes:
    return bytes(
        [
            state.seats,
            int(state.advanced),
            min(state.turn, MOST),
            state.turn_limit - state.turn if state.turn_limit else 0,
            state.advances,
            state.space.advances_to_spes(),
            int(state.ending == AT_SPES),
            int(state.ending == BY_RAVAGERS),
            len(state.ravager_deck),
            len(state.ravager_discards),
            len(state.removed),
            len(state.advanced_stack),
            state.pack.advanced_price,
            len(state.hal_deck),
            len(state.hal_discards),
            steps,
        ]
    )


def _effect_of(state: State, step: Step) -> int:
    if isinstance(step, Reward):
        return step.effect
    if isinstance(step, Gain):
        return step.effect
    if isinstance(step, Activate):
        return state.mission_at(step.hex).card.effect.number
    return _NO_EFFECT


def _goods(state: State, player: Player) -> bytes:
    seat = player.seat
    working = player.workstations
    row = [
        0, 0, 0, seat, int(seat == state.first), int(seat == state.active),
        int(seat == state.step.seat and state.step is not OVER), player.vp, player.resources,
        player.debris, player.ships, player.robots, player.robot_supply, len(player.ravagers),
        len(player.ejected_tiles), len(player.spare_tiles), working[0], working[1], working[2],
    ]  # fmt: skip
    row[1 if player.holder == OF_HAL else 2 if player.holder == OF_NEUTRAL else 0] = 1
    if player.vp | player.resources | player.debris | player.ships > MOST:
        row = [min(number, MOST) for number in row]
    for cards in [player.missions, player.drawn, player.ejected_missions]:
        counts = [0, 0, 0]
        for card in cards:
            counts[card.colour] += 1
        row.extend(counts)
    return bytes(row)


def _dice(player: Player) -> bytes:
    """Returns the counts of a player's dice, with a row for each colour.

    A die counts in the row of the colour that it is used as. One that was recoloured also counts as
    `recoloured` in the row of its own colour.
    """
    counts = [0] * (3 * _DICE_WIDTH)
    for die in player.dice:
        colour = counts_as(die)
        counts[colour * _DICE_WIDTH + value_of(die)] += 1
        if colour != colour_of(die):
            counts[(colour_of(die) + 1) * _DICE_WIDTH - 1] += 1
    return bytes(counts)


def _slots(player: Player) -> bytes:
    if player.free_slots == ALL_SLOTS:
        return _NO_CARDS
    return b"".join([_NO_CARD if c is None else _CARD_BACKS[c.colour] for c in player.slots])


def _hex_set(hexes: int) -> bytes:
    every = (1 << CELLS) - 1
    chunks = [_CELL_SETS[hexes >> shift & every] for shift in range(0, HEXES, CELLS)]
    return b"".join(chunks)[:HEXES]


def _raiders(state: State, stack: tuple[Raider, ...], seat: int) -> bytes:
    """Returns the rows for a stack of Ravagers, starting with the top card."""
    row: list[int] = []
    for raider in stack[::-1]:
        card = raider.card
        captives = [0] * PLAYERS
        for owner in raider.captives:
            captives[_counted_from(state, seat, owner)] += 1
        row.append(card.penalty + 1)
        row.append(card.die_colour + 1 if card.penalty == DAMAGE_DIE else 0)
        row.extend(captives)
    return bytes(row) + bytes(_STACK_SIZE - len(row))


def _hal_card(state: State) -> bytes:
    if state.hal_card is None:
        return bytes(_HAL_SIZE)
    row: list[int] = []
    for index, half in enumerate(state.hal_card.halves):
        played = int(index == state.hal_half)
        row.extend([played, half.action + 1, int(half.clockwise), int(half.standard_only)])
    return bytes(row)
