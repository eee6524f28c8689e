"""Plays a game among bots, and notes each position that the network is to learn from."""

from black_angel.bots.evaluation.features import describe, margin
from black_angel.bots.planning_bot import PlanningBot
from black_angel.bots.search.node import take_step
from black_angel.engine.moves import Move
from black_angel.engine.rules.sequence_a import EndTurn
from black_angel.engine.rules.turns import NextTurn
from black_angel.engine.state import State


class Trajectory:
    """One seat's position after each of its turns, and its margins then and at the end."""

    def __init__(self) -> None:
        self.rows: list[bytes] = []
        self.margins: list[float] = []


def play_out(state: State, bots: list[PlanningBot]) -> list[Trajectory]:
    def decide(state: State) -> Move:
        return bots[state.step.seat].decide(state)

    trajectories = [Trajectory() for _ in bots]
    noted = -1
    while True:
        seat = state.active
        if (
            state.turn > noted
            and seat < state.seats
            and isinstance(state.step, (EndTurn, NextTurn))
        ):
            noted = state.turn
            trajectories[seat].rows.append(describe(bots[seat].prices(state), state, seat))
            trajectories[seat].margins.append(margin(state, seat))
        if not take_step(state, decide):
            break
    for seat, trajectory in enumerate(trajectories):
        trajectory.margins.append(margin(state, seat))
    return trajectories
