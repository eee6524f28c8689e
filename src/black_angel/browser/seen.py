"""The cards that have been seen in public."""

from black_angel.browser.records import Records, ReviewRecord, history_of
from black_angel.table.review import review_from
from black_angel.table.seen import seen_at


def cards(records: Records, index: int, better: int | None, stored: ReviewRecord | None) -> object:
    review = stored and review_from(stored["result"], stored["done"], stored["total"])
    return seen_at(history_of(records), index, better, review)
