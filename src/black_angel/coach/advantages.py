"""What one position has over another, for one seat, in facts that no secret can change."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from black_angel.bots.evaluation.horizon import advances_left
from black_angel.coach.sentence import amounts
from black_angel.content.messages import Message, msg, seat_msg
from black_angel.content.nouns import Countable, amount, mission_name
from black_angel.content.terms import LANES
from black_angel.engine.dice import colour_of, value_of
from black_angel.engine.player import Player
from black_angel.engine.rules.scoring import score_if_ended
from black_angel.engine.rules.supplies import show_die
from black_angel.engine.space import STRIP, size
from black_angel.engine.state import AT_SPES, NOT_ENDING, Placed, State
from black_angel.present.nouns import rolled_die


class Advantage(NamedTuple):
    """A complete clause, and its rough worth in VP, which only decides which are told."""

    weight: float
    clause: Message


def in_points(this: State, other: State, seat: int) -> Iterator[Advantage]:
    mine, others = this.players[seat], other.players[seat]
    if (now := mine.vp - others.vp) > 0:
        yield Advantage(now + 2, msg("advantage-vp", vp=amount("vp", now)))
    if (later := score_if_ended(this, mine) - score_if_ended(other, others) - now) > 0:
        yield Advantage(later * 0.7, msg("advantage-vp-at-end", vp=amount("vp", later)))
    if this.seats == 1 and (spared := other.players[1].vp - this.players[1].vp) > 0:
        yield Advantage(spared, msg("advantage-hal", hal=seat_msg(1), vp=amount("vp", spared)))


def in_missions(this: State, other: State, seat: int, knows_dice: bool) -> Iterator[Advantage]:
    elsewhere = [placed.card for placed in _missions(other, seat)]
    dice = [die for die in this.players[seat].held_dice() if knows_dice and value_of(die)]
    usable, paying = [], []
    for placed in _missions(this, seat):
        card, name = placed.card, mission_name(this.pack, placed.card)
        if card in elsewhere:
            continue
        if not card.activation:
            # What the other line has ejected has paid there already.
            if other.advances - this.advances <= placed.hex // LANES < advances_left(this):
                paying.append(name)
        elif fitting := [die for die in dice if colour_of(die) == card.colour]:
            die = rolled_die(show_die(max(fitting, key=value_of)))
            yield Advantage(5, msg("advantage-in-reach", mission=name, die=die))
        else:
            usable.append(name)
    if usable:
        yield Advantage(3, msg("advantage-in-later-reach", missions=usable, n=len(usable)))
    if paying:
        yield Advantage(3, msg("advantage-will-pay", missions=paying, n=len(paying)))


def in_ships(this: State, other: State, seat: int) -> Iterator[Advantage]:
    if (saved := _doomed(other, seat) - _doomed(this, seat)) > 0 and (
        this.advances == other.advances
    ):
        yield Advantage(2 * saved, msg("advantage-ships-saved", ships=amount("ship", saved)))
    elif (more := size(this.players[seat].fleet) - size(other.players[seat].fleet)) > 0:
        yield Advantage(1.5 * more, msg("advantage-ships", ships=amount("ship", more)))


def in_time(this: State, other: State) -> Iterator[Advantage]:
    if other.ending == AT_SPES and this.ending == NOT_ENDING:
        yield Advantage(6, msg("advantage-no-end"))
    elif this.ending == AT_SPES and other.ending == NOT_ENDING:
        yield Advantage(6, msg("advantage-end"))


def on_the_board(this: Player, other: Player) -> Iterator[Advantage]:
    if more := _goods(this) - _goods(other):
        yield Advantage(0.9 * more.total(), msg("advantage-goods", goods=amounts(more)))
    if (tiles := _firing(this) - _firing(other)) > 0:
        yield Advantage(2.5 * tiles, msg("advantage-tiles", n=tiles))
    if (robots := sum(this.workstations) - sum(other.workstations)) > 0:
        yield Advantage(2 * robots, msg("advantage-robots", robots=amount("robot", robots)))


def in_dice(this: State, other: State, seat: int) -> Iterator[Advantage]:
    """Neither may have rolled."""
    for player, others in zip(this.players, other.players, strict=True):
        ours, theirs = Counter(player.held_dice()), Counter(others.held_dice())
        for die in ours - theirs if player.seat == seat else theirs - ours:
            shown = rolled_die(show_die(die))
            if player.seat == seat and value_of(die):
                yield Advantage(value_of(die), msg("advantage-die-kept", die=shown))
            elif player.seat < this.turn_takers() and value_of(die) > 1:
                rival = seat_msg(player.seat)
                yield Advantage(1.5, msg("advantage-die-taken", die=shown, rival=rival))


def of_rolling(rolled: Player, before: Player) -> Iterator[Advantage]:
    if dice := len(rolled.dice):
        yield Advantage(2 * dice, msg("advantage-new-dice", n=dice))
    if slots := size(rolled.free_slots) - size(before.free_slots):
        yield Advantage(slots, msg("advantage-slots", n=slots))


def _missions(state: State, seat: int) -> list[Placed]:
    """Those that the seat can use, or that will pay it."""
    fleet = state.players[seat].fleet
    return [
        placed
        for placed in state.placed
        if placed.owner == seat
        or (fleet >> placed.hex & 1 and (placed.card.activation or placed.card.visitor))
    ]


def _doomed(state: State, seat: int) -> int:
    return size(state.players[seat].fleet & STRIP) if state.ending == NOT_ENDING else 0


def _firing(player: Player) -> int:
    return sum(tile is not None and tile.end_scoring is None for tile in player.grid)


def _goods(player: Player) -> Counter[Countable]:
    goods: dict[Countable, int] = {
        "resource": player.resources,
        "debris": player.debris,
        "ship": player.ships,
        "robot": player.robots,
        "ravager-card": len(player.ravagers),
    }
    return Counter(goods)
