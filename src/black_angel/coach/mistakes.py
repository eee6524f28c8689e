"""Names the kind of a mistake, from plain facts about the turn and about its better line."""

from collections.abc import Callable, Sequence
from typing import Literal, assert_never

from black_angel.coach.lookahead import played_out
from black_angel.content.terms import COMMAND, DESTROY, DISCOVER, REPAIR
from black_angel.engine.dice import NO_DIE, value_of
from black_angel.engine.events import Event
from black_angel.engine.moves import SEQUENCE_B, TURN_DIE, Move
from black_angel.engine.player import Player
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.state import State

# Reviews and players' progress store these, so add to them and never rename one.
MistakeKind = Literal[
    "no-mission", "no-firing", "wasted-pips", "unturned-die", "early-roll", "no-robots",
    "exposed-die", "no-advanced-tile",
]  # fmt: skip

_HIGHEST = 3


class Line:
    """A whole turn's foreseen moves, and their events, which also tell of steps with no choice."""

    def __init__(self, root: State, moves: Sequence[Move]) -> None:
        events: list[Event] = []
        self.root = root
        self.moves = moves
        self.after = played_out(root, moves, events)
        self.player = self.after.players[root.active]
        self.events = [event for event in events if event["seat"] == root.active]
        self.uses_a_die = self.after.die != NO_DIE

    def count(self, *kinds: str) -> int:
        return sum(event["kind"] in kinds for event in self.events)


def kinds_of(root: State, played: Sequence[Move], better: Sequence[Move]) -> list[MistakeKind]:
    """Returns the faults that the turn has, and that the better line shows could be avoided."""
    ours, other = Line(root, played), Line(root, better)
    return [kind for kind, has in FAULTS.items() if has(ours) and has(other) is False]


def _no_mission(line: Line) -> bool | None:
    return not line.count("place", "activate") if line.uses_a_die else None


def _no_firing(line: Line) -> bool | None:
    return not line.count("fire") if line.uses_a_die else None


def _wasted_pips(line: Line) -> bool | None:
    """A pip that damage takes is wasted too."""
    if not line.uses_a_die:
        return None
    pips = value_of(line.after.die)
    action = next((event["action"] for event in line.events if event["kind"] == "action"), None)
    if action is None:
        return sum(move.kind == "use" for move in line.moves) < pips
    kind = line.root.pack.actions[action - 1].kind
    if kind == COMMAND:
        hexes = _commanded_hexes(line)
        if hexes >= pips:
            return False
        # A flight that is short because its goal is near is no fault.
        return None if hexes or line.count("place") else True
    if kind == DISCOVER:
        return sum(event["price"] for event in line.events if event["kind"] == "buy-tile") < pips
    if kind == REPAIR:
        return line.count("repair-action", "repair-die") < pips
    if kind == DESTROY:
        return sum(event["cards"] for event in line.events if event["kind"] == "destroy") < pips
    assert_never(kind)


def _commanded_hexes(line: Line) -> int:
    """Returns the length of the die's own flight, and not of one that a tile gave before it."""
    kinds = [event["kind"] for event in line.events]
    later = line.events[kinds.index("action") :]
    return next((len(event["path"]) - 1 for event in later if event["kind"] == "fly"), 0)


def _unturned_die(line: Line) -> bool | None:
    """Its own 0 or 1 was used as it lay, with debris left that could have turned it."""
    if not line.uses_a_die:
        return None
    is_low = value_of(line.after.die) < 2
    if TURN_DIE in line.moves:
        return None if is_low else False
    seat = line.root.active
    is_own = any(event["kind"] == "take-die" and event["owner"] == seat for event in line.events)
    had_debris = line.root.players[seat].debris and line.player.debris
    return True if is_low and is_own and had_debris else None


def _early_roll(line: Line) -> bool | None:
    if line.uses_a_die:
        return False
    held = line.root.players[line.root.active].held_dice()
    return True if SEQUENCE_B in line.moves and any(map(value_of, held)) else None


def _no_robots(line: Line) -> bool | None:
    return not line.player.robots if line.uses_a_die and not is_last_turn(line.root) else None


def _exposed_die(line: Line) -> bool | None:
    """A 3 is left out of the locker, where a rival who lacks its like can buy it."""
    if not line.uses_a_die or is_last_turn(line.root):
        return None
    threes = [die for die in line.player.dice if value_of(die) == _HIGHEST]
    if not threes:
        return False
    rivals = [rival for rival in line.after.players if rival is not line.player]
    return any(_would_buy(rival, die) for rival in rivals for die in threes) or None


def _would_buy(rival: Player, die: int) -> bool:
    can_buy = rival.has_die() if rival.is_hal() else rival.is_seat() and rival.resources > 0
    return can_buy and die not in rival.held_dice()


def _no_advanced_tile(line: Line) -> bool | None:
    buys_one = any(move.kind == "buy-advanced" for move in line.moves)
    return not buys_one if line.uses_a_die else None


# Each says whether a line has its fault, or None if the line is no example either way.
FAULTS: dict[MistakeKind, Callable[[Line], bool | None]] = {
    "no-mission": _no_mission,
    "no-firing": _no_firing,
    "wasted-pips": _wasted_pips,
    "unturned-die": _unturned_die,
    "early-roll": _early_roll,
    "no-robots": _no_robots,
    "exposed-die": _exposed_die,
    "no-advanced-tile": _no_advanced_tile,
}
