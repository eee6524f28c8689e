"""What `master` would do in a seat's place, from that seat's view alone."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from black_angel.bots.bot import deciding
from black_angel.bots.master.bot import MasterBot
from black_angel.bots.master.forecast import shipped_forecast
from black_angel.coach.advice import Advice, advice
from black_angel.coach.alternatives import alternative
from black_angel.coach.ideas import idea_of
from black_angel.coach.lookahead import (
    foreseen,
    is_whole,
    moves_of,
    played_out,
    until_a_new_tile,
)
from black_angel.coach.plans import tell_plan
from black_angel.coach.reasons import why_hinted
from black_angel.content.messages import Message
from black_angel.engine.chance import key_of
from black_angel.engine.dice import NO_DIE
from black_angel.engine.moves import BY_NOTATION, END_TURN, Move
from black_angel.engine.state import State
from black_angel.game import Game

# A little under `master`'s own, which leaves time to find the alternative.
_BUDGET = 2_500


class Hint(TypedDict):
    """`plan` tells the rest of the turn, and its first sentence is the label of `move`.

    `then` is its moves after `move`, up to where a tile that they turn up calls for a new plan.
    `why` is empty for a plan that is being followed, and where there is nothing to add to it.
    `idea` sums the plan up in one sentence, unless its die is already in use.
    """

    move: str
    plan: Advice
    why: Advice
    then: list[str]
    idea: Message | None


def hint(game: Game, following: Sequence[str] = ()) -> Hint:
    """For the current seat. Given the last hint's `then`, it keeps to that plan while it is legal.

    Without it, a search from the middle of a turn might prefer another way to finish.
    """
    state = deciding(game)
    master = adviser()
    moves = [BY_NOTATION[name] for name in following if name in BY_NOTATION]
    afresh = not moves or moves_of(foreseen(state, moves)) != moves
    if afresh:
        moves = best_moves(master, state)
    seen = master.sample(state)
    why = []
    if afresh and moves[0] is not END_TURN:
        why = why_hinted(seen, moves, alternative(seen, moves))
    first, *rest = (move.notation for move in until_a_new_tile(seen, moves))
    plan = advice(seen.pack, tell_plan(seen, moves))
    idea = idea_of(seen, moves)
    return {"move": first, "plan": plan, "why": advice(seen.pack, why), "then": rest, "idea": idea}


def adviser() -> MasterBot:
    """Its key is fixed, so its choice depends on nothing but what the deciding seat sees."""
    return MasterBot(key_of("adviser"), shipped_forecast(), _BUDGET)


def best_moves(master: MasterBot, state: State) -> list[Move]:
    """Returns the plan that a new hint gives: to the end of the turn, or to its roll."""
    if state.legal[0] is END_TURN:
        return [END_TURN]
    line = foreseen(state, moves_of(master.best_line(state)))
    # Where only a card can earn the resource for a die, a plan may stop before that card.
    while not is_whole(line) and line.state.die == NO_DIE:
        line = foreseen(state, moves_of(line) + moves_of(master.best_line(line.state)))
    return moves_of(line)


def followed_hints(root: State, moves: Sequence[Move], opening: Sequence[Move]) -> bool:
    """Says whether every move is one that a hint gave, where `opening` is the plan at `root`.

    A player may close a hint and ask again at any move, and a search from the middle of a turn
    may finish it another way. So each move may follow a plan from any earlier point of the turn.
    """
    plans = {0: list(opening)}

    def leads_to(start: int, last: int) -> bool:
        if start not in plans:
            state = played_out(root, moves[:start])
            plans[start] = best_moves(adviser(), state)
        return plans[start][: last + 1 - start] == list(moves[start : last + 1])

    return all(
        any(leads_to(start, last) for start in (*plans, *range(last, 0, -1)) if start <= last)
        for last in range(len(moves))
    )
