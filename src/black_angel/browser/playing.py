"""Making tables, looking at them and playing at them."""

from typing import Any

from black_angel.browser.records import (
    Records,
    Write,
    entries_of,
    history_of,
    state_at,
    table_of,
    writes_of,
)
from black_angel.content.face_views import show_pack
from black_angel.content.loading import ShippedName, shipped_pack, shipped_text
from black_angel.content.messages import as_message, msg
from black_angel.present.forms import MESSAGES
from black_angel.table import commands, create, packs
from black_angel.table.apply import apply
from black_angel.table.errors import Refusal
from black_angel.table.looks import Look
from black_angel.table.policy import Policy
from black_angel.table.responses import Responses
from black_angel.table.roles import HOST, Role
from black_angel.table.schemas import Branch, Import, NewGuided, NewName, NewTable, NextLevel
from black_angel.table.seats import OPEN

POLICY = Policy()


def facts() -> object:
    return {
        "bots": POLICY.bots,
        "levels": POLICY.levels,
        "styles": POLICY.styles,
        "name_length": POLICY.name_length,
    }


def deal(request: Any) -> list[Write]:
    table = NewTable.model_validate(request)
    if OPEN in table.seats:
        raise Refusal(422, msg("refusal-needs-server"))
    return writes_of(create.dealt(table, POLICY))


def guide(request: Any) -> list[Write]:
    return writes_of(create.guided(NewGuided.model_validate(request), POLICY))


def import_save(save: str, names: list[str] | None = None) -> list[Write]:
    request = Import(save=save, names=names or [], passphrase=None)
    return writes_of(create.imported(request, POLICY))


def branch(records: Records, role: Role, request: Any) -> list[Write]:
    wanted = Branch.model_validate(request)
    return writes_of(create.branched(history_of(records), role, wanted, POLICY))


def next_level(records: Records, role: Role, request: Any) -> list[Write]:
    wanted = NextLevel.model_validate(request)
    return writes_of(create.at_next_level(table_of(records), role, wanted, POLICY))


def export_save(records: Records, role: Role) -> str:
    return history_of(records).export(role)


def state(records: Records, role: Role, before: str | None = None) -> object:
    """Returns the table as the role sees it. With the snapshot `before` a move, it has scenes."""
    earlier = None if before is None else state_at(records["setup"], before)
    return _told(Responses(table_of(records), entries_of(records), earlier), role)


def play(
    records: Records,
    role: Role,
    version: int,
    move: str,
    times: int = 1,
    shortcuts: bool = False,
    after: str | None = None,
) -> object:
    return _moved(records, role, commands.Play(version, move, times, shortcuts, after))


def undo(records: Records, role: Role, version: int, restart: bool = False) -> object:
    """Takes moves back. The records must have the entries of those that are undoable."""
    snapshots, entries = records["table"]["undo"], entries_of(records)
    kept = list(map(commands.Undoable, entries[len(entries) - len(snapshots) :], snapshots))
    return _moved(records, role, commands.Undo(version, kept, restart))


def redo(records: Records, role: Role, version: int) -> object:
    return _moved(records, role, commands.Redo(version))


def _moved(records: Records, role: Role, command: commands.Command) -> object:
    """Returns the `writes` of a move or an undo, and the `state` to show once they are stored."""
    change = apply(table_of(records), role, command)
    responses = Responses.to(change.move) if change.move else Responses(change.tables[0], [])
    return {"writes": writes_of(change, records), "state": _told(responses, role)}


def _told(responses: Responses, role: Role) -> object:
    return responses.in_form(MESSAGES).state(role)


def rename(records: Records, role: Role, name: str) -> list[Write]:
    return perform(records, role, commands.Rename(POLICY.check_name(NewName(name=name).name)))


def choose_look(records: Records, role: Role, look: Any) -> list[Write]:
    return perform(records, role, commands.ChooseLook(Look.model_validate(look)))


def seat_bot(records: Records, seat: int, bot: str, only_if_free: bool) -> list[Write]:
    return perform(records, HOST, commands.HandToBot(seat, POLICY.check_bot(bot), only_if_free))


def hand_back(records: Records, seat: int) -> list[Write]:
    return perform(records, HOST, commands.HandBack(seat))


def resign(records: Records, role: Role) -> list[Write]:
    return perform(records, role, commands.Resign())


def rematch(records: Records, role: Role, offered: Records | None) -> list[Write]:
    """Makes the table's rematch, or joins the one that was `offered`."""
    if offered is None:
        return perform(records, role, commands.Rematch(None))
    change = apply(table_of(records), role, commands.Rematch(table_of(offered)))
    return writes_of(change, records, offered)


def perform(records: Records, role: Role, command: commands.Command) -> list[Write]:
    return writes_of(apply(table_of(records), role, command), records)


def gallery(records: Records) -> object:
    return show_pack(table_of(records).state.pack, as_message)


def shipped_gallery(name: ShippedName) -> object:
    return show_pack(shipped_pack(name), as_message)


def shipped_file(name: ShippedName) -> str:
    return shipped_text(name)


def check_pack(content: str) -> object:
    """Returns the report on a pack file, whose bytes are given in hexadecimal."""
    return packs.check_pack(bytes.fromhex(content), as_message)
