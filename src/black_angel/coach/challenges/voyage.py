"""The challenges in order, what is shown of each, and how a game of one is graded."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from black_angel.coach.challenges.challenge import Challenge
from black_angel.coach.challenges.goals import Count, Goal
from black_angel.content.messages import Message, msg
from black_angel.engine.state import OVER, State

__all__ = [
    "Challenge",
    "ChallengeView",
    "GoalStanding",
    "challenge",
    "challenges",
    "grade",
    "shown",
    "standing",
]


class ChallengeView(TypedDict):
    """`grades` has the goals of each of the three grades. A grade needs those below it too.

    `rivals` are the bots in seats 1 and on. With none, the person faces Hal on `hal_start`.
    """

    id: str
    title: Message
    story: Message
    twist: Message
    lesson: Message
    grades: list[list[Message]]
    players: int
    rivals: list[str]
    hal_start: int | None
    advanced: bool


class GoalStanding(TypedDict):
    """A goal of `grade` 1, 2 or 3. Only the end counts, so one that is `met` may yet be lost.

    `value` must reach `needed`, or with `at_most` must not pass it. Both are null for a goal
    that is no number, such as winning.
    """

    grade: int
    goal: Message
    met: bool
    value: int | None
    needed: int | None
    at_most: bool


@cache
def challenges() -> Sequence[Challenge]:
    """Returns every challenge, from the easiest to the hardest."""
    written = tomllib.loads((files(__package__) / "challenges.toml").read_text("utf-8"))
    return TypeAdapter(tuple[Challenge, ...]).validate_python(written["challenges"])


def challenge(id: str) -> Challenge:
    """Returns the challenge with this id, or raises KeyError."""
    return {each.id: each for each in challenges()}[id]


def shown(challenge: Challenge) -> ChallengeView:
    return ChallengeView(
        id=challenge.id,
        title=msg(challenge.title),
        story=msg(challenge.story),
        twist=msg(challenge.twist),
        lesson=msg(challenge.lesson),
        grades=[[goal.message() for goal in goals] for goals in challenge.grades],
        players=challenge.players,
        rivals=list(challenge.rivals),
        hal_start=challenge.hal_start,
        advanced=challenge.advanced,
    )


def standing(challenge: Challenge, state: State) -> list[GoalStanding]:
    """Returns how each goal stands, at any point of the game, from the lowest grade up."""
    return [
        _standing_of(goal, number, state)
        for number, goals in enumerate(challenge.grades, 1)
        for goal in goals
    ]


def _standing_of(goal: Goal, grade: int, state: State) -> GoalStanding:
    count = goal if isinstance(goal, Count) else None
    return GoalStanding(
        grade=grade,
        goal=goal.message(),
        met=not goal.shortfall(state),
        value=count.value(state) if count else None,
        needed=count.n if count else None,
        at_most=count.at_most if count else False,
    )


def grade(challenge: Challenge, state: State) -> int:
    """Returns the grade that a game has earned, from 0 to 3. It is 0 until the game is over."""
    if state.step is not OVER:
        return 0
    met = [not any(goal.shortfall(state) for goal in goals) for goals in challenge.grades]
    return [*met, False].index(False)
