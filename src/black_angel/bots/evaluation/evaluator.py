"""The hand evaluation: a position's worth to one seat, in VP."""

from black_angel.bots.evaluation.affordability import MOST_USES, affordable, best_die, best_for_sale
from black_angel.bots.evaluation.horizon import (
    advances_a_round,
    advances_left,
    rounds_to_ravagers,
    rounds_to_spes,
    turns_left,
    workers,
)
from black_angel.bots.evaluation.prices import Layout, Prices
from black_angel.content.effects import Effect
from black_angel.content.faces import Mission
from black_angel.content.terms import GRAY, GREEN, LANES, ORANGE, RAVAGER
from black_angel.engine.dice import NO_DIE, value_of
from black_angel.engine.player import Player
from black_angel.engine.rules.grid import LINES
from black_angel.engine.rules.scoring import BASE_CAP, CAP_PER_MISSION, advanced_payments
from black_angel.engine.space import STRIP, size
from black_angel.engine.state import AT_SPES, NOT_ENDING, Placed, State


def _stock(count: int, first: float, more: float) -> float:
    return count * first if count <= 2 else 2 * first + min(count - 2, 5) * more


def can_command(player: Player) -> bool:
    """Returns whether the player has a ship to fly, and then a robot to own a Mission."""
    launches = player.ships > 0 and player.robots > 1
    return player.robots > 0 and (player.fleet > 0 or launches)


