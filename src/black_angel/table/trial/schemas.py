"""A trial's requests and answers. No host stores a trial: each request brings its tally."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt, StringConstraints
from typing_extensions import TypedDict

from black_angel.intervals import Mean
from black_angel.table.schemas import Request

# A trial stops after each of these numbers of games, and goes on only if it is asked to.
STAGES = (40, 80, 160, 320, 640)

Paid = Literal["vp", "goods"]
Occasion = Literal["placed", "used", "ejected", "fired"]

_Name = Annotated[str, StringConstraints(max_length=40)]
_Sum = Annotated[StrictInt, Field(ge=0, lt=2**53)]
_Real = Annotated[float, Field(ge=0, lt=2**53)]


class Tally(Request):
    """The games so far: for each thing measured, a count, a total and a total of squares."""

    games: StrictInt = Field(0, ge=0, le=STAGES[-1])
    sums: dict[_Name, tuple[_Sum, _Real, _Real]] = Field(default_factory=dict, max_length=2000)

    def mean(self, name: str) -> Mean:
        return Mean(*self.sums.get(name, ()))

    def add(self, name: str, value: float) -> None:
        mean = self.mean(name)
        mean.add(value)
        self.sums[name] = mean.count, mean.total, mean.squares


class TrialRequest(Request):
    """`pack` is a pack file's text, or a shipped pack's name. `tally` is from the last answer."""

    pack: str
    tally: Tally | None = None
    passphrase: str | None = Field(None, max_length=1000)


class TrialFigure(TypedDict):
    """A mean or a share with its 95% range, and what is `usual`.

    It `differs` only if chance cannot well explain the gap, and the gap is large enough to matter.
    """

    value: float
    low: float
    high: float
    usual: float
    differs: Literal["higher", "lower"] | None


class TrialRow(TypedDict):
    """One measure. Its `figure` is None until enough games have been played."""

    name: str
    is_share: bool
    figure: TrialFigure | None


class TrialTurnOrder(TypedDict):
    """Each place's share of the wins, at one player count. An equal share is usual."""

    players: int
    wins: list[TrialFigure]


class TrialFace(TypedDict):
    """A face that stands out, for what it pays on an `occasion`, or for how often it is `taken`.

    What is usual is the mean of the pack's other faces of its kind.
    """

    id: str
    measure: Paid | Literal["taken"]
    occasion: Occasion | None
    figure: TrialFigure


class TrialReport(TypedDict):
    """`goal` is the number of games at which this stage ends, and `next_goal` the next stage's.

    `faces` has those that stand out most, of `faces_found`.
    """

    games: int
    goal: int
    next_goal: int | None
    measures: list[TrialRow]
    sources: list[TrialRow]
    turn_order: list[TrialTurnOrder]
    faces: list[TrialFace]
    faces_found: int


class TrialAnswer(TypedDict):
    tally: Tally
    report: TrialReport
