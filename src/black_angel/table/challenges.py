"""A challenge at a table: how its goals stand, and what a finished game earns."""

from pydantic import BaseModel

from black_angel.coach.challenges import voyage
from black_angel.coach.challenges.voyage import Challenge, ChallengeView, GoalStanding
from black_angel.content.messages import msg
from black_angel.table.changes import AddProgress
from black_angel.table.errors import Refusal
from black_angel.table.progress import ChallengeFinished
from black_angel.table.table import Table


class Goals(BaseModel):
    """A table's challenge and its goals. They are public, as they read nothing that is hidden.

    `grade` is 0 until the end, and stays so if the game is `void` because a bot has played the
    person's seat. `next` is the id of the challenge that follows, if any does.
    """

    challenge: ChallengeView
    goals: list[GoalStanding]
    grade: int
    void: bool
    next: str | None


def listed() -> list[ChallengeView]:
    return [voyage.shown(challenge) for challenge in voyage.challenges()]


def named(challenge_id: str | None) -> Challenge:
    """Returns the challenge with this id, and refuses any other."""
    try:
        return voyage.challenge(challenge_id or "")
    except KeyError:
        raise Refusal(404, msg("refusal-no-challenge")) from None


def goals_at(table: Table) -> Goals:
    challenge = named(table.options.challenge)
    ids = [each.id for each in voyage.challenges()]
    void = table.occupants[0].relieved
    return Goals(
        challenge=voyage.shown(challenge),
        goals=voyage.standing(challenge, table.state),
        grade=0 if void else voyage.grade(challenge, table.state),
        void=void,
        next=[*ids, None][ids.index(challenge.id) + 1],
    )


def earnings(table: Table) -> list[AddProgress]:
    """Returns what to keep of a finished challenge. One from a later release earns nothing."""
    try:
        goals = goals_at(table)
    except Refusal:
        return []
    finished = ChallengeFinished(key=table.id, challenge=goals.challenge["id"], grade=goals.grade)
    return [AddProgress(table.id, 0, finished)]
