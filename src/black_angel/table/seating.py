"""Changes of who sits where. Everyone is told of each, by a notice in the chat."""

from dataclasses import replace

from black_angel.content.messages import Message, msg
from black_angel.table import commands
from black_angel.table.changes import (
    AddNotice,
    Change,
    CopyTokens,
    Grant,
    MarkShared,
    Revoke,
    Update,
    Write,
)
from black_angel.table.create import FEWEST_RATED, dealt_again
from black_angel.table.errors import Refusal
from black_angel.table.looks import granted
from black_angel.table.names import clean_name, is_in_use, look_alike, reserved_names
from black_angel.table.roles import HOST, INVITED, Role, require_host, require_seat
from black_angel.table.seats import HUMAN, OPEN, Occupant, new_occupant
from black_angel.table.table import Table


def claim(table: Table, role: Role, command: commands.Claim) -> Change:
    """Seats a guest and grants them the seat. Asked again, it grants the same seat."""
    if role != INVITED:
        raise Refusal(403, msg("refusal-needs-invitation"))
    for seat in command.held:
        again = seat >= 0 and command.seat in (None, seat)
        if again and look_alike(table.occupants[seat].name, command.name):
            return Change(Grant(table.id, seat, already_held=True))
    seated = any(command.member and other.player == command.member for other in table.occupants)
    if table.options.rated and (seated or any(seat >= 0 for seat in command.held)):
        raise Refusal(409, msg("refusal-rated-one-seat"))
    if table.options.rated and command.member is None:
        raise Refusal(403, msg("refusal-rated-members-only"))
    name = _free_name(table, command.name)
    free = [seat for seat, occupant in enumerate(table.occupants) if occupant.kind == OPEN]
    if not free:
        raise Refusal(409, msg("refusal-table-full"))
    seat = free[0] if command.seat is None else command.seat
    if _occupant(table, seat).kind != OPEN:
        raise Refusal(409, msg("refusal-seat-taken"))
    look = granted(command.look, [other.look for other in table.occupants])
    guest = Occupant(
        HUMAN, name, invited=True, look=look, player=None if seated else command.member
    )
    return Change(
        Update(table, table.reseated(seat, guest)),
        AddNotice(table.id, msg("notice-seated", name=name)),
        Grant(table.id, seat),
    )


def replace_link(table: Table, role: Role, command: commands.ReplaceLink) -> Change:
    """Replaces the seat's tokens here, and in the games of which this is a rematch."""
    require_host(role)
    seat, name = command.seat, _person(table, command.seat).name
    _require_unrated(table)
    if table.rematch in command.other_tables:
        raise Refusal(409, msg("refusal-link-at-rematch"))
    notice = msg("notice-new-link", name=name)
    exposed = not table.shared and not table.is_over
    writes: list[Write] = [
        Update(table, replace(table, shared=True, version=table.version + 1)),
        Revoke(table.id, seat),
        Grant(table.id, seat, for_a_link=True),
        AddNotice(table.id, msg("notice-new-link-exposed", name=name) if exposed else notice),
    ]
    for other in command.other_tables:
        writes += (
            MarkShared(other),
            Revoke(other, seat),
            CopyTokens(other, table.id, [seat]),
            AddNotice(other, notice),
        )
    return Change(*writes)


def replace_host_link(table: Table, role: Role, command: commands.ReplaceHostLink) -> Change:
    """Gives the asker new tokens in place of all that the host's link holds."""
    require_host(role)
    if table.rematch in command.other_tables:
        raise Refusal(409, msg("refusal-link-at-rematch"))
    roles = [HOST, *command.seats]
    writes: list[Write] = [Update(table, replace(table, version=table.version + 1))]
    for each in roles:
        writes += (Revoke(table.id, each), Grant(table.id, each))
    for other in command.other_tables:
        writes += (*(Revoke(other, each) for each in roles), CopyTokens(other, table.id, roles))
    writes.append(AddNotice(table.id, msg("notice-new-host-link")))
    # Of several people at the host's screen, some may have been passed their seat's link.
    for seat in command.seats if table.shared and len(command.seats) > 1 else ():
        writes.append(AddNotice(table.id, msg("notice-new-link", name=table.occupants[seat].name)))
    return Change(*writes)


def rename(table: Table, role: Role, command: commands.Rename) -> Change:
    seat = require_seat(role)
    was = _player(table, seat)
    name = _free_name(table, command.name, seat)
    notice = msg("notice-renamed", was=was.name, name=name)
    return _reseat(table, seat, replace(was, name=name), notice)


def choose_look(table: Table, role: Role, command: commands.ChooseLook) -> Change:
    """Changes a person's look, even after the game, for its rematch. It needs no notice."""
    seat = require_seat(role)
    was = _person(table, seat)
    others = [other.look for n, other in enumerate(table.occupants) if n != seat]
    now = replace(was, look=granted(command.look, others, was.look))
    return Change() if now == was else Change(Update(table, table.reseated(seat, now)))


