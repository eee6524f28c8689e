"""Command, placing a Mission (rule 5.10) and activating one (rule 6.2)."""

from typing import ClassVar

from black_angel.content.faces import Mission
from black_angel.engine.dice import counts_as
from black_angel.engine.moves import DONE, PLACES, USES, Move
from black_angel.engine.player import ACTIVATION, OWNERS_USE, PLACEMENT, Player
from black_angel.engine.rules.effects import add_payable, grant, take_option, worth_to_hal
from black_angel.engine.rules.points import score
from black_angel.engine.rules.ravagers import ravager_arrives
from black_angel.engine.rules.ships import ChooseShip, Fly
from black_angel.engine.rules.technology import tile_enters
from black_angel.engine.space import NO_HEX, coordinates, members, spread
from black_angel.engine.state import Placed, Record, State, Step
from black_angel.engine.tuples import without


def raiding_neighbours(state: State, hex: int) -> list[int]:
    """Returns the hexes next to this one that show Ravager icons."""
    return members(spread(1 << hex) & state.space.raided & ~(state.occupied | 1 << hex))


def ravagers_drawn(state: State, hex: int) -> int:
    count = 0
    for neighbour in raiding_neighbours(state, hex):
        count += state.space.printed_icons(neighbour)
    return count


def free_sites(state: State, colour: int) -> int:
    return state.space.sites[colour] & ~state.occupied


def can_place(state: State) -> bool:
    """Returns whether the ship in flight will have a card and a robot for a Mission."""
    return has_spare_robot(state) and any(
        card.colour == counts_as(state.die) for card in state.players[state.step.seat].missions
    )


def has_spare_robot(state: State) -> bool:
    step = state.step
    launching = isinstance(step, Fly) and step.origin == NO_HEX
    return state.players[step.seat].robots > launching


def place_mission(state: State, player: Player, card: Mission, hex: int) -> None:
    before = 0
    for placed in state.placed:
        if placed.hex < hex:
            before += 1
    state.placed = state.placed[:before] + (Placed(hex, card, player.seat),) + state.placed[before:]
    state.occupied |= 1 << hex
    state.reveals += 1
    if state.log is not None:
        state.log.append(
            {"kind": "place", "seat": player.seat, "card": card.id, "hex": coordinates(hex)}
        )
    state.push(Aftermath(player.seat, hex))
    grant(state, player, card.reward, PLACEMENT)


def activate(state: State, player: Player, hex: int, uses: int) -> None:
    placed = state.mission_at(hex)
    if state.log is not None:
        state.log.append(
            {
                "kind": "activate",
                "seat": player.seat,
                "card": placed.card.id,
                "hex": coordinates(hex),
            }
        )
    if placed.owner != player.seat:
        state.push(OwnersUse(placed.owner, hex))
    if uses:
        state.push(Activate(player.seat, hex, uses))


class Command(ChooseShip):
    __slots__ = ()
    name: ClassVar[str] = "command"

    def flight(self, origin: int) -> Fly:
        return CommandedFlight(self.seat, self.distance, origin)


class CommandedFlight(Fly):
    __slots__ = ()
    name: ClassVar[str] = "commanded-flight"

    def play(self, state: State, move: Move) -> None:
        super().play(state, move)
        if free_sites(state, counts_as(state.die)) >> move.target & 1:
            state.push(Place(self.seat, move.target))


class Place(Step):
    """A ship stands on a free hex of the die's colour."""

    __slots__ = ("hex",)
    name: ClassVar[str] = "place"

    def __init__(self, seat: int, hex: int) -> None:
        self.seat = seat
        self.hex = hex

    def record(self) -> Record:
        return [self.name, self.seat, self.hex]

    def moves(self, state: State) -> list[Move]:
        player = state.players[self.seat]
        moves = []
        if player.robots:
            colour = counts_as(state.die)
            for card in player.missions:
                if card.colour == colour:
                    moves.append(PLACES[card.key])
        moves.append(DONE)
        return moves

    def play(self, state: State, move: Move) -> None:
        if move is not DONE:
            player = state.players[self.seat]
            card = state.pack.mission(move.target)
            player.missions = without(player.missions, card)
            player.robots -= 1
            place_mission(state, player, card, self.hex)


class Aftermath(Step):
    """The Ravagers and the tiles that a Mission brings, after its reward."""

    __slots__ = ("hex",)
    name: ClassVar[str] = "aftermath"

    def __init__(self, seat: int, hex: int) -> None:
        self.seat = seat
        self.hex = hex

    def record(self) -> Record:
        return [self.name, self.seat, self.hex]

    def play(self, state: State, move: Move) -> None:
        for _ in range(ravagers_drawn(state, self.hex)):
            ravager_arrives(state)
        for colour in state.mission_at(self.hex).card.technologies:
            tile_enters(state, colour)


class Activate(Step):
    __slots__ = ("hex", "uses")
    name: ClassVar[str] = "activate"

    def __init__(self, seat: int, hex: int, uses: int) -> None:
        self.seat = seat
        self.hex = hex
        self.uses = uses

    def record(self) -> Record:
        return [self.name, self.seat, self.hex, self.uses]

    def moves(self, state: State) -> list[Move]:
        moves: list[Move] = []
        add_payable(moves, USES, state.players[self.seat], state.mission_at(self.hex).card.effect)
        moves.append(DONE)
        return moves

    def play(self, state: State, move: Move) -> None:
        if move is not DONE:
            if self.uses > 1:
                state.push(Activate(self.seat, self.hex, self.uses - 1))
            effect = state.mission_at(self.hex).card.effect
            take_option(state, state.players[self.seat], effect, move.detail, ACTIVATION)


class OwnersUse(Activate):
    """The step in which a Mission's owner may use it after a visitor. Hal needs no decision."""

    __slots__ = ()
    name: ClassVar[str] = "owners-use"

    def __init__(self, seat: int, hex: int) -> None:
        super().__init__(seat, hex, 1)

    def record(self) -> Record:
        return [self.name, self.seat, self.hex]

    def moves(self, state: State) -> list[Move]:
        return USES[1] if state.players[self.seat].is_hal() else super().moves(state)

    def play(self, state: State, move: Move) -> None:
        if move is DONE:
            return
        owner = state.players[self.seat]
        card = state.mission_at(self.hex).card
        if state.log is not None:
            state.log.append({"kind": "owners-use", "seat": self.seat, "card": card.id})
        if owner.is_hal():
            score(state, owner, worth_to_hal(state, owner, card.effect), OWNERS_USE)
        else:
            take_option(state, owner, card.effect, move.detail, OWNERS_USE)
