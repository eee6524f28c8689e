"""A position as the network sees it: small whole numbers, from one seat, just after its turn.

Faces appear only through their effects' worth, so the features suit any pack. Nothing is read
that the seat cannot see.
"""

from typing import Final

from black_angel.bots.evaluation.affordability import affordable, best_die, best_for_sale
from black_angel.bots.evaluation.evaluator import Evaluator
from black_angel.bots.evaluation.horizon import (
    advances_left,
    rounds_to_ravagers,
    rounds_to_spes,
    workers,
)
from black_angel.bots.evaluation.prices import Prices
from black_angel.content.effects import Goods
from black_angel.content.terms import COMMAND, LANES, LOSE_MISSION, RAVAGER
from black_angel.engine.dice import NO_DIE, colour_of, value_of
from black_angel.engine.player import Player
from black_angel.engine.rules.missions import free_sites
from black_angel.engine.rules.ravagers import DAMAGE_SPACES, pips_on
from black_angel.engine.rules.scoring import advanced_payments, count_items, spes_bonus
from black_angel.engine.space import STRIP, size, spread
from black_angel.engine.state import AT_SPES, State

FEATURES: Final = 246
# A row starts with the seat's hand evaluation, in so many parts, each in quarters of a VP.
PARTS: Final = 8
QUARTERS: Final = 4.0
_KINDS_OF_COST: Final = 7


def margin(state: State, seat: int) -> float:
    """Returns the seat's lead over the mean of its rivals."""
    takers = state.turn_takers()
    total = 0
    for other in range(takers):
        total += state.players[other].vp
    own = state.players[seat].vp
    return own - (total - own) / (takers - 1)


def _quarters(worth: float) -> int:
    return int(worth * QUARTERS + 0.5)


def _steps(row: list[int], count: int, most: int) -> None:
    """Appends a 1 or a 0 for whether the count reaches each of 1 to `most`, then its excess."""
    for step in range(most):
        row.append(1 if count > step else 0)
    row.append(count - most)


def describe(prices: Prices, state: State, seat: int) -> bytes:
    evaluator = Evaluator(prices, state, seat)
    player = state.players[seat]
    row = [_quarters(evaluator.hand(state, player))]
    _public(row, evaluator, state, player)
    _own_goods(row, state, player)
    _own_dice(row, state, player)
    _own_missions(row, evaluator, state, player)
    _own_hand(row, prices, state, player)
    _own_board(row, evaluator, state, player)
    _rivals(row, evaluator, state, seat)
    _clock(row, evaluator, state, seat)
    _frigate(row, prices, state, player)
    for index in range(len(row)):
        feature = row[index]
        if feature < 0 or feature > 255:
            row[index] = 0 if feature < 0 else 255
    return bytes(row)


def _public(row: list[int], evaluator: Evaluator, state: State, player: Player) -> None:
    """Appends a player's public features, which are given for the rivals too."""
    row.append(_quarters(evaluator.goods(state, player)))
    row.append(_quarters(evaluator.dice(state, player) + 5.0))
    row.append(_quarters(evaluator.activations(state, player)))
    row.append(_quarters(evaluator.ejections(state, player)))
    row.append(_quarters(evaluator.ships(state, player)))
    row.append(_quarters(evaluator.grid(player)))
    row.append(_quarters(evaluator.advanced(state, player)))
    row.append(min(player.resources, 10))
    row.append(min(player.debris, 10))
    row.append(min(player.ships, 10))
    row.append(player.robots)
    row.append(min(len(player.ravagers), 10))
    row.append(min(player.resources, 1))
    row.append(len(player.missions))
    row.append(workers(player))
    row.append(size(player.fleet))
    row.append(spes_bonus(player))
    pips = 0
    for die in player.dice:
        pips += value_of(die)
    row.append(pips)
    row.append(len(player.dice))
    row.append(0 if player.has_die() else 1)
    row.append(0 if player.locker == NO_DIE else value_of(player.locker) + 1)
    owned = 0
    for placed in state.placed:
        if placed.owner == player.seat:
            owned += 1
    row.append(owned)
    best = 0.0
    for colour in range(3):
        own = best_die(player, colour)
        row.append(own + 1)
        pips = max(own, best_for_sale(state, player, colour))
        best = max(best, _next_activation(evaluator, state, player, colour, pips))
    row.append(_quarters(best))


def _next_activation(
    evaluator: Evaluator, state: State, player: Player, colour: int, pips: int
) -> float:
    """Returns the most that a die could bring on the player's Missions, with the goods at hand."""
    best = 0.0
    for placed in state.placed:
        card = placed.card
        if (card.activation and card.colour == colour) and (
            placed.owner == player.seat or player.fleet >> placed.hex & 1
        ):
            worths = evaluator.prices.of_options(card.effect)
            tiles = evaluator.tiles_to_spare(player)
            for choice in range(len(worths)):
                uses = affordable(player, card.effect.options[choice].cost, tiles)
                best = max(best, min(uses, pips) * worths[choice])
    return best


