"""Hints, the lesson and reviews."""

from collections.abc import Callable, Coroutine, Generator
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple

from black_angel.browser.records import Records, ReviewRecord, history_of, table_of
from black_angel.coach import hints
from black_angel.present.forms import MESSAGES
from black_angel.table.hints import sample_for_hint
from black_angel.table.lesson import lesson_of
from black_angel.table.positions import position_at
from black_angel.table.review import Review, Reviewer, review_from, reviewed_seat, stored_text
from black_angel.table.roles import Role

R = TypeVar("R")
Arguments = TypeVarTuple("Arguments")

_SPECTATORS = -1


def hint(records: Records, role: Role, version: int, following: list[str]) -> object:
    return hints.hint(sample_for_hint(table_of(records), role, version), following)


def lesson(records: Records, role: Role) -> object:
    return lesson_of(history_of(records), role)


def position(
    records: Records, role: Role, index: int, better: int | None, stored: ReviewRecord | None
) -> object:
    return position_at(history_of(records), role, index, better, review_in(stored), MESSAGES)


def review(
    records: Records, role: Role, stored: ReviewRecord | None, replace_outdated: bool
) -> object:
    """Returns the `review` so far, and if it has only now been begun, the `record` to store."""
    seat = reviewed_seat(table_of(records), role)
    found = review_in(stored)
    if found is not None and not (found["outdated"] and replace_outdated):
        return {"review": found, "record": None}
    begun = Reviewer(history_of(records), seat).begin()
    return {"review": begun, "record": _record(records, seat, begun)}


@dataclass
class _Job:
    """The review that this worker last worked on. `step` is under way, and began from `stored`."""

    key: tuple[str, int | None]
    reviewer: Reviewer
    stored: ReviewRecord | None = None
    step: Coroutine[None, None, Review] | None = None


_job: _Job | None = None


def work_on_review(records: Records, role: Role, stored: ReviewRecord) -> object:
    """Does one short piece of the review's next step. Once the step is done, it returns the
    `record` and any `progress` to store.

    Between two pieces, the worker is free for a bot or a hint.
    """
    global _job
    key = records["table"]["id"], reviewed_seat(table_of(records), role)
    if _job is None or _job.key != key:
        _job = _Job(key, Reviewer(history_of(records), key[1]))
    step, _job.step = _job.step, None
    if step is None or _job.stored != stored:
        so_far = review_in(stored)
        if so_far is None or not _job.reviewer.can_continue(so_far):
            so_far = _job.reviewer.begin()
        step = _job.reviewer.step(so_far, _think, chart_last=True)
    try:
        step.send(None)
    except StopIteration as finished:
        made = _job.reviewer.progress(finished.value)
        record = _record(records, key[1], finished.value)
        return {"record": record, "progress": [made.entry] if made else []}
    _job.stored, _job.step = stored, step
    return None


class _Pause:
    def __await__(self) -> Generator[None, None, None]:
        yield


async def _think(work: Callable[[*Arguments], R], /, *arguments: *Arguments) -> R:
    result = work(*arguments)
    await _Pause()
    return result


def review_in(stored: ReviewRecord | None) -> Review | None:
    if stored is None:
        return None
    return review_from(stored["result"], stored["done"], stored["total"])


def _record(records: Records, seat: int | None, review: Review) -> ReviewRecord:
    return ReviewRecord(
        table_id=records["table"]["id"],
        seat=_SPECTATORS if seat is None else seat,
        done=review["done"],
        total=review["total"],
        result=stored_text(review),
    )
