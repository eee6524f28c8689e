"""Runs the stack of steps from one decision to the next."""

from black_angel.engine.dice import NO_DIE
from black_angel.engine.moves import END_TURN, Move
from black_angel.engine.rules.firing import leaving_a_die
from black_angel.engine.state import State


def play(state: State, move: Move) -> None:
    """Plays a move from `state.legal`, unchecked."""
    state.apply(move)
    settle(state)


def settle(state: State) -> None:
    """Resolves each step that has one outcome, and notes the legal moves of the first with more.

    `end-turn` is always left to the player, as the last chance to undo.
    """
    while True:
        moves = step_moves(state)
        if len(moves) != 1 or moves[0] is END_TURN:
            state.legal = moves
            return
        state.apply(moves[0])


def step_moves(state: State) -> list[Move]:
    moves = state.step.moves(state)
    if state.die == NO_DIE and len(moves) > 1 and not state.players[state.active].has_die():
        return leaving_a_die(state, moves)
    return moves
