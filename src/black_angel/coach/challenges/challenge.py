"""One challenge as challenges.toml gives it, and the game that it is played in."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from black_angel.coach.challenges.goals import Goal
from black_angel.coach.challenges.twists import Twist
from black_angel.engine.rules.flow import settle
from black_angel.engine.saves.audit import faults
from black_angel.game import Game, game_at, position

Goals = Annotated[tuple[Goal, ...], Field(min_length=1)]


class Challenge(BaseModel):
    """The person has seat 0, and faces either Hal on `hal_start` or the bots in `rivals`.

    Players' progress stores the `id`, so it never changes. `title`, `story`, `twist` and `lesson`
    are the ids of messages.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str = Field(pattern="^[a-z]+(-[a-z]+)*$")
    title: str
    story: str
    twist: str
    lesson: str
    seed: str
    hal_start: Literal[5, 10, 15, 20] | None = None
    rivals: tuple[str, ...] = Field(default=(), max_length=3)
    advanced: bool = False
    twists: tuple[Twist, ...]
    grades: tuple[Goals, Goals, Goals]

    @model_validator(mode="after")
    def _has_one_kind_of_rival(self) -> Self:
        if (self.hal_start is None) == (not self.rivals):
            raise ValueError("give either hal_start or rivals")
        return self

    @property
    def players(self) -> int:
        return 1 + len(self.rivals)

    def game(self) -> Game:
        """Returns the game at its first decision. Raises ValueError if the twists do not fit."""
        state = position(Game.new(self.players, self.seed, self.advanced, self.hal_start))
        for twist in self.twists:
            twist.apply(state)
        for fault in faults(state):
            raise ValueError(f"the twists of {self.id} make an impossible position: {fault}")
        settle(state)
        return game_at(state)
