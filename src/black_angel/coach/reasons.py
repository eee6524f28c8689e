"""Says why a plan is preferred: the few things that it has over another way to play."""

from collections.abc import Iterable, Iterator, Sequence

from black_angel.bots.search.node import SearchNode, turn_is_over
from black_angel.coach import advantages
from black_angel.coach.advantages import Advantage
from black_angel.coach.alternatives import before_the_die, use_of
from black_angel.coach.lookahead import played_out
from black_angel.content.sentences import action_name, amount
from black_angel.content.shapes import Word
from black_angel.engine.moves import SEQUENCE_B, Move
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.supplies import show_die
from black_angel.engine.state import State
from black_angel.present import english
from black_angel.present.offers import offers
from black_angel.present.words import die_word, say

_MOST_TOLD = 3
_LOOKS_BETTER = "leaves a position that the expert rates higher"


def why_hinted(root: State, plan: Sequence[Move], other: Sequence[Move]) -> list[Word]:
    """Whole sentences, or none where the plan's own words say all that there is to say."""
    if not other:
        return []
    after, otherwise = _outcome(root, plan), _outcome(root, other)
    better = _told(_advantages(root, plan, after, other, otherwise))
    if not better and use_of(other) is None and other[0] is not SEQUENCE_B:
        return []
    seat, name = root.step.seat, _name(root, other, otherwise)
    if (forgone := otherwise.players[seat].vp - after.players[seat].vp) > 0:
        opening = say("With ", name, " you would have ", amount("vp", forgone), " more now, but")
    else:
        opening = say("Compared with ", name, ",")
    return say(opening, " this ", better or _LOOKS_BETTER, ".", _why_the_flight(root, plan, other))


def why_better(root: State, best: Sequence[Move], played: Sequence[Move]) -> list[Word]:
    """What the better line has over the turn that was played."""
    after, otherwise, seat = _outcome(root, best), _outcome(root, played), root.step.seat
    better = _told(_advantages(root, best, after, played, otherwise)) or _LOOKS_BETTER
    if (forgone := otherwise.players[seat].vp - after.players[seat].vp) > 0:
        return say("It scores ", amount("vp", forgone), " less now, but ", better, ".")
    return say("It ", better, ".")


def _why_the_flight(root: State, plan: Sequence[Move], other: Sequence[Move]) -> list[Word]:
    """The alternative plays the same card, so what its ship move sets up is told apart."""
    if plan[0].kind != "card" or is_last_turn(root) or SEQUENCE_B in other:
        return []
    fired, seat = played_out(root, before_the_die(plan)), root.step.seat
    reached = advantages.in_missions(fired, root, seat, knows_dice=True)
    gains = _told([*reached, *advantages.in_ships(fired, root, seat)], 1)
    return say(" The flight ", gains, ".") if gains else []


def _outcome(root: State, moves: Sequence[Move]) -> State:
    """Where the Missions that Sequence B ejects offer a choice, it takes the most VP."""
    node, seat = SearchNode(played_out(root, moves), None, None), root.step.seat
    while SEQUENCE_B in moves and not turn_is_over(node.state):
        node = max(map(node.then, node.state.legal), key=lambda then: then.state.players[seat].vp)
    return node.state


def _advantages(
    root: State, plan: Sequence[Move], after: State, other: Sequence[Move], otherwise: State
) -> Iterator[Advantage]:
    seat, rolls = root.step.seat, SEQUENCE_B in plan
    yield from advantages.in_points(after, otherwise, seat)
    if is_last_turn(root) and root.active == seat:
        return
    yield from advantages.in_missions(after, otherwise, seat, knows_dice=not rolls)
    yield from advantages.in_ships(after, otherwise, seat)
    yield from advantages.in_time(after, otherwise)
    yield from advantages.on_the_board(after.players[seat], otherwise.players[seat])
    if rolls:
        yield from advantages.of_rolling(after.players[seat], root.players[seat])
    elif SEQUENCE_B not in other:
        yield from advantages.in_dice(after, otherwise, seat)


def _told(found: Iterable[Advantage], most: int = _MOST_TOLD) -> list[Word]:
    weightiest = sorted(found, key=lambda advantage: -advantage.weight)[:most]
    words: list[Word] = []
    for advantage in weightiest:
        joint = ", and " if advantage is weightiest[-1] else ", "
        words += say(joint if words else [], advantage.words)
    return words


def _name(root: State, moves: Sequence[Move], after: State) -> list[Word]:
    use = use_of(moves)
    if use is not None:
        place = (
            action_name(root.pack.actions[use.target])
            if use.kind == "action"
            else after.mission_at(use.target).card.name
        )
        return say(die_word(show_die(after.die)), f" on {place}")
    if moves[0] is SEQUENCE_B:
        return say("Sequence B")
    # The label of a piece, such as "Buy this tile", means nothing away from that piece.
    offer = english.offer(offers(root)[root.legal.index(moves[0])])
    return say("“", offer["label"], "”") if offer["button"] else say("the runner-up")
