"""What one line of a turn gives up to another, in VP of expected lead."""

from collections.abc import Sequence
from math import inf
from statistics import fmean

from black_angel.bots.master.beam import then
from black_angel.bots.master.forecast import shipped_forecast
from black_angel.bots.master.judge import Judge, Outcome
from black_angel.bots.master.rolls import sequence_b
from black_angel.bots.master.trials import Effort, Trials
from black_angel.bots.search.node import SearchNode, run_on
from black_angel.engine.chance import Chance, key_of
from black_angel.engine.moves import SEQUENCE_B, Move
from black_angel.engine.state import State

# Deals are tried until so many positions have been valued. More players take more for each deal.
_BUDGET = 1_800
_MOST_DEALS = 16
# The part of a line's worth that is its value as the turn ends. The rest is a round later.
_AS_IT_ENDS = 0.4


def cost_of(sample: State, best: Sequence[Move], played: Sequence[Move]) -> float:
    """Returns the mean loss when both lines are played on for a round, on the same fresh deals."""
    judge = Judge(sample.pack, shipped_forecast())
    better, worse = (_outcome(judge, sample, moves) for moves in (best, played))
    if sample.turn + 1 == sample.turn_limit or better.lead == worse.lead:
        return better.lead - worse.lead
    effort = Effort(2, inf, 1)
    effort.prior, effort.share = 0.0, _AS_IT_ENDS
    trials = Trials(sample, judge, effort, Chance(key_of("trials")))
    losses: list[float] = []
    while len(losses) < _MOST_DEALS and judge.positions < _BUDGET:
        on_one_deal = trials.ranked([better, worse], judge.positions + 1)
        leads = {candidate.outcome: candidate.lead for candidate in on_one_deal}
        losses.append(leads[better] - leads[worse])
    return fmean(losses)


def _outcome(judge: Judge, sample: State, moves: Sequence[Move]) -> Outcome:
    node, seat = SearchNode(sample, None, None), sample.step.seat
    if moves[0] is SEQUENCE_B:
        return sequence_b(node, judge, True)
    for move in moves:
        if not node.state.legal:
            # `master`'s lines stop before the turn's close, where a person may still turn a tile.
            run_on(node.state, seat)
        node = then(node, move)
    outcome = judge.outcome(node, seat, judge.after(node.state))
    judge.score([outcome], seat)
    return outcome
