"""The changes that a challenge can make to a position, just after its setup.

Each moves pieces and makes none, so that the position can be saved and played like any other.
Seat 0 is the person's, and Hal has seat 1 in a solo game.
"""

from abc import abstractmethod
from itertools import cycle, islice
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt

from black_angel.coach.challenges.pieces import take_mission, take_ravager, take_tile
from black_angel.content.terms import ACTIONS, CAPTURE, LANES
from black_angel.engine.dice import make_die
from black_angel.engine.player import START, Player
from black_angel.engine.rules.missions import free_sites
from black_angel.engine.rules.points import score
from black_angel.engine.rules.ravagers import DAMAGE_SPACES
from black_angel.engine.rules.supplies import return_die
from black_angel.engine.space import STRIP, Space, members
from black_angel.engine.state import Placed, Raider, State
from black_angel.engine.tuples import add, put

Seat = NonNegativeInt
Pips = tuple[Annotated[int, Field(ge=0, le=3)], ...]
Row = tuple[str, str, str]


def _player(state: State, seat: int) -> Player:
    if seat >= state.turn_takers():
        raise ValueError(f"seat {seat} is not at the table")
    return state.players[seat]


class _Twist(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @abstractmethod
    def apply(self, state: State) -> None: ...


class ShortVoyage(_Twist):
    """Spes is only so many `advances` away."""

    kind: Literal["voyage"]
    advances: PositiveInt

    def apply(self, state: State) -> None:
        state.advances = state.space.advances_to_spes() - self.advances
        if state.advances < 0:
            raise ValueError(f"Spes cannot be as far as {self.advances} advances away")
        state.space = Space(state.space.faces, state.advances)


class HeadStart(_Twist):
    """A seat starts with so many more `vp`."""

    kind: Literal["head-start"]
    seat: Seat = 0
    vp: PositiveInt

    def apply(self, state: State) -> None:
        score(state, _player(state, self.seat), self.vp, START)


class Goods(_Twist):
    """A seat has exactly the goods that are named. Its `robots` are those in the break room."""

    kind: Literal["goods"]
    seat: Seat = 0
    resources: NonNegativeInt | None = None
    debris: NonNegativeInt | None = None
    ships: NonNegativeInt | None = None
    robots: NonNegativeInt | None = None

    def apply(self, state: State) -> None:
        player = _player(state, self.seat)
        if self.resources is not None:
            player.resources = self.resources
        if self.debris is not None:
            player.debris = self.debris
        if self.ships is not None:
            player.ships = self.ships
        if self.robots is not None:
            player.robot_supply += player.robots - self.robots
            player.robots = self.robots


class Crew(_Twist):
    """A seat's dice show these pips, and it has a robot in a workstation for each die."""

    kind: Literal["crew"]
    seat: Seat = 0
    orange: Pips
    gray: Pips
    green: Pips

    def apply(self, state: State) -> None:
        player = _player(state, self.seat)
        for die in player.dice:
            return_die(state, die)
        rolled = (self.orange, self.gray, self.green)
        dice = [make_die(colour, pips) for colour in range(3) for pips in rolled[colour]]
        if player.is_seat():
            player.robot_supply += sum(player.workstations) - len(dice)
        player.workstations = tuple(map(len, rolled))
        player.dice = tuple(sorted(dice))
        for colour, taken in enumerate(player.workstations):
            state.dice_supply = add(state.dice_supply, colour, -taken)


class Hand(_Twist):
    """A seat holds these `missions`. Those that it was dealt go under their decks."""

    kind: Literal["hand"]
    seat: Seat = 0
    missions: tuple[str, ...] = Field(max_length=6)

    def apply(self, state: State) -> None:
        player = _player(state, self.seat)
        for card in player.missions:
            deck = (card,) + state.mission_decks[card.colour]
            state.mission_decks = put(state.mission_decks, card.colour, deck)
        player.missions = ()
        player.missions = tuple(take_mission(state, id) for id in self.missions)


class Grid(_Twist):
    """A seat's grid has these `rows` of tiles, with "" for a gap. Boost sides are up, if in use."""

    kind: Literal["grid"]
    seat: Seat = 0
    rows: tuple[Row, Row, Row]

    def apply(self, state: State) -> None:
        player = _player(state, self.seat)
        state.gone += tuple(filter(None, player.grid))
        player.grid = tuple(take_tile(state, id) if id else None for row in self.rows for id in row)
        if state.advanced:
            cells = [cell for cell, tile in enumerate(player.grid) if tile and tile.boost]
            player.boosts = sum(1 << cell for cell in cells)


class PlacedMission(_Twist):
    """A seat owns the Mission `card`, on the first free hex of its colour on a `strip`.

    The seats in `ships` have a ship on it. The robots come from their supplies.
    """

    kind: Literal["mission"]
    seat: Seat = 0
    card: str
    strip: NonNegativeInt
    ships: tuple[Seat, ...] = ()

    def apply(self, state: State) -> None:
        card = take_mission(state, self.card)
        sites = members(free_sites(state, card.colour) & STRIP << self.strip * LANES)
        if not sites:
            raise ValueError(f"strip {self.strip} has no free hex for {self.card}")
        missions = (*state.placed, Placed(sites[0], card, self.seat))
        state.placed = tuple(sorted(missions, key=lambda placed: placed.hex))
        state.occupied |= 1 << sites[0]
        owner = _player(state, self.seat)
        if owner.is_seat():
            owner.robot_supply -= 1
        for seat in self.ships:
            pilot = _player(state, seat)
            pilot.fleet |= 1 << sites[0]
            pilot.robot_supply -= 1


class Damage(_Twist):
    """The frigate's `actions` have so many damage cubes each."""

    kind: Literal["damage"]
    actions: tuple[Annotated[int, Field(ge=0, le=DAMAGE_SPACES)], ...] = Field(
        min_length=ACTIONS, max_length=ACTIONS
    )

    def apply(self, state: State) -> None:
        state.damage = self.actions


class Raid(_Twist):
    """Just these Ravager `cards` are on the frigate, the later ones on top. They do no damage.

    Those that capture robots share so many `captives` from the person's break room.
    """

    kind: Literal["raid"]
    cards: tuple[str, ...]
    captives: NonNegativeInt = 0

    def apply(self, state: State) -> None:
        state.removed += tuple(raider.card for stack in state.raiders for raider in stack)
        cards = [take_ravager(state, id) for id in self.cards]
        captors = [card for card in cards if card.penalty == CAPTURE]
        held_by = list(islice(cycle(captors), self.captives))
        state.players[0].robots -= self.captives
        raiders = [Raider(card, (0,) * held_by.count(card)) for card in cards]
        state.raiders = tuple(
            tuple(raider for raider in raiders if raider.card.action == action)
            for action in range(ACTIONS)
        )


class RavagerDeck(_Twist):
    """The Ravager deck has so many `cards`, and the others are set aside."""

    kind: Literal["ravager-deck"]
    cards: PositiveInt

    def apply(self, state: State) -> None:
        unseen = state.removed + state.ravager_deck
        if self.cards > len(unseen):
            raise ValueError(f"there are not {self.cards} Ravager cards left for the deck")
        state.removed, state.ravager_deck = unseen[: -self.cards], unseen[-self.cards :]


Twist = Annotated[
    ShortVoyage
    | HeadStart
    | Goods
    | Crew
    | Hand
    | Grid
    | PlacedMission
    | Damage
    | Raid
    | RavagerDeck,
    Field(discriminator="kind"),
]
