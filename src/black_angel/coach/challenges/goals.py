"""The goals that a challenge can set. Each reads only what is public in a position."""

from abc import abstractmethod
from typing import Annotated, ClassVar, Literal, assert_never

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt

from black_angel.content.messages import Message, msg
from black_angel.content.shapes import Colour
from black_angel.content.terms import COLOURS
from black_angel.engine.player import Player
from black_angel.engine.rules.ending import ENDINGS
from black_angel.engine.rules.points import SOURCE_NAMES
from black_angel.engine.rules.scoring import advanced_payments, scores, spes_bonus
from black_angel.engine.shapes import Ending
from black_angel.engine.state import BY_RAVAGERS, OVER, State


class _Goal(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @abstractmethod
    def message(self) -> Message: ...

    @abstractmethod
    def shortfall(self, state: State) -> int:
        """Returns how far the person is from the goal, in its own units: 0 if it is met."""


class Count(_Goal):
    """A goal that a number must reach `n`, or with `at_most` must not pass it."""

    at_most: ClassVar[bool] = False
    n: PositiveInt

    @abstractmethod
    def value(self, state: State) -> int: ...

    def shortfall(self, state: State) -> int:
        excess = self.value(state) - self.n
        return max(0, excess if self.at_most else -excess)


class _Limit(Count):
    at_most: ClassVar[bool] = True
    n: NonNegativeInt


def _person(state: State) -> Player:
    return state.players[0]


def _best_rival(state: State) -> int:
    return max(scores(state)[1:])


class Win(_Goal):
    """A tie wins too, except against Hal (rules 10.5 and 13.12)."""

    kind: Literal["win"]

    def message(self) -> Message:
        return msg("challenge-goal-win")

    def shortfall(self, state: State) -> int:
        return max(0, _best_rival(state) + (state.seats == 1) - _person(state).vp)


class EndBy(_Goal):
    kind: Literal["ending"]
    ending: Ending

    def message(self) -> Message:
        return msg("challenge-goal-ending", ending=self.ending)

    def shortfall(self, state: State) -> int:
        return int(ENDINGS[state.ending] != self.ending)


class Lead(Count):
    """The person's VP less the best rival's."""

    kind: Literal["lead"]

    def message(self) -> Message:
        return msg("challenge-goal-lead", n=self.n)

    def value(self, state: State) -> int:
        return _person(state).vp - _best_rival(state)


class Score(Count):
    kind: Literal["score"]

    def message(self) -> Message:
        return msg("challenge-goal-score", n=self.n)

    def value(self, state: State) -> int:
        return _person(state).vp


class Points(Count):
    """A line of the score sheet. Until final scoring, its two lines count as they would now."""

    kind: Literal["points"]
    source: Literal[
        "placement", "activation", "owners-use", "ejection", "tiles", "boosts", "spes",
        "advanced-tiles",
    ]  # fmt: skip

    def message(self) -> Message:
        return msg("challenge-goal-points", n=self.n, source=self.source)

    def value(self, state: State) -> int:
        person = _person(state)
        if state.step is not OVER and self.source == "advanced-tiles":
            return sum(payment.vp for payment in advanced_payments(state, person))
        if state.step is not OVER and self.source == "spes":
            return 0 if state.ending == BY_RAVAGERS else spes_bonus(person)
        return person.ledger[SOURCE_NAMES.index(self.source)]


class Ejected(Count):
    """The person's ejected Missions, of one `colour` if it is given."""

    kind: Literal["ejected"]
    colour: Colour | None = None

    def message(self) -> Message:
        return msg("challenge-goal-ejected", n=self.n, colour=self.colour or "any")

    def value(self, state: State) -> int:
        if self.colour is None:
            return len(_person(state).ejected_missions)
        return _person(state).ejected_of(COLOURS.index(self.colour))


class Hold(_Limit):
    """The best rival's VP."""

    kind: Literal["hold"]

    def message(self) -> Message:
        return msg("challenge-goal-hold", n=self.n)

    def value(self, state: State) -> int:
        return _best_rival(state)


class Leave(_Limit):
    """What is on the frigate: damage cubes, those on dice included, or Ravagers."""

    kind: Literal["leave"]
    what: Literal["damage", "ravagers"]

    def message(self) -> Message:
        return msg("challenge-goal-leave", n=self.n, what=self.what)

    def value(self, state: State) -> int:
        match self.what:
            case "damage":
                return sum(state.damage) + sum(state.damaged_dice)
            case "ravagers":
                return sum(map(len, state.raiders))
            case _:
                assert_never(self.what)


Goal = Annotated[
    Win | EndBy | Lead | Score | Points | Ejected | Hold | Leave, Field(discriminator="kind")
]
