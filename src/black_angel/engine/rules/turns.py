"""Whose turn it is, and the choice of a sequence (section 3 and rule 10.2)."""

from typing import ClassVar

from black_angel.engine.moves import PASS, SEQUENCE_B, Move
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.hal import HALF_A, HALF_B, play_hal, return_hals_die
from black_angel.engine.rules.scoring import score_the_end
from black_angel.engine.rules.sequence_a import can_take_die, open_with, opening_moves
from black_angel.engine.rules.sequence_b import begin_sequence_b
from black_angel.engine.state import Record, State, Step


class Turn(Step):
    __slots__ = ()
    name: ClassVar[str] = "turn"

    def moves(self, state: State) -> list[Move]:
        player = state.players[self.seat]
        moves = opening_moves(state, player)
        moves.append(SEQUENCE_B)
        if state.turn_limit and is_last_turn(state) and not can_take_die(state, player):
            moves.append(PASS)
        return moves

    def play(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        if move is SEQUENCE_B:
            state.push(NextTurn(self.seat, HALF_B))
            begin_sequence_b(state, player)
        elif move is PASS:
            state.push(NextTurn(self.seat, HALF_B))
            if state.log is not None:
                state.log.append({"kind": "pass", "seat": self.seat})
        else:
            state.push(NextTurn(self.seat, HALF_A))
            open_with(state, player, move)


class NextTurn(Step):
    """The step that begins the next turn.

    `half` is the half of Hal's card that the ending turn points to.
    """

    __slots__ = ("half",)
    name: ClassVar[str] = "next-turn"

    def __init__(self, seat: int, half: int) -> None:
        self.seat = seat
        self.half = half

    def record(self) -> Record:
        return [self.name, self.seat, self.half]

    def play(self, state: State, move: Move) -> None:
        if state.scene_ends is not None:
            state.end_scene()
        if state.seats == 1:
            return_hals_die(state)
        state.turn += 1
        if state.turn == state.turn_limit:
            score_the_end(state)
            return
        seat = state.active = (self.seat + 1) % state.turn_takers()
        if state.log is not None:
            state.log.append(
                {"kind": "turn", "seat": seat, "turn": state.turn, "last": is_last_turn(state)}
            )
        if seat < state.seats:
            state.push(Turn(seat))
        else:
            state.push(NextTurn(seat, HALF_A))
            play_hal(state, self.half)