def _own_goods(row: list[int], state: State, player: Player) -> None:
    _steps(row, min(player.resources, 12), 4)
    _steps(row, min(player.debris, 12), 4)
    _steps(row, min(player.ships, 12), 3)
    _steps(row, player.robots, 4)
    _steps(row, min(len(player.ravagers), 12), 3)
    row.append(min(len(player.ejected_tiles), 8))
    row.append(size(player.cubes))
    row.append(min(player.robot_supply, 4))
    captives = 0
    for stack in state.raiders:
        for raider in stack:
            for captive in raider.captives:
                if captive == player.seat:
                    captives += 1
    row.append(captives)
    _steps(row, workers(player) - 2, 3)
    for robots in player.workstations:
        row.append(min(robots, 1))
        row.append(robots - 1)


def _own_dice(row: list[int], state: State, player: Player) -> None:
    _steps(row, len(player.dice) + (player.locker != NO_DIE), 3)
    for value in range(4):
        count = 0
        for die in player.dice:
            if value_of(die) == value:
                count += 1
        row.append(count)
    for colour in range(3):
        row.append(best_for_sale(state, player, colour))
        row.append(1 if state.die != NO_DIE and colour_of(state.die) == colour else 0)


def _kind_of(cost: Goods | None) -> int:
    if cost is None:
        return 0
    if cost.resources or cost.debris:
        return 1 if cost.resources else 2
    if cost.ships or cost.robots:
        return 3 if cost.ships else 4
    return 5 if cost.ravagers else 6


