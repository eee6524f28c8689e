"""Says why a plan is preferred: the few things that it has over another way to play."""

from collections.abc import Iterable, Iterator, Sequence

from black_angel.bots.search.node import SearchNode, turn_is_over
from black_angel.coach import advantages
from black_angel.coach.advantages import Advantage
from black_angel.coach.alternatives import before_the_die, use_of
from black_angel.coach.lookahead import played_out
from black_angel.content.messages import Message, msg
from black_angel.content.nouns import action_name, amount, mission_name
from black_angel.engine.moves import SEQUENCE_B, Move
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.supplies import show_die
from black_angel.engine.state import State
from black_angel.present.nouns import rolled_die
from black_angel.present.offers import offers

_MOST_TOLD = 3
_LOOKS_BETTER = msg("advantage-rated-higher")


def why_hinted(root: State, plan: Sequence[Move], other: Sequence[Move]) -> list[Message]:
    """Returns whole sentences, or none where the plan's own words say all that there is to say."""
    if not other:
        return []
    after, otherwise = _outcome(root, plan), _outcome(root, other)
    better = _weightiest(_advantages(root, plan, after, other, otherwise))
    if not better and use_of(other) is None and other[0] is not SEQUENCE_B:
        return []
    better = better or [_LOOKS_BETTER]
    seat, name = root.step.seat, _name(root, other, otherwise)
    if (forgone := otherwise.players[seat].vp - after.players[seat].vp) > 0:
        why = msg("why-patient", other=name, vp=amount("vp", forgone), advantages=_together(better))
    else:
        why = msg("why-compared", other=name, advantages=_together(better))
    of_flight = [clause for clause in _of_the_flight(root, plan, other) if clause not in better]
    return [why, *(msg("why-flight", advantage=clause) for clause in of_flight[:1])]


def why_better(root: State, best: Sequence[Move], played: Sequence[Move]) -> list[Message]:
    """Returns what the better line has over the turn that was played."""
    after, otherwise, seat = _outcome(root, best), _outcome(root, played), root.step.seat
    better = _weightiest(_advantages(root, best, after, played, otherwise)) or [_LOOKS_BETTER]
    if (forgone := otherwise.players[seat].vp - after.players[seat].vp) > 0:
        return [msg("why-better-patient", vp=amount("vp", forgone), advantages=_together(better))]
    return [msg("why-better", advantages=_together(better))]


def _of_the_flight(root: State, plan: Sequence[Move], other: Sequence[Move]) -> list[Message]:
    """Returns what the card's ship move sets up. The alternative plays that card too."""
    if plan[0].kind != "card" or is_last_turn(root) or SEQUENCE_B in other:
        return []
    fired, seat = played_out(root, before_the_die(plan)), root.step.seat
    reached = advantages.in_missions(fired, root, seat, knows_dice=True)
    return _weightiest([*reached, *advantages.in_ships(fired, root, seat)])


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


def _weightiest(found: Iterable[Advantage]) -> list[Message]:
    """Returns the clauses that are worth telling, each once."""
    ranked = [advantage.clause for advantage in sorted(found, key=lambda it: -it.weight)]
    return [clause for n, clause in enumerate(ranked) if clause not in ranked[:n]][:_MOST_TOLD]


def _together(clauses: list[Message]) -> Message:
    """Returns up to three clauses as one. A plain list would blur the lists within them."""
    match clauses:
        case [first, second, third]:
            return msg("why-three", first=first, second=second, third=third)
        case [first, second]:
            return msg("why-two", first=first, second=second)
        case _:
            return clauses[0]


def _name(root: State, moves: Sequence[Move], after: State) -> Message:
    use = use_of(moves)
    if use is not None:
        place = (
            action_name(root.pack.actions[use.target])
            if use.kind == "action"
            else mission_name(root.pack, after.mission_at(use.target).card)
        )
        return msg("why-other-die", die=rolled_die(show_die(after.die)), place=place)
    if moves[0] is SEQUENCE_B:
        return msg("plan-sequence-b")
    # The label of a piece, such as "Buy this tile", means nothing away from that piece.
    offer = offers(root)[root.legal.index(moves[0])]
    return msg("why-other-button", label=offer["label"]) if offer["button"] else msg("why-other")
