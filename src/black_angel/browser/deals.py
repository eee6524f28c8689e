"""Shared deals, the daily deal and challenges."""

from datetime import UTC, date, datetime
from typing import Any

from black_angel.browser.playing import POLICY
from black_angel.browser.records import Records, Write, history_of, table_of, writes_of
from black_angel.table import challenges, daily, deals
from black_angel.table.deal_schemas import NewDeal
from black_angel.table.hints import mark_for_hint
from black_angel.table.progress import ProgressEntry
from black_angel.table.roles import Role


def start(request: Any, tried: bool = False) -> list[Write]:
    return writes_of(deals.started(NewDeal.model_validate(request), POLICY, tried))


def played(records: Records, role: Role) -> object:
    return deals.played_deal(history_of(records), role)


def par(day: str) -> int:
    wanted = date.fromisoformat(day)
    daily.check_has_come(wanted, datetime.now(UTC))
    return daily.par(wanted)


def hint_marks(records: Records, role: Role) -> list[ProgressEntry]:
    """Returns the progress to store before the role is given a hint."""
    mark = mark_for_hint(table_of(records), role)
    return [mark.entry] if mark else []


def voyage() -> object:
    return challenges.listed()


def goals(records: Records) -> object:
    return challenges.goals_at(table_of(records))