class Evaluator:
    """Compares the positions that one turn can lead to.

    The time left is fixed at the start of that turn. Were it not, whatever shortens the game
    would seem to cost the player, though it costs the rivals as much.
    """

    def __init__(self, prices: Prices, root: State, seat: int) -> None:
        self.prices = prices
        self.weights = prices.weights
        self.seat = seat
        self.advances = root.advances
        self.turns = turns_left(root, seat)
        self.usable = self.turns / (self.turns + self.weights.patience)
        self.turns_an_advance = 1.0 / advances_a_round(root)
        self.sure_advances = rounds_to_ravagers(root) / self.turns_an_advance
        self.spes_chance = 1.0 if root.ending == AT_SPES else 0.0
        if root.ending == NOT_ENDING:
            lead = rounds_to_ravagers(root) - rounds_to_spes(root)
            self.spes_chance = min(1.0, max(0.1, 0.65 + 0.15 * lead))
        self._grid = root.players[seat].grid
        self._layout = prices.layout(self._grid)

    def value(self, state: State) -> float:
        player = state.players[self.seat]
        return (
            player.vp
            + self.goods(state, player)
            + self.dice(state, player)
            + self.activations(state, player)
            + self.ejections(state, player)
            + self.ships(state, player)
            + self.hand(state, player)
            + self.grid(player)
            + self.advanced(state, player)
            - self.rivals(state)
        )

    def layout(self, player: Player) -> Layout:
        if player.grid is not self._grid:
            self._grid = player.grid
            self._layout = self.prices.layout(player.grid)
        return self._layout

    def goods(self, state: State, player: Player) -> float:
        weights = self.weights
        stocks = (
            _stock(player.resources, weights.resources, weights.more_resources)
            + _stock(player.debris, weights.debris, weights.more_debris)
            + _stock(player.ships, weights.ships, weights.more_ships)
            + _stock(player.robots, weights.robots, weights.more_robots)
            + _stock(len(player.ravagers), weights.ravagers, weights.more_ravagers)
            + min(len(player.ejected_tiles), 4) * weights.ejected_tiles
            + size(player.cubes) * weights.cubes
        )
        saved = player.resources + player.ships + player.robots
        if self.turns == 0.0:
            return float(saved // 2) if state.ending == AT_SPES else 0.0
        at_spes = self.spes_chance if state.ending == NOT_ENDING else float(state.ending == AT_SPES)
        usable = self.turns / (self.turns + weights.goods_patience)
        return usable * stocks + (1.0 - usable) * at_spes * 0.5 * saved

    def dice(self, state: State, player: Player) -> float:
        weights = self.weights
        count = len(player.dice)
        pips = 0
        for die in player.dice:
            pips += value_of(die)
        locked = 0
        if player.locker != NO_DIE:
            count += 1
            locked = value_of(player.locker)
        worth = 0.0
        if count:
            used = min(1.0, self.turns / count)
            worth = count * weights.die + (pips + locked) * weights.pip
            worth = used * (worth + self._special_pips(state, player))
            worth += min(1.0, self.turns) * (weights.first_die + locked * weights.locked_pip)
            worth += min(1.0, self.turns) * (1.0 - used) * pips * weights.spare_pip
        extra = workers(player) - 3
        rate = (
            min(extra, 1) * weights.fourth_worker + min(max(extra - 1, 0), 2) * weights.more_workers
        )
        for robots in player.workstations:
            if not robots:
                rate -= weights.empty_workstation
        return worth + rate * max(0.0, self.turns - 2.0)

    def _special_pips(self, state: State, player: Player) -> float:
        weights = self.weights
        cubes = ravagers = 0
        green = best_die(player, GREEN)
        for action in range(len(state.damage)):
            cubes += state.damage[action]
            if len(state.raiders[action]) <= green:
                ravagers += len(state.raiders[action])
        return (
            max(0, best_die(player, ORANGE)) * weights.orange_pip * self.usable
            + max(0, min(cubes, best_die(player, GRAY))) * weights.gray_pip
            + max(0, min(ravagers, green)) * weights.green_pip
        )

    def lifetime(self, state: State, hex: int) -> float:
        """Returns how many turns the player has before the hex is ejected, or the game ends."""
        strips = hex // LANES + state.advances - self.advances
        return min(self.turns, (strips + 0.5) * self.turns_an_advance)

    def activations(self, state: State, player: Player) -> float:
        """Returns the worth of the activation Missions that the player can use.

        A turn can use only one, so all but the best of each colour count for less.
        """
        weights = self.weights
        orange = gray = green = every = owned = 0.0
        for placed in state.placed:
            card = placed.card
            mine = placed.owner == player.seat
            if not card.activation or not (mine or player.fleet >> placed.hex & 1):
                continue
            turns = self.lifetime(state, placed.hex)
            worth = self._outlet(state, player, card, turns)
            every += worth
            if card.colour == ORANGE:
                orange = max(orange, worth)
            elif card.colour == GRAY:
                gray = max(gray, worth)
            else:
                green = max(green, worth)
            if mine:
                share = weights.owners_share * turns
                for other in state.players:
                    if other is not player and other.fleet >> placed.hex & 1:
                        share += weights.visitors * min(turns + 0.5, 3.0)
                owned += (
                    share * self.prices.of_effect(card.effect) * (state.seats - 1) / state.seats
                )
        best = orange + gray + green
        return best + (every - best) * weights.other_outlets + owned

    def _outlet(self, state: State, player: Player, card: Mission, turns: float) -> float:
        weights = self.weights
        tiles = self.tiles_to_spare(player)
        lasting = turns / (turns + weights.lifetime)
        own = max(0, best_die(player, card.colour))
        bought = best_for_sale(state, player, card.colour) if own < MOST_USES else 0
        worths = self.prices.of_options(card.effect)
        yields = self.prices.yields(card.effect)
        best = 0.0
        for choice in range(len(worths)):
            uses = affordable(player, card.effect.options[choice].cost, tiles)
            pips = min(uses, own) * weights.matching_die
            pips += max(0, min(uses, bought) - own) * weights.die_for_sale
            soon = lasting * uses * weights.outlet + min(1.0, turns) * pips
            best = max(best, soon * worths[choice] + turns * yields[choice])
        return best

    def tiles_to_spare(self, player: Player) -> int:
        """Returns how many tiles the player can pay with. The last few are kept until the end."""
        kept = min(3, int(self.turns))
        return len(player.ejected_tiles) + max(0, self.layout(player).sellable - kept)

    def ejection_chance(self, state: State, hex: int) -> float:
        strip = hex // LANES
        if strip >= advances_left(state):
            return 0.0
        late = strip + 1 + state.advances - self.advances - self.sure_advances
        return 1.0 if late <= -1.0 else 1.0 / (1.0 + (late + 1.0) * self.weights.early_end)

    def ejections(self, state: State, player: Player) -> float:
        worth = 0.0
        for placed in state.placed:
            card = placed.card
            if card.activation:
                continue
            reward = 0.0
            if placed.owner == player.seat:
                reward = self._payout(state, player, placed, card.effect)
            if card.visitor is not None and player.fleet >> placed.hex & 1:
                reward += self._payout(state, player, placed, card.visitor)
            if reward:
                worth += reward * self.ejection_chance(state, placed.hex)
        return worth * self.weights.ejection

    def _payout(self, state: State, player: Player, ejected: Placed, effect: Effect) -> float:
        """Returns the worth of an ejection's reward, allowing for the Missions it will count."""
        option = effect.options[0]
        worth = self.prices.of_effect(effect)
        if not option.per_space and not option.per_ejected:
            return worth
        weights = self.weights
        strip = ejected.hex // LANES
        unseen = weights.mission_growth * strip - weights.counted_missions
        for colour in range(len(option.per_space)):
            worth += option.per_space[colour] * unseen
        for colour in range(len(option.per_ejected)):
            worth += option.per_ejected[colour] * (unseen + player.ejected_of(colour))
        for placed in state.placed:
            mine = placed.owner == player.seat
            if placed.hex // LANES <= strip:
                if mine and option.per_ejected:
                    worth += option.per_ejected[placed.card.colour]
            elif option.per_space and (mine or player.fleet >> placed.hex & 1):
                worth += option.per_space[placed.card.colour]
        return worth

    def ships(self, state: State, player: Player) -> float:
        """Returns the worth of the player's ships in space.

        Each saves launching one, and the further forward it is, the longer it lasts.
        """
        worth = 0.0
        share = self.weights.flying_ship
        for strip in range(len(state.space.faces) - 1, -1, -1):
            for _ in range(size(player.fleet >> strip * LANES & STRIP)):
                turns = self.lifetime(state, strip * LANES)
                worth += share * turns / (turns + self.weights.patience)
                share *= 0.6
        return worth * 2.0

    def hand(self, state: State, player: Player) -> float:
        weights = self.weights
        layout = self.layout(player)
        count = len(player.missions)
        worth = min(count, 3) * weights.card + min(max(count - 3, 0), 2) * weights.more_cards
        commands = can_command(player)
        ready = 0.0
        line = 0.0
        for colour in range(3):
            best = 0.0
            for card in player.missions:
                if card.colour == colour:
                    best = max(best, self.prices.of_card(card))
            if best:
                worth += best * weights.card_quality
                line = max(line, layout.best_free(colour, player.free_slots))
                if commands and best_die(player, colour) > 0:
                    ready = weights.ready_to_place
        line *= weights.free_line
        if player.ravagers:
            line = max(line, layout.best_free(RAVAGER, player.free_slots) * weights.ravager_line)
        return self.usable * (worth + ready) + min(1.0, self.turns) * line

    def grid(self, player: Player) -> float:
        weights = self.weights
        layout = self.layout(player)
        rate = (
            layout.tiles * weights.tile
            + layout.total * weights.lines
            + layout.best * weights.best_line
        )
        return rate * self.turns + self.usable * size(player.boosts) * weights.boost

    def advanced(self, state: State, player: Player) -> float:
        weights = self.weights
        places = player.places
        worth = self.usable * len(player.ejected_missions) * weights.ejected_mission
        if not self.layout(player).advanced and places == (None, None, None):
            return worth
        usable = self.turns / (self.turns + weights.advanced_patience)
        now = 1.0 - usable * (1.0 - weights.advanced_now)
        for payment in advanced_payments(state, player):
            room = float(payment.cap - payment.vp)
            if payment.place >= 0:
                room += CAP_PER_MISSION * self.caps_to_come(state, player, payment.place)
            worth += now * payment.vp + usable * room * weights.advanced_room
        rise = 0.0
        for colour in range(3):
            if places[colour] is None:
                missions = player.ejected_of(colour) + self.caps_to_come(state, player, colour)
                rise = max(rise, min(CAP_PER_MISSION * missions, 2.0 * BASE_CAP))
        return worth + usable * rise * weights.advanced_prospect * self.nearness(player)

    def caps_to_come(self, state: State, player: Player, colour: int) -> float:
        missions = 0.0
        for placed in state.placed:
            if placed.owner == player.seat and placed.card.colour == colour:
                missions += self.ejection_chance(state, placed.hex)
        return (missions + 0.1 * self.turns) * self.weights.future_cap

    def nearness(self, player: Player) -> float:
        """Returns how close the grid's advanced tiles are to being ejected, summed."""
        total = 0.0
        for cell in range(len(player.grid)):
            tile = player.grid[cell]
            if tile is not None and tile.end_scoring is not None:
                pushes = min(_pushes(player, cell, cell // 3), _pushes(player, cell, 3 + cell % 3))
                total += self.weights.advanced_distance ** (pushes - 1)
        return total

    def rivals(self, state: State) -> float:
        weights = self.weights
        total = 0.0
        takers = state.turn_takers()
        for seat in range(takers):
            if seat != self.seat:
                rival = state.players[seat]
                goods = min(rival.resources, 4) * weights.rival_resources
                for die in rival.dice:
                    goods += weights.rival_dice + value_of(die) * weights.rival_pips
                total += rival.vp * weights.rival_vp + min(1.0, self.turns + 0.5) * goods
        return total / (takers - 1)


def _pushes(player: Player, cell: int, slot: int) -> int:
    """Returns how many tiles must be slid in at a slot to eject the tile in this cell."""
    pushes = 0
    passed = False
    for other in LINES[slot]:
        passed = passed or other == cell
        if passed or player.grid[other] is None:
            pushes += 1
    return pushes
