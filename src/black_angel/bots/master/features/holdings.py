"""What a player has in space, and what their ships can reach."""

from typing import Final

from black_angel.bots.master.features.clock import Clock
from black_angel.bots.master.features.readings import KINDS, Reading, Trade
from black_angel.bots.master.features.writing import (
    COUNTED,
    FLAG,
    QUARTERS,
    TO_3,
    TO_4,
    put,
    put_all,
)
from black_angel.content.terms import LANES
from black_angel.engine.player import Player
from black_angel.engine.space import MAX_STRIPS, STRIP, size, spread
from black_angel.engine.state import Placed, State

# Further than any die can fly a ship.
OUT_OF_REACH: Final = 4


class Outlet:
    """One option of an activation Mission, for so many quarters of a turn."""

    __slots__ = ("colour", "lifetime", "trade")

    def __init__(self, trade: Trade, colour: int, lifetime: int) -> None:
        self.trade = trade
        self.colour = colour
        self.lifetime = lifetime


class Holdings:
    """The player can use the `outlets`, and could fly to those `nearby`.

    By colour: `in_space` counts the Missions owned or visited, `coming` those owned that will be
    ejected, in sixteenths, and `flown` and `launched` the distance to a free site.
    """

    __slots__ = (
        "clock", "coming", "ejected", "fleet", "flown", "in_space", "launched", "nearby", "others",
        "outlets", "owned", "piece", "placed", "space",
    )  # fmt: skip

    def __init__(self, readings: list[Reading], state: State, player: Player, clock: Clock) -> None:
        self.clock = clock
        self.space = state.space
        self.placed = state.placed
        self.fleet = player.fleet
        self.others = others_ships(state, player)
        self.outlets: list[Outlet] = []
        self.nearby: list[Outlet] = []
        self.in_space = [0, 0, 0]
        self.coming = [0, 0, 0]
        self.ejected = [0, 0, 0]
        self.owned = 0
        self.flown = [OUT_OF_REACH, OUT_OF_REACH, OUT_OF_REACH]
        self.launched = [OUT_OF_REACH, OUT_OF_REACH, OUT_OF_REACH]
        for card in player.ejected_missions:
            self.ejected[card.colour] += 1
        pieces: list[bytes] = []
        near = self._put_reach(pieces, state)
        self._put_missions(pieces, readings, player.seat, near)
        self._put_ejections(pieces, readings, player.seat)
        for colour in range(3):
            TO_4.put(pieces, self.ejected[colour])
            put(pieces, self.in_space[colour] * COUNTED)
            put(pieces, self.coming[colour])
        self.piece = b"".join(pieces)

    def _put_reach(self, pieces: list[bytes], state: State) -> int:
        """Writes where the ships are. Returns the hexes that a ship could reach with a 2."""
        space = state.space
        flown = self.fleet
        launched = 1 << space.angel
        near = 0
        for distance in range(OUT_OF_REACH):
            for colour in range(3):
                sites = space.sites[colour] & ~state.occupied
                if flown & sites and self.flown[colour] > distance:
                    self.flown[colour] = distance
                if launched & sites and self.launched[colour] > distance:
                    self.launched[colour] = distance
            if distance == 2:
                near = flown | launched
            flown |= spread(flown) & space.open
            launched |= spread(launched) & space.open
        for colour in range(3):
            TO_3.put(pieces, OUT_OF_REACH - self.flown[colour])
        TO_3.put(pieces, size(self.fleet))
        for strip in range(MAX_STRIPS):
            put(pieces, size(self.fleet >> strip * LANES & STRIP) * FLAG)
        return near

    def _put_missions(
        self, pieces: list[bytes], readings: list[Reading], seat: int, near: int
    ) -> None:
        clock = self.clock
        lasting = [0] * KINDS
        by_colour = [0, 0, 0]
        visited = exposed = visits = 0
        for placed in self.placed:
            card = placed.card
            strip = placed.hex // LANES
            mine = placed.owner == seat
            usable = mine or self.fleet >> placed.hex & 1 == 1
            if usable:
                self.in_space[card.colour] += 1
            if mine:
                self.owned += 1
                self.coming[card.colour] += clock.chance_of(strip)
            if not card.activation or not (usable or near >> placed.hex & 1):
                continue
            reading = readings[card.effect.number]
            lifetime = clock.lifetime(seat, strip)
            for trade in reading.trades:
                outlet = Outlet(trade, card.colour, lifetime)
                if usable:
                    self.outlets.append(outlet)
                    worth = trade.net * min(lifetime, 40) // 8
                    lasting[trade.kind] = max(lasting[trade.kind], worth)
                    by_colour[card.colour] = max(by_colour[card.colour], worth)
                else:
                    self.nearby.append(outlet)
            share = reading.worth * min(lifetime + 2, 24) // 8
            if not mine:
                visits += share if usable else 0
            elif self.others >> placed.hex & 1:
                visited += share
            else:
                exposed += share
        put_all(pieces, lasting)
        put_all(pieces, by_colour)
        put(pieces, visited)
        put(pieces, exposed // 2)
        put(pieces, visits)
        put(pieces, self.owned * COUNTED)

    def _put_ejections(self, pieces: list[bytes], readings: list[Reading], seat: int) -> None:
        """Writes what neutralization Missions will pay, and what more Missions would add."""
        expected = soon = unsure = leaving = 0
        rates = [0, 0, 0, 0, 0, 0]
        for placed in self.placed:
            card = placed.card
            mine = placed.owner == seat
            strip = placed.hex // LANES
            if mine and strip == 0:
                leaving += 1
            if card.activation:
                continue
            chance = self.clock.chance_of(strip)
            worth = 0
            if mine and chance:
                trade = readings[card.effect.number].best
                worth = self._payout(trade, placed, seat)
                growth = chance * min(self.clock.lifetime(seat, strip), 32) // 48
                for colour in range(len(trade.per_space)):
                    rates[colour] += trade.per_space[colour] * growth
                for colour in range(len(trade.per_ejected)):
                    rates[3 + colour] += trade.per_ejected[colour] * growth
            if card.visitor is not None and chance and self.fleet >> placed.hex & 1:
                worth += self._payout(readings[card.visitor.number].best, placed, seat)
            expected += worth * chance // FLAG
            unsure += worth * (FLAG - chance) // FLAG
            soon += worth if strip == 0 else 0
        put(pieces, expected)
        put(pieces, unsure)
        put(pieces, soon)
        put(pieces, leaving * COUNTED)
        put_all(pieces, rates)

    def _payout(self, trade: Trade, ejected: Placed, seat: int) -> int:
        if not trade.per_space and not trade.per_ejected:
            return trade.flat
        vp = 0
        for colour in range(len(trade.per_ejected)):
            vp += trade.per_ejected[colour] * self.ejected[colour]
        for placed in self.placed:
            mine = placed.owner == seat
            if placed.hex // LANES <= ejected.hex // LANES:
                if mine and trade.per_ejected:
                    vp += trade.per_ejected[placed.card.colour]
            elif trade.per_space and (mine or self.fleet >> placed.hex & 1):
                vp += trade.per_space[placed.card.colour]
        return trade.flat + vp * QUARTERS


def others_ships(state: State, player: Player) -> int:
    hexes = 0
    for other in state.players:
        if other is not player:
            hexes |= other.fleet
    return hexes
