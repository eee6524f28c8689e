"""Plays on from a planned turn, with every secret in view: in a trial, or in training."""

from black_angel.bots.master.beam import run_on
from black_angel.bots.master.judge import Judge, Outcome
from black_angel.bots.master.planner import plan
from black_angel.bots.master.scopes import QUICK
from black_angel.bots.search.node import SearchNode
from black_angel.engine.moves import END_TURN, SEQUENCE_B
from black_angel.engine.rules.flow import step_moves
from black_angel.engine.rules.turns import Turn
from black_angel.engine.state import State


def is_roll(outcome: Outcome) -> bool:
    return outcome.node.move is SEQUENCE_B


def roll(state: State, judge: Judge) -> Outcome:
    """Plays Sequence B on the state, and returns how it turns out."""
    seat = state.step.seat
    state.apply(SEQUENCE_B)
    run_on(state, seat)
    if state.legal:
        return plan(state, judge, QUICK)[0]
    outcome = judge.outcome(SearchNode(state, None, None), seat, judge.after(state))
    judge.score([outcome], seat)
    return outcome


def to_next_turn(state: State, judge: Judge) -> bool:
    """Plays on to the start of a seat's turn. Returns False if the game ends first."""
    while True:
        moves = state.legal = step_moves(state)
        if not moves or isinstance(state.step, Turn):
            return len(moves) > 0
        if len(moves) == 1 or moves[0] is END_TURN:
            state.apply(moves[0])
        else:
            state.apply(plan(state, judge, QUICK)[0].node.moves()[-1])
