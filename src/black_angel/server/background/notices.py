"""Tells a table that a simpler bot has moved in the place of one of its bots."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from black_angel.server.storage import chat
from black_angel.server.storage.store import Store
from black_angel.server.table import Table

# A bot may fail at every move, so the same notice is not given again for so long.
QUIET_MINUTES = 10


@dataclass(frozen=True)
class Replacement:
    """The bot that should have moved, whether it overran or else failed, and the one that moved."""

    bot: str
    overran: bool
    by: str


def tell_of_replacement(store: Store, table: Table, replacement: Replacement) -> bool:
    """Gives a notice about the seat that is to move. Returns False if it was given lately."""
    name = table.sitters[table.state.step.seat].name
    fault = "took too long" if replacement.overran else "failed"
    text = (
        f"The bot in {name}'s seat ({replacement.bot}) {fault}, "
        f"so a simpler one ({replacement.by}) moved instead."
    )
    lately = datetime.now(UTC) - timedelta(minutes=QUIET_MINUTES)
    with store.database.writing() as connection:
        store.lock(connection, table.id)
        for said in chat.messages_after(connection, table.id, 0):
            if said["seat"] is None and said["text"] == text and said["time"] > lately:
                return False
        chat.give_notice(connection, table.id, text)
        store.database.announce(connection, table.id)
    return True