def _own_missions(row: list[int], evaluator: Evaluator, state: State, player: Player) -> None:
    # By kind of cost, the best activation: for the turns that it lasts, and for the goods at hand.
    lasting = [0] * _KINDS_OF_COST
    stocked = [0] * _KINDS_OF_COST
    owned = [0, 0, 0]
    reachable = 0.0
    visitors = visits = leaving = doomed = 0
    near = spread(spread(player.fleet | 1 << state.space.angel))
    tiles = evaluator.tiles_to_spare(player)
    for placed in state.placed:
        card = placed.card
        mine = placed.owner == player.seat
        aboard = player.fleet >> placed.hex & 1
        ships = 0
        for other in state.players:
            if other is not player:
                ships += other.fleet >> placed.hex & 1
        if mine:
            owned[card.colour] += 1
            visitors += ships if card.activation else 0
            leaving += 1 if placed.hex < LANES else 0
            doomed += 0 if card.activation or placed.hex // LANES < advances_left(state) else 1
        elif aboard:
            visits += 1
        if not card.activation:
            continue
        turns = evaluator.lifetime(state, placed.hex)
        worths = evaluator.prices.of_options(card.effect)
        for choice in range(len(worths)):
            cost = card.effect.options[choice].cost
            now = affordable(player, cost, tiles) * worths[choice] * min(1.0, turns)
            if mine or aboard:
                kind = _kind_of(cost)
                lasting[kind] = max(lasting[kind], _quarters(worths[choice] * turns))
                stocked[kind] = max(stocked[kind], _quarters(now))
            elif ships < 2 and near >> placed.hex & 1:
                reachable = max(reachable, now)
    row.extend(lasting)
    row.extend(stocked)
    row.extend(owned)
    row.extend([_quarters(reachable), visitors, visits, leaving, doomed])
    for colour in range(3):
        pips = best_die(player, colour)
        row.append(_quarters(_next_activation(evaluator, state, player, colour, pips)))
        row.append(_quarters(_next_activation(evaluator, state, player, colour, 3)))
        row.append(player.ejected_of(colour))
    row.append(size(player.fleet & STRIP))
    row.append(size(player.fleet >> state.space.angel // LANES * LANES))
    row.append((player.fleet.bit_length() + LANES - 1) // LANES)


def _own_hand(row: list[int], prices: Prices, state: State, player: Player) -> None:
    _steps(row, len(player.missions), 3)
    launches = player.ships > 0 and player.robots > 1
    starts = player.fleet | (1 << state.space.angel if launches else 0)
    neutralization = 0.0
    for colour in range(3):
        count = 0
        best = 0.0
        for card in player.missions:
            if card.colour == colour:
                count += 1
                best = max(best, prices.of_card(card))
                if not card.activation:
                    neutralization = max(neutralization, prices.of_card(card))
        pips = max(best_die(player, colour), best_for_sale(state, player, colour))
        reach = starts
        for _ in range(pips):
            reach |= spread(reach) & state.space.open
        placeable = count > 0 and player.robots > 0 and reach & free_sites(state, colour) > 0
        row.extend([count, _quarters(best), _quarters(best) if placeable else 0])
    row.append(_quarters(neutralization))


def _own_board(row: list[int], evaluator: Evaluator, state: State, player: Player) -> None:
    layout = evaluator.layout(player)
    row.extend([_quarters(layout.tiles), _quarters(layout.total), _quarters(layout.best)])
    row.extend([layout.sellable, layout.advanced, size(player.boosts), size(player.free_slots)])
    for colour in range(RAVAGER + 1):
        held = colour == RAVAGER and len(player.ravagers) > 0
        for card in player.missions:
            held = held or card.colour == colour
        row.append(_quarters(layout.best_free(colour, player.free_slots)) if held else 0)
    _tiles_offer(row, player)
    paid = room = placed = raised = 0
    for payment in advanced_payments(state, player):
        paid += payment.vp
        room += payment.cap - payment.vp
        if payment.place >= 0:
            placed += 1
            raised += payment.cap
    most = 0
    for colour in range(3):
        if player.places[colour] is None:
            most = max(most, player.ejected_of(colour))
    nearness = evaluator.nearness(player) if layout.advanced else 0.0
    row.extend([paid, room, placed, raised, most, _quarters(4.0 * nearness)])
    row.append(_quarters(nearness * most))


def _tiles_offer(row: list[int], player: Player) -> None:
    robots = resources = ships = debris = vp = 0
    for tile in player.grid:
        if tile is not None:
            for option in tile.effect.options:
                robots += option.goods.robots
                resources += option.goods.resources
                ships += option.goods.ships
                debris += option.goods.debris
                vp += option.vp
    row.extend([robots, resources, ships, debris, vp])


def _rivals(row: list[int], evaluator: Evaluator, state: State, seat: int) -> None:
    """Appends the features of the mean rival, then those of the one who plays next."""
    takers = state.turn_takers()
    first: list[int] = []
    _public(first, evaluator, state, state.players[(seat + 1) % takers])
    total = first.copy()
    for place in range(2, takers):
        other: list[int] = []
        _public(other, evaluator, state, state.players[(seat + place) % takers])
        for index in range(len(other)):
            total[index] += other[index]
    for index in range(len(total)):
        row.append(total[index] * (1 if index < PARTS - 1 else 3) // (takers - 1))
    row.extend(first[-10:])


def _clock(row: list[int], evaluator: Evaluator, state: State, seat: int) -> None:
    for seats in range(1, 5):
        row.append(1 if state.seats == seats else 0)
    row.append(1 if state.advanced else 0)
    row.append(_quarters(evaluator.turns))
    for turns in (1.0, 2.0, 3.0, 5.0, 8.0):
        row.append(_quarters(min(evaluator.turns, turns)))
    row.append(1 if state.turn_limit else 0)
    row.append(1 if state.ending == AT_SPES else 0)
    _steps(row, advances_left(state), 3)
    _steps(row, len(state.ravager_deck) // 2, 3)
    row.append(_quarters(rounds_to_spes(state)))
    row.append(_quarters(rounds_to_ravagers(state)))
    row.append(_quarters(4.0 * evaluator.spes_chance))
    takers = state.turn_takers()
    place = (seat - state.first) % takers
    row.extend([6 * place // (takers - 1), 1 if place == takers - 1 else 0])


def _frigate(row: list[int], prices: Prices, state: State, player: Player) -> None:
    pack = state.pack
    cubes = ravagers = singles = 0
    for colour in range(3):
        actions = pack.actions_of[colour]
        if pack.actions[actions[0]].kind != COMMAND:
            actions = actions[::-1]
        for action in actions:
            stack = state.raiders[action]
            row.append(1 if state.damage[action] == DAMAGE_SPACES else 0)
            row.append(1 if stack and stack[-1].card.penalty >= LOSE_MISSION else 0)
            row.append(pips_on(state, action, max(0, best_die(player, colour))))
            cubes += state.damage[action]
            ravagers += len(stack)
            singles += 1 if len(stack) == 1 else 0
        row.append(state.damaged_dice[colour])
        row.append(min(4, state.dice_supply[colour] - state.damaged_dice[colour]))
        row.append(size(free_sites(state, colour)))
    row.extend([cubes, min(cubes, 3), ravagers, min(ravagers, 3), singles])
    cheap = dear = 0.0
    for space in range(len(state.display)):
        tile = state.display[space]
        if tile is not None and pack.display_prices[space] == 1:
            cheap += prices.of_effect(tile.effect)
        elif tile is not None:
            dear = max(dear, prices.of_effect(tile.effect))
    advanced = 0
    for tile in state.advanced_row:
        if tile.end_scoring is not None:
            advanced = max(
                advanced, tile.end_scoring.rate * count_items(state, player, tile.end_scoring)
            )
    row.extend([_quarters(cheap), _quarters(dear), min(advanced, 10)])
