"""The cards that have been seen in public."""

from black_angel.browser.coaching import review_in
from black_angel.browser.records import Records, ReviewRecord, history_of
from black_angel.table.seen import seen_at


def cards(records: Records, index: int, better: int | None, stored: ReviewRecord | None) -> object:
    return seen_at(history_of(records), index, better, review_in(stored))
