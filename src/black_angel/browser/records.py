"""The records that the page stores, in format 3, and the tables that they hold."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, NotRequired, cast

from typing_extensions import TypedDict

from black_angel.engine.state import State
from black_angel.table import changes, stored
from black_angel.table.errors import damage_reported
from black_angel.table.history import History
from black_angel.table.progress import ProgressEntry
from black_angel.table.schemas import Source
from black_angel.table.table import Entry, Table

_POSITIONS_CACHED = 32


class TableRecord(TypedDict):
    """What changes as a game is played.

    `undo` has the snapshot from before each undoable move, or null if Undo would not stop there.
    """

    id: str
    source: Source
    table_options: str
    shared: bool
    seats: str
    rematch: str | None
    snapshot: str
    summary: str
    awaited: int | None
    is_over: bool
    version: int
    played: int
    undoable: int
    undo_seat: int
    undone: str
    bot_to_move: bool
    undo: list[str | None]


class SetupRecord(TypedDict):
    """What never changes. `origin` is the snapshot where the moves start, unless the setup."""

    id: str
    pack: str
    options: str
    origin: str | None


class EntryRecord(TypedDict):
    table_id: str
    number: int
    version: int
    by_bot: bool
    events: str


class ReviewRecord(TypedDict):
    """One seat's review, or with a `seat` of -1 the spectators'."""

    table_id: str
    seat: int
    done: int
    total: int
    result: str


class ResultRecord(TypedDict):
    table_id: str
    seat: int
    bot: str | None
    hal_start: int | None
    won: bool
    score: int


class PackRecord(TypedDict):
    """A pack that the player keeps. `name`, `entered` and `faces` are its file's summary."""

    id: str
    version: int
    name: str
    entered: int
    faces: int
    changed: str
    file: str


class Records(TypedDict):
    """A table's records, with as much of its log as a call needs."""

    table: TableRecord
    setup: SetupRecord
    entries: list[EntryRecord]


class Write(TypedDict):
    """Records to store, but only if the table is still at the version that it `was`.

    For a new table that is null. The log loses its entries past the table's `played`.
    """

    was: int | None
    table: TableRecord
    entries: list[EntryRecord]
    setup: NotRequired[SetupRecord]
    result: NotRequired[ResultRecord]
    reviews: NotRequired[list[ReviewRecord]]
    progress: NotRequired[list[ProgressEntry]]


# By pack, options and snapshot. Most calls are about a position that has just been stored.
_positions: OrderedDict[tuple[str, str, str], State] = OrderedDict()


def _remember(key: tuple[str, str, str], state: State) -> State:
    _positions[key] = state
    _positions.move_to_end(key)
    if len(_positions) > _POSITIONS_CACHED:
        _positions.popitem(last=False)
    return state


def state_at(setup: SetupRecord, snapshot: str) -> State:
    """Returns a position of the game. It is shared, so play only on a copy."""
    with damage_reported():
        key = setup["pack"], setup["options"], snapshot
        return _remember(key, _positions.get(key) or stored.state_from(*key))


def table_of(records: Records) -> Table:
    with damage_reported():
        table = records["table"]
        return stored.table_with(table, state_at(records["setup"], table["snapshot"]))


def entries_of(records: Records) -> list[Entry]:
    with damage_reported():
        return [stored.entry_from(entry) for entry in records["entries"]]


def history_of(records: Records) -> History:
    """Returns the table with its log, of which the records must have the whole."""
    table, entries, setup = table_of(records), entries_of(records), records["setup"]
    with damage_reported():
        if [entry.index for entry in entries] != list(range(table.played + 1)):
            raise ValueError("a move is missing")
        origin = setup["origin"]
    return History(table, None if origin is None else state_at(setup, origin), entries)


def writes_of(change: changes.Change, *read: Records) -> list[Write]:
    """Returns what to store for a change to the tables that were `read`.

    One browser holds every seat and has no chat, so tokens and notices are left out.
    """
    before = {records["table"]["id"]: records["table"] for records in read}
    writes: dict[str, Write] = {}
    for write in change.writes:
        match write:
            case changes.Create():
                writes[write.table_id] = _created(write)
            case changes.Update():
                writes[write.table_id] = _updated(write, before[write.table_id])
            case changes.AddResult():
                result = {"table_id": write.table_id, **asdict(write.result)}
                writes[write.table_id]["result"] = cast(ResultRecord, result)
            case changes.AddProgress():
                writes[write.table_id].setdefault("progress", []).append(write.entry)
    return list(writes.values())


def _created(create: changes.Create) -> Write:
    table = create.table
    setup = SetupRecord(
        id=table.id,
        pack=table.state.pack.source,
        options=stored.options_text(table.state),
        origin=None if create.origin is None else stored.snapshot_text(create.origin),
    )
    entries = _entry_records(table, create.entries)
    return Write(was=None, table=table_record(table, []), entries=entries, setup=setup)


def _updated(update: changes.Update, was: TableRecord) -> Write:
    table = update.table
    undo = was["undo"][: table.undoable]
    if update.is_move and table.undoable:
        earlier = was["undo"] if table.undoable > len(update.entries) else []
        undo = [*earlier, was["snapshot"], *[None] * (len(update.entries) - 1)]
    record = table_record(table, undo)
    entries = _entry_records(table, update.entries)
    return Write(was=update.was.version, table=record, entries=entries)


def table_record(table: Table, undo: list[str | None]) -> TableRecord:
    state = table.state
    snapshot = stored.snapshot_text(state)
    _remember((state.pack.source, stored.options_text(state), snapshot), state)
    fields: dict[str, Any] = {
        "id": table.id,
        "source": table.source,
        "table_options": table.options.model_dump_json(),
        "shared": table.shared,
        "undo": undo,
    }
    return cast(TableRecord, fields | stored.changing_fields(table, snapshot))


def _entry_records(table: Table, entries: Sequence[Entry]) -> list[EntryRecord]:
    return [cast(EntryRecord, stored.entry_fields(table.id, entry)) for entry in entries]
