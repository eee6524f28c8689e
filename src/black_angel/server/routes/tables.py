"""Making, listing and deleting tables."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Query

from black_angel.server.actions import holding, making, rematches
from black_angel.server.background.worker_pool import Priority
from black_angel.server.bodies import (
    Branch,
    Import,
    Making,
    NewGuided,
    NewTable,
    OwnTable,
    Remember,
)
from black_angel.server.routes.given import Address, Browser, Keeper, Service, Token
from black_angel.server.services import Services, until_taken
from black_angel.server.storage import keys

router = APIRouter(prefix="/api/tables")


async def _make(
    plan_it: Callable[[], making.Plan],
    request: Making,
    services: Services,
    browser: str,
    address: str,
    trusted: bool = False,
) -> OwnTable:
    store = services.store
    if not trusted:
        services.check_passphrase(request.passphrase, address)
    services.new_tables.count(address)
    plan = await services.run_heavy(plan_it)
    if len(plan.table.people) < len(plan.table.sitters):
        services.workers.check_room(services.bots.priority_of(plan.table))
    table = await to_thread.run_sync(making.host, store, plan, browser, services.settings)
    services.wake_bots(table)
    return await to_thread.run_sync(holding.own_table, store, table.id, browser)


@router.post("")
async def make_table(
    request: NewTable, services: Service, browser: Keeper, address: Address
) -> OwnTable:
    plan = partial(making.dealt, request, services.settings)
    return await _make(plan, request, services, browser, address)


@router.post("/guided")
async def make_guided_table(
    request: NewGuided, services: Service, browser: Keeper, address: Address
) -> OwnTable:
    """A guest who has a seat at any table needs no passphrase to learn the game."""

    def is_seated() -> bool:
        with services.store.database.reading() as connection:
            return keys.holds_a_seat(connection, browser)

    plan = partial(making.guided, request, services.settings)
    return await _make(
        plan, request, services, browser, address, await to_thread.run_sync(is_seated)
    )


@router.post("/import")
async def import_table(
    request: Import, services: Service, browser: Keeper, address: Address
) -> OwnTable:
    plan = partial(making.imported, request.save, services.settings)
    return await _make(plan, request, services, browser, address)


@router.post("/{table_id}/branch")
async def branch_table(
    table_id: str,
    request: Branch,
    services: Service,
    token: Token,
    browser: Keeper,
    address: Address,
) -> OwnTable:
    plan = partial(making.branched, services.store, table_id, token, request, services.settings)
    return await _make(plan, request, services, browser, address)


@router.post("/{table_id}/rematch")
async def make_rematch(
    table_id: str, services: Service, token: Token, browser: Browser, address: Address
) -> OwnTable:
    """It needs no passphrase, as guests may ask for it."""
    store = services.store
    services.new_tables.count(address)
    services.workers.check_room(Priority.UNWATCHED)
    table = await until_taken(
        partial(rematches.offer_or_join, store, table_id, token, services.settings)
    )
    services.rooms.changed(table_id)
    services.changed(table)
    return await to_thread.run_sync(holding.own_table, store, table.id, browser)


@router.get("")
def list_own_tables(
    services: Service,
    browser: Browser,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
    lessons: bool = False,
) -> list[OwnTable]:
    """The most pressing come first. With `lessons`, only unfinished guided games are listed."""
    return holding.own_tables(services.store, browser, offset, limit, lessons)


@router.get("/{table_id}/own")
def get_own_table(table_id: str, services: Service, browser: Browser) -> OwnTable | None:
    """Null for a spectator."""
    table = holding.own_table(services.store, table_id, browser)
    holds = table.hosting or table.invitation or any(seat["token"] for seat in table.seats)
    return table if holds else None


@router.post("/{table_id}/remember")
async def remember_table(
    table_id: str, request: Remember, services: Service, browser: Keeper
) -> OwnTable:
    store = services.store
    for told in await to_thread.run_sync(holding.remember, store, table_id, request, browser):
        services.rooms.changed(told)
    return await to_thread.run_sync(holding.own_table, store, table_id, browser)


@router.post("/{table_id}/forget", status_code=204)
def forget_table(table_id: str, services: Service, browser: Browser) -> None:
    holding.forget(services.store, table_id, browser)


@router.delete("/{table_id}", status_code=204)
async def delete_table(table_id: str, services: Service, token: Token, browser: Browser) -> None:
    store = services.store

    def delete() -> str | None:
        # The game itself is not read, so a damaged one can be deleted too.
        with store.database.writing() as connection:
            store.lock(connection, table_id)
            holding.check_host(connection, table_id, token, browser)
            return store.remove(connection, table_id)

    if earlier := await to_thread.run_sync(delete):
        services.rooms.changed(earlier)
    services.rooms.changed(table_id)
