"""What `expert` would do in a seat's place, from that seat's view alone."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from black_angel.bots.advice import tell_plan
from black_angel.bots.bot import deciding
from black_angel.bots.expert import DEFAULT_BUDGET, ExpertBot
from black_angel.bots.judging.network import load_network
from black_angel.bots.lines import Line
from black_angel.bots.roster import normal_weights
from black_angel.content.shapes import Word
from black_angel.engine.chance import key_of
from black_angel.engine.game import Game
from black_angel.engine.moves import BUY_ADVANCED, BY_NOTATION, END_TURN, SEQUENCE_B, Move
from black_angel.engine.state import State


class Hint(TypedDict):
    """`plan` tells the rest of the turn, a part at a time. `then` is its moves after `move`."""

    move: str
    plan: list[list[Word]]
    then: list[str]


def hint(game: Game, following: Sequence[str] = ()) -> Hint:
    """For the current seat. Given the last hint's `then`, it keeps to that plan while it is legal.

    Without it, a search from the middle of a turn might prefer another way to finish.
    """
    state = deciding(game)
    expert = adviser()
    moves = [BY_NOTATION[name] for name in following if name in BY_NOTATION]
    if not moves or moves_of(foreseen(state, moves)) != moves:
        moves = best_moves(expert, state)
    first, *rest = (move.notation for move in moves)
    return {"move": first, "plan": tell_plan(expert.sample(state), moves), "then": rest}


def adviser() -> ExpertBot:
    """Its key is fixed, so its choice depends on nothing but what the deciding seat sees."""
    return ExpertBot(key_of("adviser"), normal_weights(), load_network(None), DEFAULT_BUDGET)


def best_moves(expert: ExpertBot, state: State) -> list[Move]:
    if state.legal[0] is END_TURN:
        return [END_TURN]
    return moves_of(foreseen(state, moves_of(expert.best_line(state))))


def moves_of(line: Line) -> list[Move]:
    return line.moves()[::-1]


def foreseen(root: State, moves: Sequence[Move]) -> Line:
    """Plays the moves as far as they could all have been settled on at `root`.

    That is up to the turn's draw, a roll, or the purchase of a tile that was still face down.
    Such a line is legal however the secrets lie.
    """
    line = Line(root, None, None)
    for move in moves:
        state = line.state
        if (
            move is END_TURN
            or line.move is SEQUENCE_B
            or state.step.seat != root.step.seat
            or move not in state.legal
            or (
                move.kind == BUY_ADVANCED
                and state.advanced_row[move.target] not in root.advanced_row
            )
        ):
            break
        line = line.then(move)
    return line
