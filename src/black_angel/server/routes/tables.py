"""Making, listing and deleting tables."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Query
from sqlalchemy import Connection

from black_angel.server import memberships
from black_angel.server.routes.caller import Caller, TableCaller
from black_angel.server.routes.dependencies import Address, Browser, BrowserCookie, Service, Token
from black_angel.server.schemas import Remember
from black_angel.server.services import Services
from black_angel.server.storage import keys
from black_angel.server.storage.listing import own_table, own_tables
from black_angel.table import create
from black_angel.table.apply import delete
from black_angel.table.changes import Change
from black_angel.table.commands import DeclineRematch, Rematch
from black_angel.table.errors import no_such_table
from black_angel.table.schemas import Branch, Import, NewGuided, NewTable, NextLevel, OwnTable
from black_angel.table.table import Table

router = APIRouter(prefix="/api/tables")


async def add_table(
    make: Callable[[], Change], services: Services, browser: str, address: str
) -> OwnTable:
    """Commits a new table, within the server's limits, and returns it as its host sees it."""
    services.new_tables.count(address)
    change = await services.run_heavy(make)
    (table,) = change.tables
    if len(table.people) < len(table.occupants):
        services.workers.check_room(services.bots.priority_of(table))
    await services.commit(lambda: change, browser)
    return await _own(services, table.id, browser)


async def _own(services: Services, table_id: str, browser: str) -> OwnTable:
    return await to_thread.run_sync(own_table, services.store, table_id, browser)


@router.post("")
async def make_table(
    request: NewTable, services: Service, browser: BrowserCookie, address: Address
) -> OwnTable:
    services.check_passphrase(request.passphrase, address)
    make = partial(create.dealt, request, services.settings.policy)
    return await add_table(make, services, browser, address)


@router.post("/guided")
async def make_guided_table(
    request: NewGuided, services: Service, browser: BrowserCookie, address: Address
) -> OwnTable:
    """Starts the lesson. A guest who has a seat at any table needs no passphrase for it."""
    if not await services.read(lambda c: keys.holds_a_seat(c, browser)):
        services.check_passphrase(request.passphrase, address)
    make = partial(create.guided, request, services.settings.policy)
    return await add_table(make, services, browser, address)


@router.post("/import")
async def import_table(
    request: Import, services: Service, browser: BrowserCookie, address: Address
) -> OwnTable:
    services.check_passphrase(request.passphrase, address)
    make = partial(create.imported, request, services.settings.policy)
    return await add_table(make, services, browser, address)


@router.post("/{table_id}/branch")
async def branch_table(
    request: Branch, services: Service, caller: Caller, browser: BrowserCookie, address: Address
) -> OwnTable:
    def make() -> Change:
        return create.branched(*caller.history(), request, services.settings.policy)

    services.check_passphrase(request.passphrase, address)
    return await add_table(make, services, browser, address)


@router.post("/{table_id}/next-level")
async def make_next_level(
    request: NextLevel, services: Service, caller: Caller, browser: BrowserCookie, address: Address
) -> OwnTable:
    services.check_passphrase(request.passphrase, address)
    table, role = await caller.open()
    make = partial(create.at_next_level, table, role, request, services.settings.policy)
    return await add_table(make, services, browser, address)


@router.post("/{table_id}/rematch")
async def make_rematch(
    services: Service, caller: Caller, browser: Browser, address: Address
) -> OwnTable:
    """Offers a rematch, or joins it. It needs no passphrase, as guests may ask for it."""

    def offer_or_join(connection: Connection, table: Table) -> Rematch:
        return Rematch(_rematch(services, connection, table), _has_seat(caller, connection, table))

    services.new_tables.count(address)
    table, _ = await caller.open()
    if any(occupant.bot for occupant in table.occupants):
        services.workers.check_room(services.bots.priority_of(table))
    await caller.perform(offer_or_join, browser)
    table, _ = await caller.open()
    if table.rematch is None:
        raise no_such_table()
    return await _own(services, table.rematch, browser)


@router.post("/{table_id}/rematch/decline", status_code=204)
async def decline_rematch(services: Service, caller: Caller) -> None:
    def decline(connection: Connection, table: Table) -> DeclineRematch:
        rematch = _rematch(services, connection, table)
        entries = services.store.log(connection, rematch, 0) if rematch else ()
        return DeclineRematch(rematch, entries, _has_seat(caller, connection, table))

    await caller.perform(decline)


def _rematch(services: Services, connection: Connection, table: Table) -> Table | None:
    return services.store.read(connection, table.rematch)[0] if table.rematch else None


def _has_seat(caller: TableCaller, connection: Connection, table: Table) -> bool:
    """Returns whether the caller's token opens the table's rematch too."""
    if caller.token is None or table.rematch is None:
        return False
    return keys.digest(caller.token) in keys.roles(connection, table.rematch)


@router.get("")
def list_own_tables(
    services: Service,
    browser: Browser,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
    lessons: bool = False,
) -> list[OwnTable]:
    """Lists the browser's tables, the most pressing first, or its unfinished `lessons`."""
    return own_tables(services.store, browser, offset, limit, lessons)


@router.get("/{table_id}/own")
def get_own_table(table_id: str, services: Service, browser: Browser) -> OwnTable | None:
    """Returns the table with the browser's tokens for it, or null for a spectator."""
    table = own_table(services.store, table_id, browser)
    holds = table.hosting or table.invitation or any(seat["token"] for seat in table.seats)
    return table if holds else None


@router.post("/{table_id}/remember")
async def remember_table(
    table_id: str, request: Remember, services: Service, browser: BrowserCookie
) -> OwnTable:
    decide = services.reader(lambda c: memberships.remember(c, table_id, request, browser))
    await services.commit(decide, browser)
    return await _own(services, table_id, browser)


@router.post("/{table_id}/forget", status_code=204)
async def forget_table(table_id: str, services: Service, browser: Browser) -> None:
    await services.commit(
        services.reader(lambda c: memberships.forget(c, table_id, browser)), browser
    )


@router.delete("/{table_id}", status_code=204)
async def delete_table(table_id: str, services: Service, token: Token, browser: Browser) -> None:
    def decide(connection: Connection) -> Change:
        change = delete(table_id, memberships.host_role(connection, table_id, token, browser))
        memberships.check_not_rated_in_play(connection, table_id)
        return change

    await services.commit(services.reader(decide))
