"""Plays a bots' game to its last turn, and sees whether that is a puzzle."""

from collections.abc import Iterator
from itertools import permutations
from typing import Any, Literal, TypedDict

from black_angel.bots.roster import bot_from_entry
from black_angel.coach.puzzles.mining.equivalence import scoring_faces
from black_angel.coach.puzzles.mining.grading import bots_score, ideas_of, measure
from black_angel.coach.puzzles.mining.greedy import greedy_turn, score_at
from black_angel.coach.puzzles.mining.search import (
    POSITION_LIMIT,
    TooLarge,
    ceiling,
    is_closing_turn,
    solve,
)
from black_angel.coach.puzzles.positions import id_of, read_position, write_position
from black_angel.engine.rules.turns import Turn
from black_angel.engine.state import State
from black_angel.game import Game, game_at, position

LEAST_GAP = 3
# The players of each game in turn. The fewer they are, the more often luck spoils a last turn.
PLAYERS = (1, 2, 2, 3, 3, 3, 4, 4)
BOTS = ("normal", "master@0")
# A game costs more than a search, so its last rounds are played again until they yield a puzzle.
ENDINGS = 8
ROUNDS_REPLAYED = 3
# The limit of the search where `master` finds nothing much better than the greedy turn.
_UNPROMISING_LIMIT = 3_000

Verdict = Literal["kept", "no choice", "too large", "luck", "greedy"]


class Candidate(TypedDict):
    """A puzzle that has yet to be rated. `measures` has the fields of `Measures`."""

    id: str
    seat: int
    best: int
    greedy: int
    solution: list[str]
    ideas: list[str]
    measures: dict[str, Any]
    position: str


class Mined(TypedDict):
    """What a game gave: a verdict on each ending, its first ending, and at most one puzzle."""

    game: str
    verdicts: list[Verdict]
    last_turn: str | None
    candidate: Candidate | None


def game_name(seed: str, number: int) -> str:
    return f"puzzles {seed} {number}"


def mine(seed: str, number: int) -> Mined:
    """Returns what one game gives. Games take the modes and the bots in rotation."""
    name = game_name(seed, number)
    lap, place = divmod(number, len(PLAYERS))
    game = Game.new(players=PLAYERS[place], seed=name, advanced=lap % 2)
    mined = Mined(game=name, verdicts=[], last_turn=None, candidate=None)
    for state in _last_turns(game, BOTS[lap // 2 % len(BOTS)], name):
        if state is None:
            mined["verdicts"].append("no choice")
            continue
        text = write_position(state)
        if not mined["verdicts"]:
            mined["last_turn"] = text
        verdict, mined["candidate"] = examine(text)
        mined["verdicts"].append(verdict)
        if verdict == "kept":
            break
    return mined


def examine(text: str, limit: int | None = None) -> tuple[Verdict, Candidate | None]:
    """Returns whether a written position is a puzzle, and that puzzle."""
    state = read_position(text)
    hasty = greedy_turn(state)
    # Even with Hal's help, the greedy turn must fall short.
    least = ceiling(hasty.state) + LEAST_GAP
    if limit is None:
        promising = bots_score("master@0", state) >= least - 1
        limit = POSITION_LIMIT if promising else _UNPROMISING_LIMIT
    try:
        result = solve(state, limit)
    except TooLarge:
        return "too large", None
    if not result.is_proved:
        return "luck", None
    if result.best < least:
        return "greedy", None
    if result.lucky >= score_at(hasty) and any(
        score_at(greedy_turn(deal)) != score_at(hasty) for deal in _other_stacks(state)
    ):
        return "luck", None
    return "kept", Candidate(
        id=id_of(text),
        seat=state.active,
        best=result.best,
        greedy=score_at(hasty),
        solution=[str(move) for move in result.line],
        ideas=ideas_of(state, result.line),
        measures=measure(state, result, score_at(hasty))._asdict(),
        position=text,
    )


def _other_stacks(state: State) -> Iterator[State]:
    """Yields the position with any two faces on top of the advanced stack. Pips reach no third."""
    stack = state.advanced_stack
    pairs = {tuple(map(scoring_faces().get, top)): top for top in permutations(stack, 2)}
    for top in pairs.values():
        deal = state.copy()
        deal.advanced_stack = tuple([tile for tile in stack if tile not in top]) + top
        yield deal


def _last_turns(game: Game, bot: str, name: str) -> Iterator[State | None]:
    """Yields the game's last turn, and then those of other endings. None is a forced Sequence B."""
    turns = _play(game, bot, name)
    fork = turns[max(0, len(turns) - 1 - ROUNDS_REPLAYED * game.players)]
    for ending in range(ENDINGS):
        if ending:
            seed = f"{name} ending {ending}"
            turns = _play(game_at(fork).sample(None, seed), bot, seed)
        yield turns[-1] if is_closing_turn(turns[-1]) else None


def _play(game: Game, entry: str, seed: str) -> list[State]:
    """Plays up to the last turn of any seat, and returns the start of each turn with a choice."""
    bot = bot_from_entry(entry, seed)
    state = position(game)
    turns = []
    while not game.is_over:
        if isinstance(state.step, Turn):
            turns.append(state.copy())
            if is_closing_turn(state):
                break
        game.play(bot.choose(game))
    return turns
