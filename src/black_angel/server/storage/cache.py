"""The tables last read or written, cached to save a move its read, and a read its audit."""

import threading
from collections import OrderedDict
from dataclasses import dataclass, replace

from black_angel.table.changes import Update
from black_angel.table.responses import TABLES_CACHED
from black_angel.table.roles import Role
from black_angel.table.table import Table


@dataclass(frozen=True)
class CachedTable:
    """A table, and the texts in its row that its position was read from.

    `roles` has the role, at this version, of each token that has been seen, by its digest.
    """

    table: Table
    options: str
    snapshot: str
    roles: dict[str, Role]

    def roles_at(self, version: int) -> dict[str, Role]:
        return self.roles if version == self.table.version else {}


class TableCache:
    """Tables as they were once stored, which may be out of date. Any thread may use it."""

    def __init__(self) -> None:
        self._cached: OrderedDict[str, CachedTable] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, table_id: str) -> CachedTable | None:
        return self._cached.get(table_id)

    def put(self, cached: CachedTable) -> None:
        with self._lock:
            self._cached[cached.table.id] = cached
            self._cached.move_to_end(cached.table.id)
            if len(self._cached) > TABLES_CACHED:
                self._cached.popitem(last=False)

    def follow(self, update: Update, snapshot: str) -> None:
        """Takes in a stored update. Only a move is sure to leave every token's role as it was."""
        if cached := self.get(update.table_id):
            roles = cached.roles_at(update.was.version) if update.is_move else {}
            self.put(replace(cached, table=update.table, snapshot=snapshot, roles=roles))

    def distrust(self, table_id: str) -> None:
        """Makes the next move at the table read it from the database."""
        if cached := self.get(table_id):
            self.put(replace(cached, roles={}))
