"""What a room has missed, read from the database as of one moment."""

from dataclasses import dataclass, replace

from black_angel.engine.recording import move_of
from black_angel.engine.rules.flow import play
from black_angel.server.schemas import ChatMessage, Hello
from black_angel.server.storage import chat, keys
from black_angel.server.storage.store import Store
from black_angel.table.errors import damage_reported
from black_angel.table.responses import Responses
from black_angel.table.table import Entry, Table


@dataclass(frozen=True)
class Missed:
    """What a room has missed. `steps` lead from its last table to `table`.

    `greeting` is the whole table, for a newcomer.
    """

    table: Table
    roles: dict[str, int]
    messages: list[ChatMessage]
    steps: list[Responses]
    greeting: Responses | None


def read_missed(
    store: Store, table_id: str, last: Table | None, last_message: int, newcomer: Hello | None
) -> Missed:
    with store.database.reading() as connection:
        table, _ = store.read(connection, table_id)
        steps = []
        if last is not None and last.version != table.version:
            steps = _steps(last, table, store.log(connection, table, last.version))
        greeting = None
        if newcomer is not None:
            greeting = Responses(table, store.log(connection, table, newcomer.since))
        messages = chat.messages_after(connection, table_id, 0 if newcomer else last_message)
        roles = keys.roles(connection, table_id)
    if newcomer is not None and greeting is not None:
        # A whole log is slow to tell, so it is written here, off the event loop, and kept.
        greeting.in_form(newcomer.form).update_text(roles.get(keys.digest(newcomer.token or "")))
    return Missed(table, roles, messages, steps, greeting)


def _steps(last: Table, table: Table, entries: list[Entry]) -> list[Responses]:
    """Returns a step for each move, if there were only moves, or else one for all of it."""
    if not len(entries) == table.version - last.version == table.played - last.played:
        return [Responses(table, entries)]
    steps = []
    before = last.state
    with damage_reported():
        for entry in entries[:-1]:
            move = move_of(entry.events)
            if move not in before.legal:
                return [Responses(table, entries)]
            state = before.copy()
            play(state, move)
            then = replace(
                table, state=state, version=entry.version, played=entry.index, undoable=0
            )
            steps.append(Responses(then, [entry], before))
            before = state
    return [*steps, Responses(table, entries[-1:], before)]
