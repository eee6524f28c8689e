"""The review of a finished game, which is worked out and stored a step at a time.

One step draws the chart of winning chances, and each of the others judges a turn.
"""

from collections import Counter
from collections.abc import Awaitable, Callable
from typing import NotRequired, Protocol, TypeVar, TypeVarTuple

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from black_angel.coach.advice import Advice
from black_angel.coach.chart import chances_at, pieces_of
from black_angel.coach.lesson.script import followed
from black_angel.coach.mistakes import MistakeKind
from black_angel.coach.review import Verdict, judge_turn, stops_of, turns_of
from black_angel.content.messages import Message, msg
from black_angel.game import Game, position, recorded
from black_angel.table.changes import AddProgress
from black_angel.table.errors import Refusal, replaying
from black_angel.table.history import History
from black_angel.table.progress import GameReviewed
from black_angel.table.roles import Role, seat_in
from black_angel.table.schemas import json_text
from black_angel.table.table import Table
from black_angel.table.worded_reviews import WordedTurn, verdict_of

R = TypeVar("R")
Arguments = TypeVarTuple("Arguments")

# Raise it when reviews that are stored would come out differently now.
METHOD = 4


class Stop(TypedDict):
    """The position after `index` moves, as `seat`'s turn begins. The last is the game's end."""

    index: int
    round: int
    seat: int | None
    scores: list[int]


class JudgedTurn(Verdict):
    """A turn that began after `index` moves."""

    index: int


class Findings(TypedDict):
    """What a review has found. `chances` has each player's at each stop, once they are known."""

    stops: list[Stop]
    chances: list[list[float]]
    turns: list[JudgedTurn]


class Review(Findings):
    """A review, which is complete when `done` of its steps reaches `total`.

    `problem` says why it has stopped short. An `outdated` one was finished by an earlier release.
    The first release's are `in_english`, whatever the reader's language.
    """

    done: int
    total: int
    problem: Message | None
    outdated: bool
    in_english: bool


class _StoredTurn(TypedDict):
    """A judged turn. Method 3 named no kinds."""

    index: int
    cost: float
    played: Advice
    better: Advice
    why: Advice
    line: list[str]
    kinds: NotRequired[list[MistakeKind]]


class _Stored(TypedDict):
    """Findings, and the method that gave them. The first release stored no method."""

    stops: list[Stop]
    chances: list[list[float]]
    turns: list[_StoredTurn] | list[WordedTurn]
    method: NotRequired[int]


_STORED = TypeAdapter(_Stored)


class Think(Protocol):
    """Calls a slow function wherever the host has its bots think."""

    def __call__(
        self, work: Callable[[*Arguments], R], /, *arguments: *Arguments
    ) -> Awaitable[R]: ...


def reviewed_seat(table: Table, role: Role) -> int | None:
    """Returns the seat whose review the role may see. None is the spectators', who share one."""
    if not table.is_over:
        raise Refusal(409, msg("refusal-review-too-soon"))
    return seat_in(role)


class Reviewer:
    """Works out one seat's review. It judges the turns that the person chose for themselves."""

    def __init__(self, history: History, seat: int | None) -> None:
        self._game = game = history.game()
        self._seat = seat
        self._table = history.table
        # Hal's chances come after the seats', and he wins whenever no seat does.
        self._winners = history.table.winners or [game.players]
        with replaying():
            recorded(game)
        by_bot = {entry.index for entry in history.entries if entry.by_bot}
        # The moves tell a guided game, so one that was imported or played on from is known too.
        taught = followed(game.history())
        self._turns = [
            turn
            for turn in ([] if seat is None else turns_of(game, seat))
            if turn.index + 1 not in by_bot and turn.index + len(turn.moves) > taught
        ]

    def can_continue(self, review: Review) -> bool:
        """Returns whether a stored review has the steps that this one would have."""
        return not review["outdated"] and review["total"] == 1 + len(self._turns)

    def begin(self) -> Review:
        """Returns the review before its first step."""
        return Review(
            stops=[_stop(index, then) for index, then in stops_of(self._game)],
            chances=[],
            turns=[],
            done=0,
            total=1 + len(self._turns),
            problem=None,
            outdated=False,
            in_english=False,
        )

    async def step(self, review: Review, think: Think, chart_last: bool = False) -> Review:
        """Returns an unfinished review with one more step done.

        The chart takes as long as many turns, so a slow host leaves it until last.
        """
        done = review["done"] + 1
        if not review["chances"] and (not chart_last or done == review["total"]):
            return {**review, "chances": await self._chart(think), "done": done}
        turn = self._turns[len(review["turns"])]
        verdict = await think(judge_turn, turn.sample, turn.moves)
        judged: JudgedTurn = {"index": turn.index, **verdict}
        return {**review, "turns": [*review["turns"], judged], "done": done}

    def progress(self, review: Review) -> AddProgress | None:
        """Returns what a review adds to its player's progress, once it is finished.

        Only a table's one person has any, and only if a turn of theirs was judged.
        """
        table, seat, turns = self._table, self._seat, review["turns"]
        if review["done"] < review["total"] or not turns or seat is None or table.people != [seat]:
            return None
        entry = GameReviewed(
            key=table.id,
            turns=len(turns),
            cost=round(sum(turn["cost"] for turn in turns), 1),
            mistakes=Counter[str](kind for turn in turns for kind in turn["kinds"]),
        )
        return AddProgress(table.id, seat, entry)

    async def _chart(self, think: Think) -> list[list[float]]:
        """Returns the chances at every stop. Each piece is a job of its own, so none is long."""
        chart = []
        for piece in await think(pieces_of, self._game):
            chart += await think(chances_at, self._game, self._seat, piece)
        # The table has the last word, as a seat that resigned cannot win whatever it scored.
        winners, seats = self._winners, range(len(chart[-1]))
        chart[-1] = [round(1 / len(winners), 3) if seat in winners else 0.0 for seat in seats]
        return chart


def _stop(index: int, game: Game) -> Stop:
    state = position(game)
    return {
        "index": index,
        "round": (state.turn - game.is_over) // state.turn_takers() + 1,
        "seat": None if game.is_over else state.active,
        "scores": game.scores(),
    }


def stored_text(review: Review) -> str:
    """Returns the review's findings, as a host stores them beside `done` and `total`."""
    findings = Findings(stops=review["stops"], chances=review["chances"], turns=review["turns"])
    return json_text({**findings, "method": METHOD})


def review_from(text: str, done: int, total: int) -> Review | None:
    """Returns a stored review, or None if it is damaged, or outdated and unfinished."""
    try:
        stored = _STORED.validate_json(text)
    except ValidationError:
        return None
    outdated = stored.get("method") != METHOD
    if outdated and done < total:
        return None
    return Review(
        stops=stored["stops"],
        chances=stored["chances"],
        turns=[_in_messages(turn) for turn in stored["turns"]],
        done=done,
        total=total,
        problem=None,
        outdated=outdated,
        in_english=any(isinstance(turn["why"], list) for turn in stored["turns"]),
    )


def _in_messages(turn: _StoredTurn | WordedTurn) -> JudgedTurn:
    if isinstance(turn["why"], list):
        return {"index": turn["index"], **verdict_of(turn)}
    return {**turn, "kinds": turn.get("kinds", [])}
