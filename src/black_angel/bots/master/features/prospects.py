"""What a player could do in the next turn, with the dice, goods, cards and ships at hand."""

from typing import Final

from black_angel.bots.master.features.holdings import OUT_OF_REACH, Holdings
from black_angel.bots.master.features.readings import (
    DEBRIS,
    FREE,
    KINDS,
    RESOURCES,
    ROBOTS,
    SHIPS,
    Reading,
    Trade,
    actions_by_colour,
)
from black_angel.bots.master.features.writing import (
    COUNTED,
    FLAG,
    QUARTERS,
    TO_3,
    TO_4,
    Ladder,
    flag,
    put,
    put_all,
)
from black_angel.content.faces import Mission
from black_angel.content.pack import Pack
from black_angel.content.terms import ACTIONS, GRAY, LOSE_MISSION, ORANGE
from black_angel.engine.dice import NO_DIE
from black_angel.engine.player import Player
from black_angel.engine.rules.ravagers import DAMAGE_SPACES
from black_angel.engine.state import State

_MOST_USES: Final = 3
_DICE: Final = Ladder(1, 2, 3, 4, 5)


class Prospects:
    """Writes the features that join a player's dice and goods to their Missions.

    By kind, `stock` has the goods in storage, and `ready` those with what a card could fire. By
    colour, `own` has the best die held or -1, and `pips` the best that could be turned or bought.
    """

    def __init__(self, pack: Pack, readings: list[Reading]) -> None:
        self.actions = actions_by_colour(pack)
        self.readings = readings
        self.stock = [0] * KINDS
        self.ready = [0] * KINDS
        self.own = [0, 0, 0]
        self.pips = [0, 0, 0]
        # What `own` and `pips` were last read from.
        self._dice: list[tuple[int, ...]] = []
        self._dice_key = 0
        self._dice_piece = b""
        self._for_sale = [0, 0, 0]
        self._values = [0, 0, 0, 0]
        self._stocked = [0] * KINDS
        self._activations = [0, 0, 0]
        self._with_own = [0, 0, 0]
        self._cards = [0, 0, 0]

    def take_stock(self, player: Player, tiles: int, extra: list[int]) -> None:
        stock = self.stock
        stock[FREE] = 2 * _MOST_USES
        stock[1] = player.resources
        stock[2] = player.debris
        stock[3] = player.ships
        stock[4] = player.robots
        stock[5] = len(player.ravagers)
        stock[6] = tiles
        for kind in range(KINDS):
            self.ready[kind] = stock[kind] + (extra[kind] if kind <= ROBOTS else 0)

    def put_dice(self, pieces: list[bytes], state: State, player: Player) -> None:
        same = len(self._dice) == len(state.players)
        for index in range(len(self._dice) if same else 0):
            same = same and self._dice[index] is state.players[index].dice
        buys = self.ready[RESOURCES] > 0 or not player.is_seat()
        key = (
            (player.locker * 8 + player.seat) * 4 + (2 if buys else 0) + min(self.ready[DEBRIS], 1)
        )
        if not same or key != self._dice_key:
            self._dice = [other.dice for other in state.players]
            self._dice_key = key
            self._dice_piece = self._read_dice(state, player, buys)
        pieces.append(self._dice_piece)

    def _read_dice(self, state: State, player: Player, buys: bool) -> bytes:
        pieces: list[bytes] = []
        own, pips, for_sale, values = self.own, self.pips, self._for_sale, self._values
        for colour in range(3):
            own[colour] = pips[colour] = for_sale[colour] = -1
        for value in range(4):
            values[value] = 0
        for other in state.players:
            if other is not player:
                for die in other.dice:
                    for_sale[die >> 2 & 3] = max(for_sale[die >> 2 & 3], die & 3)
        for die in player.dice:
            values[die & 3] += FLAG
            self._hold(die)
        put_all(pieces, values)
        locked = player.locker != NO_DIE
        if locked:
            self._hold(player.locker)
        _DICE.put(pieces, len(player.dice) + (1 if locked else 0))
        TO_4.put(pieces, (player.locker & 3) + 1 if locked else 0)
        for colour in range(3):
            if buys:
                pips[colour] = max(pips[colour], for_sale[colour])
            TO_4.put(pieces, own[colour] + 1)
            put(pieces, (for_sale[colour] + 1) * COUNTED)
            TO_3.put(pieces, pips[colour])
        return b"".join(pieces)

    def _hold(self, die: int) -> None:
        colour = die >> 2 & 3
        value = die & 3
        self.own[colour] = max(self.own[colour], value)
        self.pips[colour] = max(self.pips[colour], value | 2 if self.ready[DEBRIS] else value)

    def put_activations(self, pieces: list[bytes], holdings: Holdings) -> None:
        stocked, activations, with_own = self._stocked, self._activations, self._with_own
        for kind in range(KINDS):
            stocked[kind] = 0
        for colour in range(3):
            activations[colour] = with_own[colour] = 0
        at_best = 0
        for outlet in holdings.outlets:
            trade = outlet.trade
            colour = outlet.colour
            uses = min(self.stock[trade.kind] // trade.amount, 6, outlet.lifetime * 3 // 4)
            stocked[trade.kind] = max(stocked[trade.kind], uses * trade.net // 2)
            if outlet.lifetime:
                uses = min(self.ready[trade.kind] // trade.amount, _MOST_USES)
                at_best = max(at_best, uses * trade.net)
                worth = min(uses, self.pips[colour]) * trade.net
                activations[colour] = max(activations[colour], worth)
                with_own[colour] = max(with_own[colour], min(uses, self.own[colour]) * trade.net)
        nearby = 0
        for outlet in holdings.nearby:
            if outlet.lifetime > QUARTERS:
                nearby = max(nearby, self._uses(outlet.trade) * outlet.trade.net)
        put_all(pieces, stocked)
        put_all(pieces, activations)
        put_all(pieces, with_own)
        put(pieces, at_best)
        put(pieces, nearby)

    def _uses(self, trade: Trade) -> int:
        return min(self.ready[trade.kind] // trade.amount, _MOST_USES)

    def _card(self, card: Mission, holdings: Holdings, turns: int, ejection: int) -> int:
        """Returns the rough worth of placing the card."""
        worth = self.readings[card.reward.number].worth
        reading = self.readings[card.effect.number]
        if card.activation:
            best = 0
            for trade in reading.trades:
                best = max(best, (self._uses(trade) + 1) * trade.net)
            return worth + best * min(max(0, turns - QUARTERS), 16) // 32
        later = reading.best.payout(holdings.in_space, holdings.ejected)
        if card.visitor is not None:
            later += self.readings[card.visitor.number].worth
        return worth + later * ejection // FLAG

    def put_actions(
        self, pieces: list[bytes], state: State, player: Player, holdings: Holdings, turns: int
    ) -> None:
        cards = self._cards
        for colour in range(3):
            cards[colour] = 0
        ejection = holdings.clock.chance_of(1)
        top = runner_up = 0
        for card in player.missions:
            worth = self._card(card, holdings, turns, ejection)
            cards[card.colour] = max(cards[card.colour], worth)
            runner_up = max(runner_up, min(top, worth))
            top = max(top, worth)
        put(pieces, top)
        put(pieces, runner_up)
        launches = self.ready[SHIPS] > 0 and self.ready[ROBOTS] > 1
        flag(pieces, launches)
        first = second = total = 0
        for colour in range(3):
            command, special = self.actions[colour], self.actions[3 + colour]
            distance = holdings.flown[colour] if self.ready[ROBOTS] else OUT_OF_REACH
            if launches:
                distance = min(distance, holdings.launched[colour])
            placement = (
                cards[colour] if distance <= _pips_on(state, command, self.pips[colour]) else 0
            )
            put(pieces, cards[colour])
            put(pieces, placement)
            flag(pieces, placement > 0 and distance <= _pips_on(state, command, self.own[colour]))
            flag(pieces, placement > 0 and _is_costly(state, command))
            pips = _special_pips(state, colour, _pips_on(state, special, self.pips[colour]))
            put(pieces, pips * COUNTED)
            flag(pieces, pips > 0 and _is_costly(state, special))
            best = max(placement, self._activations[colour])
            second = max(second, min(first, best))
            first = max(first, best)
            total += best if self.own[colour] >= 0 else 0
        put(pieces, first)
        put(pieces, second)
        put(pieces, total // 2)


def _pips_on(state: State, action: int, value: int) -> int:
    return value - 1 if value > 0 and state.damage[action] == DAMAGE_SPACES else value


def _is_costly(state: State, action: int) -> bool:
    """Returns whether the action's penalty would take a card or a robot."""
    stack = state.raiders[action]
    return len(stack) > 0 and stack[-1].card.penalty >= LOSE_MISSION


def _special_pips(state: State, colour: int, pips: int) -> int:
    """Returns how many of the pips the colour's special action has a use for."""
    if pips > 0 and colour != ORANGE:
        found = 0
        for action in range(ACTIONS):
            if colour == GRAY:
                found += state.damage[action]
            elif len(state.raiders[action]) <= pips:
                found += len(state.raiders[action])
        return min(pips, found)
    return pips
