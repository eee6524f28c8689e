"""The tables last read or written, kept to save a move its read, and a read its audit."""

import threading
from collections import OrderedDict
from dataclasses import dataclass, replace

from black_angel.server.table import Table

TABLES_KEPT = 1000


@dataclass(frozen=True)
class Kept:
    """A table, and the texts in its row that its position stands for.

    `roles` has the role, at this version, of each token that has been seen, by its digest.
    """

    table: Table
    options: str
    snapshot: str
    roles: dict[str, int | None]

    def roles_at(self, version: int) -> dict[str, int | None]:
        return self.roles if version == self.table.version else {}


class InPlay:
    """What it keeps was once stored, and may be out of date. Any thread may use it."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, Kept] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, table_id: str) -> Kept | None:
        return self._kept.get(table_id)

    def keep(self, kept: Kept) -> None:
        with self._lock:
            self._kept[kept.table.id] = kept
            self._kept.move_to_end(kept.table.id)
            if len(self._kept) > TABLES_KEPT:
                self._kept.popitem(last=False)

    def follow(self, was: Table, table: Table, snapshot: str) -> None:
        """After a change is stored. Only a move is sure to leave every token as it was."""
        if kept := self.get(table.id):
            roles = kept.roles_at(was.version) if table.played > was.played else {}
            self.keep(replace(kept, table=table, snapshot=snapshot, roles=roles))
