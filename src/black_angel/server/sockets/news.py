"""What a room has missed, read from the database as of one moment."""

from dataclasses import dataclass, replace

from black_angel.engine.recording import move_of
from black_angel.engine.rules.flow import play
from black_angel.server.bodies import Hello, Message
from black_angel.server.refusals import damage_reported
from black_angel.server.storage import chat, keys
from black_angel.server.storage.store import Store
from black_angel.server.table import Entry, Table
from black_angel.server.telling.answers import Telling


@dataclass(frozen=True)
class News:
    """`tellings` lead from the room's last table to `table`. `greeting` is for a newcomer."""

    table: Table
    roles: dict[str, int]
    messages: list[Message]
    tellings: list[Telling]
    greeting: Telling | None


def read_news(
    store: Store, table_id: str, last: Table | None, last_message: int, newcomer: Hello | None
) -> News:
    with store.database.reading() as connection:
        table, _ = store.read(connection, table_id)
        tellings = []
        if last is not None and last.version != table.version:
            tellings = _tellings(last, table, store.log(connection, table, last.version))
        greeting = None
        if newcomer is not None:
            greeting = Telling(table, store.log(connection, table, newcomer.since))
        messages = chat.messages_after(connection, table_id, 0 if newcomer else last_message)
        roles = keys.roles(connection, table_id)
    if newcomer is not None and greeting is not None:
        # A whole log is slow to tell, so it is written here, off the event loop, and kept.
        greeting.message(roles.get(keys.digest(newcomer.token or "")))
    return News(table, roles, messages, tellings, greeting)


def _tellings(last: Table, table: Table, entries: list[Entry]) -> list[Telling]:
    """One for each move, if there was nothing but moves. Else one for all that happened."""
    if not len(entries) == table.version - last.version == table.played - last.played:
        return [Telling(table, entries)]
    tellings = []
    before = last.state
    with damage_reported():
        for entry in entries[:-1]:
            move = move_of(entry.events)
            if move not in before.legal:
                return [Telling(table, entries)]
            state = before.copy()
            play(state, move)
            then = replace(
                table, state=state, version=entry.version, played=entry.index, undoable=0
            )
            tellings.append(Telling(then, [entry], before))
            before = state
    return [*tellings, Telling(table, entries[-1:], before)]
