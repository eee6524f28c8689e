"""The one path by which a change is stored, published, and followed by the bots' moves."""

from collections.abc import Callable
from dataclasses import dataclass

from anyio import CapacityLimiter, to_thread

from black_angel.content.messages import msg
from black_angel.server.sockets.rooms import Rooms
from black_angel.server.storage.store import Store
from black_angel.server.storage.writer import Conflict, Receipt
from black_angel.table.alerts import with_alerts
from black_angel.table.changes import Change
from black_angel.table.errors import Refusal
from black_angel.table.responses import Responses
from black_angel.table.table import Table
from black_angel.table.timing import timed

_MOST_TRIES = 20


@dataclass(frozen=True)
class Committed:
    """A change that is on disk, and the tokens that it granted, by role.

    For a move it also has the `responses` that the sockets were sent.
    """

    change: Change
    tokens: dict[int, str]
    responses: Responses | None


class Committer:
    """Commits changes. If `announcing`, each turn is also posted in a group's chat."""

    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        wake_bots: Callable[[Table], None],
        announcing: bool = False,
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._wake_bots = wake_bots
        self._announcing = announcing

    async def commit(
        self,
        decide: Callable[[], Change],
        browser: str | None = None,
        threads: CapacityLimiter | None = None,
    ) -> Committed:
        """Stores the change that `decide` gives, publishes it, and wakes the bots that are due.

        `decide` runs in a thread, and again whenever another change is stored before its own. It
        may read the database. The change's clocks are set here, and its alerts added.
        `browser` is the one that holds any token which is granted.
        """
        change, receipt = await to_thread.run_sync(
            self._retry_on_conflict, decide, browser, limiter=threads
        )
        move = change.move
        responses = Responses.to(move) if move else None
        if responses:
            self._rooms.moved(responses)
        else:
            for table_id in receipt.changed:
                self._rooms.changed(table_id)
        # A bot that has just moved is awake.
        if not (move and move.was.bot_to_move):
            for table in change.tables:
                self._wake_bots(table)
        return Committed(change, receipt.tokens, responses)

    def _retry_on_conflict(
        self, decide: Callable[[], Change], browser: str | None
    ) -> tuple[Change, Receipt]:
        for _ in range(_MOST_TRIES):
            change = with_alerts(timed(decide(), self._store.time.now()), self._announcing)
            try:
                return change, self._store.write(change, browser)
            except Conflict:
                continue
        raise Refusal(503, msg("refusal-changing-fast"))