def vacate(table: Table, role: Role, command: commands.Vacate) -> Change:
    """Frees the seat. Its occupant has seen its hand, so everything is dealt again."""
    seat = command.seat
    require_host(role, or_seat=seat)
    name = _player(table, seat).name
    if role == HOST and table.started:
        _require_unrated(table)
    if table.source in ("seeded", "daily", "challenge"):
        raise Refusal(409, msg("refusal-known-deal"))
    if table.played or table.source != "dealt":
        raise Refusal(409, msg("refusal-too-late-to-free"))
    freed = table.reseated(seat, new_occupant(seat, OPEN))
    deal = dealt_again(table, freed.occupants)
    now = replace(freed, state=deal.table.state, shared=True, undone=())
    notice = msg("notice-freed", name=name) if role == HOST else msg("notice-left", name=name)
    return Change(
        Update(table, now, [replace(deal.entries[0], version=now.version)]),
        Revoke(table.id, seat),
        AddNotice(table.id, notice),
    )


def invite(table: Table, role: Role, command: commands.Invite) -> Change:
    require_host(role)
    if table.started:
        raise Refusal(409, msg("refusal-table-full"))
    grant = Grant(table.id, INVITED)
    return Change(Revoke(table.id, INVITED), grant) if command.replacing else Change(grant)


def hand_to_bot(table: Table, role: Role, command: commands.HandToBot) -> Change:
    require_host(role)
    seat, bot = command.seat, command.bot
    if _occupant(table, seat).kind == OPEN:
        if table.options.rated and len(table.people) <= FEWEST_RATED:
            raise Refusal(409, msg("refusal-rated-needs-two"))
        occupant = new_occupant(seat, bot, others=[other.name for other in table.occupants])
        return _reseat(table, seat, occupant, msg("notice-bot-seated", bot=bot))
    if command.only_if_free:
        raise Refusal(409, msg("refusal-seat-just-taken"))
    occupant = _player(table, seat).relieved_by(bot)
    _require_unrated(table)
    return _reseat(table, seat, occupant, msg("notice-stand-in", name=occupant.name, bot=bot))


def hand_back(table: Table, role: Role, command: commands.HandBack) -> Change:
    require_host(role, or_seat=command.seat)
    was = _player(table, command.seat)
    if role == HOST:
        _require_unrated(table)
    # The bot finishes a turn whose time ran out, or else returning would win more time for it.
    now = was.returned() if was.late_in is None else replace(was, absent=False)
    return _reseat(table, command.seat, now, msg("notice-seat-back", name=was.name))


def resign(table: Table, role: Role) -> Change:
    seat = require_seat(role)
    if table.occupants[seat].resigned:
        return Change()
    occupant = _player(table, seat).after_resigning()
    return _reseat(table, seat, occupant, msg("notice-resigned", name=occupant.name))


def _reseat(table: Table, seat: int, occupant: Occupant, notice: Message) -> Change:
    if occupant == table.occupants[seat]:
        return Change()
    return Change(Update(table, table.reseated(seat, occupant)), AddNotice(table.id, notice))


def _require_unrated(table: Table) -> None:
    """Refuses a power by which the host could play a rival's seat, or have a bot play their own."""
    if table.options.rated:
        raise Refusal(409, msg("refusal-rated-host"))


def _occupant(table: Table, seat: int) -> Occupant:
    if not 0 <= seat < len(table.occupants):
        raise Refusal(404, msg("refusal-no-seat", seat=str(seat)))
    return table.occupants[seat]


def _person(table: Table, seat: int) -> Occupant:
    """Returns the person who holds the seat."""
    occupant = _occupant(table, seat)
    if occupant.kind != HUMAN:
        raise Refusal(409, msg("refusal-no-person"))
    return occupant


def _player(table: Table, seat: int) -> Occupant:
    """Returns the person who holds the seat, if they are still in an unfinished game."""
    _occupant(table, seat)
    if table.is_over:
        raise Refusal(409, msg("refusal-game-over"))
    person = _person(table, seat)
    if person.resigned:
        raise Refusal(409, msg("refusal-resigned", name=person.name))
    return person


def _free_name(table: Table, written: str, own_seat: int | None = None) -> str:
    """Returns the name cleaned, if nobody else at the table could be taken for its bearer."""
    name = clean_name(written)
    if not name:
        raise Refusal(422, msg("refusal-blank-name"))
    if is_in_use(name, reserved_names(len(table.occupants))):
        raise Refusal(409, msg("refusal-reserved-name"))
    others = [o for seat, o in enumerate(table.occupants) if seat != own_seat and o.kind != OPEN]
    if is_in_use(name, [other.name for other in others]):
        raise Refusal(409, msg("refusal-name-taken"))
    return name
