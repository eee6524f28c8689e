"""Turning tiles over in the advanced variant (rule 12.2)."""

from typing import ClassVar, Final, assert_never

from black_angel.content.faces import Boost
from black_angel.content.terms import (
    ACTION_BOOST,
    ACTION_BOOST_VP,
    BOOST_KINDS,
    LOCK_BOOST,
    RECOLOUR_BOOST,
    SET_BOOST,
)
from black_angel.engine.dice import (
    NO_DIE,
    colour_of,
    counts_as,
    recoloured,
    restored,
    set_to_three,
    value_of,
    with_die,
)
from black_angel.engine.moves import BOOSTS, FLIPS, IN_LOCKER, OWN, PICKS, RECOLOURS, TAKEN, Move
from black_angel.engine.player import BOOSTING, Player
from black_angel.engine.rules.points import score
from black_angel.engine.rules.supplies import show_die
from black_angel.engine.space import members
from black_angel.engine.state import Record, State, Step
from black_angel.engine.tuples import without

ANY_ACTION: Final = -1

# The moments at which a tile can be turned, by the boosts that can do something then.
BEFORE_DIE: Final = 0
CHOOSING_ACTION: Final = 1
AFTER_ACTION: Final = 2
LOCKING: Final = 3


def boost_at(player: Player, cell: int) -> Boost:
    tile = player.grid[cell]
    assert tile is not None
    assert tile.boost is not None
    return tile.boost


def turns_tile(move: Move) -> bool:
    return move.kind == "flip" or move.kind == "boost"


def add_boosts(
    moves: list[Move], state: State, player: Player, moment: int, action: int = ANY_ACTION
) -> None:
    """Adds the ways to turn each tile. `action` is one that an earlier boost has settled on."""
    for cell in members(player.boosts):
        boost = boost_at(player, cell)
        if boost.kind == ACTION_BOOST:
            usable = (
                moment == CHOOSING_ACTION
                and boost.colour == counts_as(state.die)
                and (action == ANY_ACTION or action == boost.action)
            )
        elif boost.kind == RECOLOUR_BOOST and action != ANY_ACTION:
            usable = False
        else:
            usable = len(_targets(state, player, boost.kind, boost.colour, moment)) > 0
        if usable:
            moves.append(BOOSTS[cell])
        moves.append(FLIPS[cell])


def turn_tile(state: State, player: Player, move: Move, moment: int) -> None:
    boost = boost_at(player, move.target)
    player.boosts ^= 1 << move.target
    if state.log is not None:
        early = moment == BEFORE_DIE
        used = BOOST_KINDS[boost.kind] if move.kind == "boost" else None
        state.log.append(
            {
                "kind": "turn-tile",
                "seat": player.seat,
                "cell": move.target,
                "boost": used,
                "before_die": early,
            }
        )
    if move.kind == "flip":
        return
    if boost.kind == ACTION_BOOST:
        score(state, player, ACTION_BOOST_VP, BOOSTING)
    elif boost.kind in (SET_BOOST, RECOLOUR_BOOST, LOCK_BOOST):
        state.push(PickDie(player.seat, boost.kind, boost.colour, moment))
    else:
        assert_never(boost.kind)


def restore_colours(state: State) -> None:
    """Gives recoloured dice their own colours back, as the change lasts for one turn."""
    for player in state.players:
        if any(die != restored(die) for die in player.dice):
            player.dice = tuple(sorted([restored(die) for die in player.dice]))
        if player.locker != NO_DIE:
            player.locker = restored(player.locker)


def lock_die(state: State, player: Player, die: int, paid: bool) -> None:
    player.dice = without(player.dice, die)
    player.locker = die
    if state.log is not None:
        state.log.append({"kind": "lock", "seat": player.seat, "die": show_die(die), "paid": paid})


def _targets(state: State, player: Player, kind: int, colour: int, moment: int) -> list[Move]:
    """Returns the dice that a boost could change to some purpose."""
    picks = []
    if kind == LOCK_BOOST:
        if moment == LOCKING and player.locker == NO_DIE:
            picks = [PICKS[OWN][die] for die in player.dice]
    else:
        if moment == CHOOSING_ACTION:
            picks.append(PICKS[TAKEN][state.die])
        if kind == SET_BOOST or moment == BEFORE_DIE:
            if player.locker != NO_DIE:
                picks.append(PICKS[IN_LOCKER][player.locker])
            for other in state.players:
                by_die = PICKS[OWN if other is player else other.holder]
                for die in other.dice:
                    picks.append(by_die[die])
    targets: list[Move] = []
    for pick in picks:
        die = pick.target
        changes = kind != SET_BOOST or value_of(die) < 3
        if colour_of(die) == colour and changes and pick not in targets:
            targets.append(pick)
    return targets


def _change_die(state: State, player: Player, holder: int, die: int, changed: int) -> None:
    owner = player if holder >= OWN else state.holding(holder)
    if holder == TAKEN:
        state.die = changed
    elif holder == IN_LOCKER:
        player.locker = changed
    else:
        owner.dice = with_die(without(owner.dice, die), changed)
    if state.log is not None:
        before, after = show_die(die), show_die(changed)
        state.log.append(
            {
                "kind": "change-die",
                "seat": player.seat,
                "owner": owner.seat,
                "die": before,
                "to": after,
            }
        )


class PickDie(Step):
    __slots__ = ("boost", "colour", "moment")
    name: ClassVar[str] = "pick-die"

    def __init__(self, seat: int, boost: int, colour: int, moment: int) -> None:
        self.seat = seat
        self.boost = boost
        self.colour = colour
        self.moment = moment

    def record(self) -> Record:
        return [self.name, self.seat, self.boost, self.colour, self.moment]

    def moves(self, state: State) -> list[Move]:
        return _targets(state, state.players[self.seat], self.boost, self.colour, self.moment)

    def play(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        if self.boost == SET_BOOST:
            _change_die(state, player, move.detail, move.target, set_to_three(move.target))
        elif self.boost == RECOLOUR_BOOST:
            state.push(Recolour(self.seat, move.detail, move.target))
        else:
            lock_die(state, player, move.target, False)


class Recolour(Step):
    __slots__ = ("die", "holder")
    name: ClassVar[str] = "recolour"

    def __init__(self, seat: int, holder: int, die: int) -> None:
        self.seat = seat
        self.holder = holder
        self.die = die

    def record(self) -> Record:
        return [self.name, self.seat, self.holder, self.die]

    def moves(self, state: State) -> list[Move]:
        return [move for move in RECOLOURS if move.target != counts_as(self.die)]

    def play(self, state: State, move: Move) -> None:
        changed = recoloured(self.die, move.target)
        _change_die(state, state.players[self.seat], self.holder, self.die, changed)
