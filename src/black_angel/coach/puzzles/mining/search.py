"""The complete search of a last turn.

A line is *sure* if nothing hidden, and nothing after the turn, can change its score. Three kinds
are not: Sequence B, the purchase of an advanced tile that was face down when the turn began, and a
line whose score Hal's last turn could raise. For those the search finds the most that luck could
bring.
"""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from black_angel.bots.search.node import SearchNode
from black_angel.coach.puzzles.mining.equivalence import distinct_moves, position_key, scoring_faces
from black_angel.content.loading import standard_pack
from black_angel.engine.moves import DONE, SEQUENCE_B, Move
from black_angel.engine.rules.scoring import score_if_ended
from black_angel.engine.state import State

POSITION_LIMIT = 60_000
# Lower than any score, whatever is added to it.
_NONE = -10_000

# The best sure score, the best with luck, the moves to the first, and the chance of finding it.
_Value = tuple[int, int, int, float]


class TooLarge(Exception):
    """The search has passed its limit of positions."""


class Result(NamedTuple):
    """What the search of a turn found.

    `best` is the highest sure score and `line` a shortest way to it. No other kind of line scores
    more than `lucky`. `odds` is the chance of reaching `best` by picking distinct moves at random.
    """

    best: int
    lucky: int
    line: list[Move]
    odds: float
    positions: int

    @property
    def is_proved(self) -> bool:
        """Whether `best` is the most that can be scored, and luck cannot even match it."""
        return self.lucky < self.best


def is_closing_turn(state: State) -> bool:
    """Returns whether no seat has a turn after this one. Hal may."""
    hals_turns = state.turn_takers() - state.seats
    return state.turn + 1 + hals_turns == state.turn_limit


def hals_gifts(state: State) -> tuple[int, int]:
    """Returns the most resources and robots that Hal's last turn could bring the player.

    He may pay for one die (rule 13.4) and free captives (13.8), unless he has to roll (13.3).
    """
    if state.seats > 1 or not state.players[1].dice:
        return 0, 0
    captives = sum([len(raider.captives) for stack in state.raiders for raider in stack])
    return min(len(state.players[0].dice), 1), captives


def ceiling(state: State) -> int:
    """Returns the most that the seat can finish with, once it has made its last choice."""
    player = state.players[state.active].copy()
    resources, robots = hals_gifts(state)
    player.resources += resources
    player.robots += robots
    return score_if_ended(state, player)


class Search:
    """Searches one turn, from any of its decisions. It raises TooLarge past `limit` positions."""

    def __init__(self, start: State, limit: int = POSITION_LIMIT) -> None:
        if start.pack is not standard_pack() or not is_closing_turn(start):
            raise ValueError("the search needs the standard pack, and the last turn of any seat")
        self._face_down = frozenset(start.advanced_stack)
        self._limit = limit
        self._positions = 0
        self._known: dict[Hashable, _Value] = {}

    def solve(self, state: State) -> Result:
        node = SearchNode(state, None, None)
        best, lucky, _, odds = self._value(node)
        line: list[Move] = []
        while best >= 0 and not node.is_finished():
            line.append(self._best_move(node))
            node = node.then(line[-1])
        return Result(best, lucky, line, odds, self._positions)

    def _best_move(self, node: SearchNode) -> Move:
        def rank(move: Move) -> tuple[int, int, bool]:
            score, _, length, _ = self._after(node, move)
            # A solution declines what it does not need, so that every other move has a point.
            return -score, length, move is not DONE

        return min(distinct_moves(node.state), key=rank)

    def _value(self, node: SearchNode) -> _Value:
        self._positions += 1
        state = node.state
        player = state.players[state.active]
        if node.is_finished():
            score = score_if_ended(state, player)
            most = score if state.seats > 1 else ceiling(state)
            return (score, _NONE, 0, 1.0) if most == score else (_NONE, most, 0, 0.0)
        key = position_key(state)
        if state.seats == 1:
            key = (key, hals_gifts(state))
        known = self._known.get(key)
        if known is None:
            best, lucky, moves, odds = self._expand(node)
            known = self._known[key] = (best - player.vp, lucky - player.vp, moves, odds)
        return known[0] + player.vp, known[1] + player.vp, known[2], known[3]

    def _expand(self, node: SearchNode) -> _Value:
        if self._positions > self._limit:
            raise TooLarge
        best = luckiest = _NONE
        fewest = 0
        odds = 0.0
        moves = distinct_moves(node.state)
        for move in moves:
            score, lucky, length, chance = self._after(node, move)
            if score > best:
                best, fewest, odds = score, length, chance
            elif score == best:
                fewest = min(fewest, length)
                odds += chance
            if lucky > luckiest:
                luckiest = lucky
        return best, luckiest, fewest + 1, odds / len(moves)

    def _after(self, node: SearchNode, move: Move) -> _Value:
        if move is SEQUENCE_B:
            # What the dice show cannot change the score, so one roll stands for all.
            outcomes = [node.then(move)]
        elif (
            move.kind == "buy-advanced" and node.state.advanced_row[move.target] in self._face_down
        ):
            outcomes = [deal.then(move) for deal in self._deals(node.state, move.target)]
        else:
            return self._value(node.then(move))
        return _NONE, max([max(self._value(outcome)[:2]) for outcome in outcomes]), 0, 0.0

    def _deals(self, state: State, space: int) -> Iterator[SearchNode]:
        """Yields the position with each face that could have been turned up in a space."""
        row = state.advanced_row
        possible = [tile for tile in row + state.advanced_stack if tile in self._face_down]
        for tile in {scoring_faces()[tile]: tile for tile in possible}.values():
            swap = {tile: row[space], row[space]: tile}
            deal = state.copy()
            deal.advanced_row = tuple([swap.get(each, each) for each in row])
            deal.advanced_stack = tuple([swap.get(each, each) for each in state.advanced_stack])
            yield SearchNode(deal, None, None)


def solve(state: State, limit: int = POSITION_LIMIT) -> Result:
    """Returns what a complete search finds from the state, or raises TooLarge."""
    return Search(state, limit).solve(state)
