"""What `expert` would do in a seat's place, from that seat's view alone."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from black_angel.bots.bot import deciding
from black_angel.bots.coaching.alternatives import alternative
from black_angel.bots.coaching.foresight import foreseen, moves_of
from black_angel.bots.coaching.plans import tell_plan
from black_angel.bots.coaching.reasons import why_hinted
from black_angel.bots.expert import DEFAULT_BUDGET, ExpertBot
from black_angel.bots.judging.network import load_network
from black_angel.bots.roster import normal_weights
from black_angel.content.shapes import Word
from black_angel.engine.chance import key_of
from black_angel.engine.game import Game
from black_angel.engine.moves import BY_NOTATION, END_TURN, Move
from black_angel.engine.state import State


class Hint(TypedDict):
    """`plan` tells the rest of the turn, a part at a time. `then` is its moves after `move`.

    `why` is empty for a plan that is being followed, and where there is nothing to add to it.
    """

    move: str
    plan: list[list[Word]]
    why: list[Word]
    then: list[str]


def hint(game: Game, following: Sequence[str] = ()) -> Hint:
    """For the current seat. Given the last hint's `then`, it keeps to that plan while it is legal.

    Without it, a search from the middle of a turn might prefer another way to finish.
    """
    state = deciding(game)
    expert = adviser()
    moves = [BY_NOTATION[name] for name in following if name in BY_NOTATION]
    afresh = not moves or moves_of(foreseen(state, moves)) != moves
    if afresh:
        moves = best_moves(expert, state)
    seen = expert.sample(state)
    why = []
    if afresh and moves[0] is not END_TURN:
        why = why_hinted(seen, moves, alternative(expert.stand_in, seen, moves))
    first, *rest = (move.notation for move in moves)
    return {"move": first, "plan": tell_plan(seen, moves), "why": why, "then": rest}


def adviser() -> ExpertBot:
    """Its key is fixed, so its choice depends on nothing but what the deciding seat sees."""
    return ExpertBot(key_of("adviser"), normal_weights(), load_network(None), DEFAULT_BUDGET)


def best_moves(expert: ExpertBot, state: State) -> list[Move]:
    if state.legal[0] is END_TURN:
        return [END_TURN]
    return moves_of(foreseen(state, moves_of(expert.best_line(state))))
