"""Second tries at the turns of a finished game."""

from typing import Any

from black_angel.browser.records import Records, history_of
from black_angel.coach.review import judge_turn
from black_angel.present.forms import MESSAGES
from black_angel.table.attempts import Clicks
from black_angel.table.retries import retry, to_judge
from black_angel.table.roles import Role


def play(records: Records, role: Role, index: int, clicks: Any) -> object:
    return retry(history_of(records), role, index, Clicks(clicks=clicks).clicks).shown(MESSAGES)


def judge(records: Records, role: Role, index: int, clicks: Any) -> object:
    tried = retry(history_of(records), role, index, Clicks(clicks=clicks).clicks)
    return judge_turn(*to_judge(tried))
