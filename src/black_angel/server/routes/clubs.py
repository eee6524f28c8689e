"""Founding and joining a club, its page, and its tables."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from anyio import to_thread
from fastapi import APIRouter, Depends, Query, Response
from sqlalchemy import Connection

from black_angel.content.messages import msg
from black_angel.server.club_schemas import (
    Club,
    ClubName,
    JoinClub,
    Member,
    NewClub,
    RenameClub,
    TakeClubSeat,
)
from black_angel.server.routes.dependencies import (
    Address,
    Browser,
    BrowserCookie,
    Registrar,
    Service,
    Token,
)
from black_angel.server.routes.tables import add_table
from black_angel.server.schemas import AskInvitation, Link
from black_angel.server.standings import results_csv, standings, standings_csv
from black_angel.server.storage import club_results, clubs, keys, players
from black_angel.server.storage.listing import club_tables, own_table
from black_angel.table import create
from black_angel.table.apply import apply
from black_angel.table.changes import Change, Grant
from black_angel.table.commands import Claim
from black_angel.table.errors import Refusal, no_such_table
from black_angel.table.names import reserved_names, unused_name
from black_angel.table.roles import INVITED
from black_angel.table.schemas import NewClubTable, OwnTable

router = APIRouter(prefix="/api/clubs")

RESULTS_A_PAGE = 20


@dataclass(frozen=True)
class Membership:
    """The asker's place in a club. `names` are the members', by id, and the first runs the club."""

    club: str
    club_name: str
    player: str
    names: dict[str, str]

    def require_running(self) -> None:
        if self.player != next(iter(self.names)):
            raise Refusal(403, msg("refusal-needs-club-founder"))


async def _membership(club_id: str, services: Service, browser: Browser) -> Membership:
    def read(connection: Connection) -> Membership:
        club, player = clubs.find(connection, club_id), keys.player_of(connection, browser)
        names = clubs.roster(connection, club_id)
        if player not in names:
            raise Refusal(403, msg("refusal-needs-membership"))
        return Membership(club_id, club.name, player, names)

    return await services.read(read)


Asker = Annotated[Membership, Depends(_membership)]


def _named(connection: Connection, club_id: str, player: str) -> ClubName:
    name, names = clubs.find(connection, club_id).name, clubs.roster(connection, club_id)
    return ClubName(id=club_id, name=name, members=len(names), is_member=player in names)


def _admit(
    connection: Connection, club_id: str, browser: str, name: str, services: Service
) -> ClubName:
    """Adds the browser's player to a club, under a name that becomes theirs if they have none."""
    me = players.me(connection, browser)
    assert me.id is not None
    name = services.settings.policy.check_name(name)
    clubs.add_member(connection, club_id, me.id, name, services.settings.limits)
    if not me.name:
        players.rename(connection, me.id, clubs.roster(connection, club_id)[me.id])
    return _named(connection, club_id, me.id)


@router.get("")
def list_clubs(services: Service, browser: Browser) -> list[ClubName]:
    with services.store.database.reading() as connection:
        player = keys.player_of(connection, browser)
        listed = [
            _named(connection, club.id, player) for club in clubs.clubs_of(connection, player)
        ]
    for club in listed:
        club.open_tables = sum(
            not table.started and not any(seat["token"] for seat in table.seats)
            for table in club_tables(services.store, club.id, browser)
        )
    return listed


@router.post("")
async def found_club(
    request: NewClub,
    services: Service,
    browser: BrowserCookie,
    register: Registrar,
    address: Address,
) -> ClubName:
    services.check_passphrase(request.passphrase, address)

    def found(connection: Connection) -> ClubName:
        register(connection)
        club_id = clubs.found(connection, request.name, services.settings.limits)
        return _admit(connection, club_id, browser, request.member, services)

    return await services.write(found)


@router.get("/{club_id}/invitation")
def read_invitation(club_id: str, services: Service, browser: Browser, token: Token) -> ClubName:
    """Returns the club to which the token invites."""
    with services.store.database.reading() as connection:
        club = _named(connection, club_id, keys.player_of(connection, browser))
        if not club.is_member:
            clubs.check_invitation(connection, club_id, token)
        return club


