"""Sequence A (section 4): a card, a die, its action, and the draw."""

from typing import ClassVar, assert_never

from black_angel.content.faces import Card
from black_angel.content.terms import CARD_COLOURS, COMMAND, DESTROY, DISCOVER, RAVAGER, REPAIR
from black_angel.engine.dice import NO_DIE, colour_of, counts_as, opposite, value_of
from black_angel.engine.moves import (
    ACTION_MOVES,
    ACTIVATIONS,
    CARDS,
    END_TURN,
    IN_LOCKER,
    OWN,
    RAVAGER_KEY,
    SLOTS,
    TAKES,
    TURN_DIE,
    Move,
    add_distinct,
)
from black_angel.engine.player import HALS_ACTIONS, Player
from black_angel.engine.rules.boosts import (
    AFTER_ACTION,
    ANY_ACTION,
    BEFORE_DIE,
    CHOOSING_ACTION,
    add_boosts,
    boost_at,
    restore_colours,
    turn_tile,
    turns_tile,
)
from black_angel.engine.rules.firing import Fire, can_earn_resource
from black_angel.engine.rules.grid import fired_by
from black_angel.engine.rules.hand import draw_for_turn
from black_angel.engine.rules.missions import Command, activate
from black_angel.engine.rules.points import score
from black_angel.engine.rules.ravagers import Destroy, pips_on, suffer_penalty
from black_angel.engine.rules.repair import Repair
from black_angel.engine.rules.supplies import return_die, show_die
from black_angel.engine.rules.technology import Discover
from black_angel.engine.space import NO_HEX
from black_angel.engine.state import Record, State, Step
from black_angel.engine.tuples import put, without


def die_for_sale(state: State, player: Player) -> bool:
    return any(other is not player and len(other.dice) > 0 for other in state.players)


def can_take_die(state: State, player: Player) -> bool:
    return player.has_die() or (player.resources > 0 and die_for_sale(state, player))


def opening_moves(state: State, player: Player) -> list[Move]:
    """Returns the ways to begin Sequence A and be able to finish it."""
    moves: list[Move] = []
    if can_take_die(state, player):
        _add_dice(moves, state, player)
        free = player.free_slots
        for card in player.missions:
            moves.extend(CARDS[card.key][free])
        if player.ravagers:
            moves.extend(CARDS[RAVAGER_KEY][free])
        if player.boosts:
            add_boosts(moves, state, player, BEFORE_DIE)
    elif die_for_sale(state, player):
        moves = _earning_cards(state, player, player.boosts)
        if player.boosts and _earning_cards(state, player, 0):
            add_boosts(moves, state, player, BEFORE_DIE)
    return moves


def open_with(state: State, player: Player, move: Move) -> None:
    if move.kind == "take":
        _take_die(state, player, move)
    elif move.kind == "card":
        _play_card(state, player, move)
    else:
        state.push(PlayCard(player.seat))
        turn_tile(state, player, move, BEFORE_DIE)


def _earning_cards(state: State, player: Player, unturned: int) -> list[Move]:
    """Returns the card plays that can earn a resource, while the `unturned` cells do not fire."""
    moves: list[Move] = []
    for card in player.missions:
        moves.extend(CARDS[card.key][_earning_slots(state, player, card.colour, unturned)])
    if player.ravagers:
        # The card that is played cannot also be paid.
        hand = player.ravagers
        player.ravagers = hand[1:]
        moves.extend(CARDS[RAVAGER_KEY][_earning_slots(state, player, RAVAGER, unturned)])
        player.ravagers = hand
    return moves


def _earning_slots(state: State, player: Player, colour: int, unturned: int) -> int:
    slots = 0
    for slot in range(SLOTS):
        if player.free_slots >> slot & 1:
            cells = fired_by(player, colour, slot) & ~unturned
            if cells and can_earn_resource(state, player, cells):
                slots |= 1 << slot
    return slots


def _add_dice(moves: list[Move], state: State, player: Player) -> None:
    add_distinct(moves, TAKES[OWN], player.dice)
    if player.locker != NO_DIE:
        moves.append(TAKES[IN_LOCKER][player.locker])
    if player.resources:
        for other in state.players:
            if other is not player:
                add_distinct(moves, TAKES[other.holder], other.dice)


def _play_card(state: State, player: Player, move: Move) -> None:
    card: Card
    if move.target == RAVAGER_KEY:
        card = player.ravagers[0]
        player.ravagers = player.ravagers[1:]
    else:
        mission = state.pack.mission(move.target)
        player.missions = without(player.missions, mission)
        card = mission
    slot = move.detail
    player.slots = put(player.slots, slot, card)
    player.free_slots ^= 1 << slot
    if state.log is not None:
        colour = CARD_COLOURS[card.colour]
        state.log.append(
            {
                "kind": "play-card",
                "seat": player.seat,
                "colour": colour,
                "slot": slot,
                "secret": {"card": card.id},
            }
        )
    state.push(TakeDie(player.seat))
    cells = fired_by(player, card.colour, slot) & ~player.boosts
    if cells:
        state.push(Fire(player.seat, cells))


