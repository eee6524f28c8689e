"""A player's progress: small facts about what they have done, which outlive their tables.

An entry never changes. Of two with one `kind` and `key` the earlier is kept, so a first try stays
the first, and joining two players or restoring a backup is a union.
"""

from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from black_angel.engine.events import ScoreSource
from black_angel.engine.rules.points import SOURCE_NAMES
from black_angel.engine.rules.scoring import scores
from black_angel.table.record import Result, counts_for_record
from black_angel.table.schemas import Source
from black_angel.table.table import Table


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)

    key: str = Field(max_length=64)
    time: AwareDatetime = Field(default_factory=lambda: datetime.now(UTC))


class GameFinished(_Entry):
    """One person's game against Hal or bots, by its table's id. `sources` has their VP.

    It is `recorded` if it counts for their record. One that they `forfeited` has a `score` of 0.
    """

    kind: Literal["game"] = "game"
    source: Source
    players: int
    advanced: bool
    bot: str | None
    hal_start: int | None
    won: bool
    score: int
    best_rival: int
    sources: dict[ScoreSource, int]
    recorded: bool = True
    forfeited: bool = False


class DailyBegun(_Entry):
    """The first try at a daily deal, by its date."""

    kind: Literal["daily"] = "daily"
    table: str


class HintTaken(_Entry):
    """A hint was given in the first try at a daily deal, by its table's id."""

    kind: Literal["hint"] = "hint"


class ChallengeFinished(_Entry):
    """A try at a challenge, by its table's id. A `grade` of 0 reached no goal."""

    kind: Literal["challenge"] = "challenge"
    challenge: str
    grade: int = Field(ge=0, le=3)


class PuzzleTried(_Entry):
    """The first answer to a puzzle, by the puzzle's id."""

    kind: Literal["puzzle"] = "puzzle"
    solved: bool


class GameReviewed(_Entry):
    """A review, by its table's id: the `turns` judged, their `cost` in VP, and mistakes by kind."""

    kind: Literal["review"] = "review"
    turns: int
    cost: float
    mistakes: dict[str, int]


ProgressEntry = Annotated[
    GameFinished | DailyBegun | HintTaken | ChallengeFinished | PuzzleTried | GameReviewed,
    Field(discriminator="kind"),
]


def game_finished(table: Table, result: Result) -> GameFinished:
    state = table.state
    ledger = state.players[result.seat].ledger
    return GameFinished(
        key=table.id,
        source=table.source,
        players=state.seats,
        advanced=state.advanced,
        bot=result.bot,
        hal_start=result.hal_start,
        won=result.won,
        score=result.score,
        best_rival=max(vp for seat, vp in enumerate(scores(state)) if seat != result.seat),
        sources={name: vp for name, vp in zip(SOURCE_NAMES, ledger, strict=True) if vp},
        recorded=counts_for_record(table),
        forfeited=table.occupants[result.seat].forfeits,
    )
