"""What is measured of a puzzle: how hard it is, and what its solution is made of."""

import math
from typing import NamedTuple

from black_angel.bots.roster import bot_from_entry
from black_angel.coach.puzzles.library import final_score
from black_angel.coach.puzzles.mining.search import Result
from black_angel.content.terms import ACTION_KINDS
from black_angel.engine.moves import OWN, Move
from black_angel.engine.state import State
from black_angel.game import game_at, position

# Their play never changes, so neither does a rating.
GRADERS = ("easy", "normal", "expert")

_IDEAS = {
    "card": "card",
    "turn-die": "turned-die",
    "boost": "boost",
    "flip": "turned-tile",
    "buy-advanced": "advanced-tile",
    "sell": "sale",
    "sell-ejected": "sale",
    "robot-in": "robot-move",
    "robot-out": "robot-move",
}
# These follow from the move before them, and take no more insight.
_ROUTINE = ("use", "sell", "sell-ejected", "repair", "repair-die", "discard", "done")


class Measures(NamedTuple):
    """`rarity` is minus the binary logarithm of the search's `odds`, and `choices` counts the
    solution's moves that are not routine. `gap` is what the greedy turn falls short by."""

    solved_by: list[str]
    rarity: float
    choices: int
    gap: int


def bots_score(entry: str, state: State) -> int:
    """Returns the final score that a bot makes of a last turn."""
    bot = bot_from_entry(entry, "puzzle")
    game = game_at(state)
    while (score := final_score(game, state.active)) is None:
        game.play(bot.choose(game))
    return score


def measure(state: State, result: Result, greedy: int) -> Measures:
    return Measures(
        solved_by=[bot for bot in GRADERS if bots_score(bot, state) == result.best],
        rarity=round(-math.log2(result.odds), 1),
        choices=sum(move.kind not in _ROUTINE for move in result.line),
        gap=result.best - greedy,
    )


def rating_of(measures: Measures) -> int:
    """Returns a rating on Elo's scale. Its weights are a judgement, and not a fit to people."""
    unsolved = len(GRADERS) - len(measures.solved_by)
    # A large gain is easier to notice.
    gap = min(measures.gap, 8)
    return round(200 + 130 * unsolved + 35 * measures.rarity + 60 * measures.choices - 20 * gap)


def ideas_of(state: State, line: list[Move]) -> list[str]:
    """Returns the use of the die, and then whatever else a line does that is of note."""
    use = "pass"
    ideas = {_IDEAS[move.kind] for move in line if move.kind in _IDEAS}
    for move in line:
        if move.kind == "action":
            use = ACTION_KINDS[state.pack.actions[move.target].kind]
        elif move.kind == "activate":
            use = "activate" if state.mission_at(move.target).owner == state.active else "visit"
        elif move.kind == "take" and move.detail < OWN:
            ideas.add("bought-die")
        elif move.kind == "fly" and use == "pass":
            ideas.add("early-flight")
    before = state.players[state.active]
    game = game_at(state)
    for move in line:
        game.play(move)
    after = position(game).players[state.active]
    if after.places != before.places:
        ideas.add("colour-place")
    if use == "command" and len(position(game).placed) > len(state.placed):
        use = "place"
    return [use, *sorted(ideas)]
