"""A small cache of the tables in play."""

import threading
from collections import OrderedDict
from typing import Generic, TypeVar

T = TypeVar("T")

TABLES_KEPT = 1000


class Recent(Generic[T]):
    """Something for each of the tables that were last given one. Any thread may use it."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, T] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, table_id: str) -> T | None:
        return self._kept.get(table_id)

    def keep(self, table_id: str, value: T) -> None:
        with self._lock:
            self._kept[table_id] = value
            self._kept.move_to_end(table_id)
            if len(self._kept) > TABLES_KEPT:
                self._kept.popitem(last=False)