@router.post("/{club_id}/invitation")
async def invite(request: AskInvitation, services: Service, browser: Browser, asker: Asker) -> Link:
    if request.replace:
        asker.require_running()

    def make(connection: Connection) -> str:
        club = clubs.find(connection, asker.club, lock=True)
        return clubs.invitation(connection, club, browser, request.replace)

    return Link(token=await services.write(make))


@router.post("/{club_id}/members")
async def join_club(
    club_id: str,
    request: JoinClub,
    services: Service,
    browser: BrowserCookie,
    register: Registrar,
    token: Token,
) -> ClubName:
    def join(connection: Connection) -> ClubName:
        register(connection)
        clubs.find(connection, club_id, lock=True)
        clubs.check_invitation(connection, club_id, token)
        return _admit(connection, club_id, browser, request.member, services)

    return await services.write(join)


@router.delete("/{club_id}/members/{player}", status_code=204)
async def remove_member(player: str, services: Service, asker: Asker) -> None:
    if player != asker.player:
        asker.require_running()
    if player in asker.names:
        await services.write(partial(clubs.remove_member, club_id=asker.club, player=player))


@router.put("/{club_id}/name", status_code=204)
async def rename_club(request: RenameClub, services: Service, asker: Asker) -> None:
    asker.require_running()
    await services.write(partial(clubs.rename, club_id=asker.club, name=request.name))


@router.get("/{club_id}")
def get_club(
    services: Service,
    browser: Browser,
    asker: Asker,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> Club:
    with services.store.database.reading() as connection:
        games = club_results.games_of(connection, asker.club, asker.names)
    return Club(
        id=asker.club,
        name=asker.club_name,
        you=asker.player,
        members=[Member(id=player, name=name) for player, name in asker.names.items()],
        tables=club_tables(services.store, asker.club, browser),
        games=len(games),
        results=games[::-1][offset : offset + RESULTS_A_PAGE],
        standings=standings(games, asker.names),
    )


@router.get("/{club_id}/{sheet}.csv", response_class=Response)
def export_club(
    sheet: Literal["standings", "results"], services: Service, asker: Asker
) -> Response:
    with services.store.database.reading() as connection:
        games = club_results.games_of(connection, asker.club, asker.names)
    body = (
        results_csv(games) if sheet == "results" else standings_csv(standings(games, asker.names))
    )
    attached = {"Content-Disposition": f'attachment; filename="black-angel-{sheet}.csv"'}
    return Response(body, headers=attached, media_type="text/csv")


@router.post("/{club_id}/tables")
async def make_club_table(
    request: NewClubTable, services: Service, browser: Browser, address: Address, asker: Asker
) -> OwnTable:
    """Seats members, or posts an open table. A member needs no passphrase."""
    policy = services.settings.policy
    make = partial(create.in_club, request, policy, asker.club, asker.player, asker.names)
    return await add_table(make, services, browser, address)


@router.post("/{club_id}/tables/{table_id}/seats")
async def take_club_seat(
    table_id: str, request: TakeClubSeat, services: Service, browser: Browser, asker: Asker
) -> OwnTable:
    """Seats a member at an open table. One who has a seat there is given that again."""

    def claim(connection: Connection) -> Change:
        table, _ = services.store.read(connection, table_id)
        if table.options.club != asker.club:
            raise no_such_table()
        held = keys.held(connection, table_id, browser)
        if any(role >= 0 for role in held):
            return Change()
        for seat, occupant in enumerate(table.occupants):
            if occupant.player == asker.player:
                return Change(Grant(table_id, seat))
        taken = [occupant.name for occupant in table.occupants]
        name = unused_name(
            asker.names[asker.player], len(taken) - 1, taken + [*reserved_names(len(taken))]
        )
        return apply(table, INVITED, Claim(name, None, held, request.look, asker.player))

    await services.commit(services.reader(claim), browser)
    return await to_thread.run_sync(own_table, services.store, table_id, browser)
