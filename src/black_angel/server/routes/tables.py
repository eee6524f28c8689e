"""Making, listing and deleting tables."""

from collections.abc import Callable
from functools import partial

from anyio import to_thread
from fastapi import APIRouter

from black_angel.server.actions import holding, making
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

router = APIRouter(prefix="/api/tables")


async def _make(
    plan_it: Callable[[], making.Plan],
    request: Making,
    services: Services,
    browser: str,
    address: str,
) -> OwnTable:
    store = services.store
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
    plan = partial(making.guided, request, services.settings)
    return await _make(plan, request, services, browser, address)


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
    table = await until_taken(partial(making.rematch, store, table_id, token, services.settings))
    services.rooms.changed(table_id)
    services.wake_bots(table)
    return await to_thread.run_sync(holding.own_table, store, table.id, browser)


@router.get("")
def list_own_tables(services: Service, browser: Browser) -> list[OwnTable]:
    return holding.own_tables(services.store, browser)


@router.get("/{table_id}/own")
def get_own_table(table_id: str, services: Service, browser: Browser) -> OwnTable | None:
    """Null for a spectator."""
    table = holding.own_table(services.store, table_id, browser)
    holds = table.hosting or table.invitation or any(seat["token"] for seat in table.seats)
    return table if holds else None


@router.post("/{table_id}/remember")
def remember_table(
    table_id: str, request: Remember, services: Service, browser: Keeper
) -> OwnTable:
    holding.remember(services.store, table_id, request.tokens, browser)
    return holding.own_table(services.store, table_id, browser)


@router.post("/{table_id}/forget", status_code=204)
def forget_table(table_id: str, services: Service, browser: Browser) -> None:
    holding.forget(services.store, table_id, browser)


@router.delete("/{table_id}", status_code=204)
async def delete_table(table_id: str, services: Service, token: Token, browser: Browser) -> None:
    store = services.store

    def delete() -> None:
        # The game itself is not read, so a damaged one can be deleted too.
        with store.database.writing() as connection:
            store.lock(connection, table_id)
            holding.check_host(connection, table_id, token, browser)
            store.remove(connection, table_id)

    await to_thread.run_sync(delete)
    services.rooms.changed(table_id)