def _take_die(state: State, player: Player, move: Move) -> None:
    die = state.die = move.target
    holder = move.detail
    owner = player if holder >= OWN else state.holding(holder)
    if holder == IN_LOCKER:
        player.locker = NO_DIE
    else:
        owner.dice = without(owner.dice, die)
    if state.log is not None:
        state.log.append(
            {"kind": "take-die", "seat": player.seat, "die": show_die(die), "owner": owner.seat}
        )
    if owner is not player:
        player.resources -= 1
        if owner.is_seat():
            owner.resources += 1
        elif owner.is_hal():
            score(state, owner, state.pack.hal_chart.goods.resources, HALS_ACTIONS)
    state.push(UseDie(player.seat, 1 if owner is player else 0, ANY_ACTION))


def _take_action(state: State, player: Player, action: int) -> None:
    seat = player.seat
    pips = pips_on(state, action, value_of(state.die))
    if state.log is not None:
        state.log.append(
            {
                "kind": "action",
                "seat": seat,
                "die": show_die(state.die),
                "action": action + 1,
                "pips": pips,
            }
        )
    state.push(EndTurn(seat, action, NO_HEX))
    kind = state.pack.actions[action].kind
    if kind == COMMAND:
        state.push(Command(seat, pips))
    elif pips:
        if kind == DISCOVER:
            state.push(Discover(seat, pips))
        elif kind == REPAIR:
            state.push(Repair(seat, pips))
        elif kind == DESTROY:
            state.push(Destroy(seat, pips))
        else:
            assert_never(kind)
    suffer_penalty(state, player, action)


class PlayCard(Step):
    """The step of playing a card, when Sequence A has begun with a tile being turned."""

    __slots__ = ()
    name: ClassVar[str] = "card"

    def moves(self, state: State) -> list[Move]:
        return opening_moves(state, state.players[self.seat])

    def play(self, state: State, move: Move) -> None:
        open_with(state, state.players[self.seat], move)


class TakeDie(Step):
    __slots__ = ()
    name: ClassVar[str] = "take-die"

    def moves(self, state: State) -> list[Move]:
        player = state.players[self.seat]
        moves: list[Move] = []
        _add_dice(moves, state, player)
        if player.boosts:
            add_boosts(moves, state, player, BEFORE_DIE)
        return moves

    def play(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        if move.kind == "take":
            _take_die(state, player, move)
        else:
            state.push(self)
            turn_tile(state, player, move, BEFORE_DIE)


class UseDie(Step):
    """The step of using the die that was taken.

    `turns` is 1 while the die may be turned. A boost may have settled the `action`.
    """

    __slots__ = ("action", "turns")
    name: ClassVar[str] = "use-die"

    def __init__(self, seat: int, turns: int, action: int) -> None:
        self.seat = seat
        self.turns = turns
        self.action = action

    def record(self) -> Record:
        return [self.name, self.seat, self.turns, self.action]

    def moves(self, state: State) -> list[Move]:
        player = state.players[self.seat]
        if self.action == ANY_ACTION:
            colour = counts_as(state.die)
            actions = state.pack.actions_of[colour]
            moves = [ACTION_MOVES[actions[0]], ACTION_MOVES[actions[1]]]
            for placed in state.placed:
                card = placed.card
                if (card.colour == colour and card.activation) and (
                    placed.owner == self.seat or player.fleet >> placed.hex & 1
                ):
                    moves.append(ACTIVATIONS[placed.hex])
        else:
            moves = [ACTION_MOVES[self.action]]
        if self.turns and player.debris:
            moves.append(TURN_DIE)
        if player.boosts:
            add_boosts(moves, state, player, CHOOSING_ACTION, self.action)
        return moves

    def play(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        if move.kind == "action":
            _take_action(state, player, move.target)
        elif move.kind == "activate":
            state.push(EndTurn(self.seat, ANY_ACTION, move.target))
            activate(state, player, move.target, value_of(state.die))
        elif move is TURN_DIE:
            player.debris -= 1
            state.die = opposite(state.die)
            if state.log is not None:
                state.log.append({"kind": "turn-die", "seat": self.seat, "to": show_die(state.die)})
            state.push(UseDie(self.seat, 0, self.action))
        else:
            action = self.action
            if move.kind == "boost" and action == ANY_ACTION:
                action = boost_at(player, move.target).action
            state.push(UseDie(self.seat, self.turns, action))
            turn_tile(state, player, move, CHOOSING_ACTION)


class EndTurn(Step):
    """The die lies on an `action` or on a `hex` until the turn ends."""

    __slots__ = ("action", "hex")
    name: ClassVar[str] = "end-turn"

    def __init__(self, seat: int, action: int, hex: int) -> None:
        self.seat = seat
        self.action = action
        self.hex = hex

    def record(self) -> Record:
        return [self.name, self.seat, self.action, self.hex]

    def moves(self, state: State) -> list[Move]:
        player = state.players[self.seat]
        moves = [END_TURN]
        if player.boosts:
            add_boosts(moves, state, player, AFTER_ACTION)
        return moves

    def play(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        if turns_tile(move):
            state.push(self)
            turn_tile(state, player, move, AFTER_ACTION)
            return
        die = state.die
        state.die = NO_DIE
        return_die(state, die)
        if state.advanced:
            restore_colours(state)
        draw_for_turn(state, player, colour_of(die))
