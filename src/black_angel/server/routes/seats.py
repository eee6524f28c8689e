"""Taking a seat, the host's say over seats, resigning and talking."""

from anyio import to_thread
from fastapi import APIRouter

from black_angel.server.actions import holding, rematches, seating
from black_angel.server.background.worker_pool import Priority
from black_angel.server.bodies import Claim, Claimed, Invite, Link, Rename, Say, StandIn
from black_angel.server.refusals import Refusal
from black_angel.server.routes.given import Browser, Keeper, Service, Token
from black_angel.server.services import until_taken
from black_angel.server.storage import chat
from black_angel.server.storage.store import Store
from black_angel.server.table import Table, seat_in

router = APIRouter(prefix="/api/tables/{table_id}")


def _as_host(
    store: Store, table_id: str, token: str | None, browser: str, or_seat: int | None = None
) -> Table:
    with store.database.reading() as connection:
        table, role = store.read(connection, table_id, token)
        if or_seat is None or seat_in(role) != or_seat:
            holding.check_host(connection, table_id, token, browser)
    return table


def _as_player(store: Store, table_id: str, token: str | None) -> tuple[Table, int]:
    table, role = store.open_as(table_id, token)
    seat = seat_in(role)
    if seat is None:
        raise Refusal(403, "that needs a seat's token, as 'Authorization: Bearer <token>'")
    return table, seat


@router.post("/seats")
async def claim_seat(
    table_id: str, request: Claim, services: Service, token: Token, browser: Keeper
) -> Claimed:
    store = services.store
    services.settings.limits.check_name(request.name)
    table, seat, own_token = await until_taken(
        lambda: seating.claim(store, table_id, token, request, browser)
    )
    services.changed(table)
    own = await to_thread.run_sync(holding.own_table, store, table_id, browser)
    return Claimed(**dict(own), seat=seat, token=own_token)


@router.post("/seats/{seat}/link")
async def reissue_link(
    table_id: str, seat: int, services: Service, token: Token, browser: Browser
) -> Link:
    store = services.store
    table, new_token, earlier = await until_taken(
        lambda: seating.reissue(store, _as_host(store, table_id, token, browser), seat)
    )
    services.changed(table)
    for other in earlier:
        services.rooms.changed(other)
    return Link(token=new_token)


@router.post("/invitation")
async def invite(
    table_id: str, request: Invite, services: Service, token: Token, browser: Keeper
) -> Link:
    store = services.store
    table = await to_thread.run_sync(_as_host, store, table_id, token, browser)
    invitation = await to_thread.run_sync(seating.invite, store, table, browser, request.replace)
    return Link(token=invitation)


@router.put("/name", status_code=204)
async def rename(table_id: str, request: Rename, services: Service, token: Token) -> None:
    store = services.store
    name = services.settings.limits.check_name(request.name)
    _, seat = await to_thread.run_sync(_as_player, store, table_id, token)
    # Each new name is a notice, so it counts as a message.
    services.messages.count((table_id, seat))
    table = await until_taken(
        lambda: seating.rename(store, *_as_player(store, table_id, token), name)
    )
    services.changed(table)


@router.delete("/seats/{seat}", status_code=204)
async def vacate_seat(
    table_id: str, seat: int, services: Service, token: Token, browser: Browser
) -> None:
    store = services.store

    def vacate() -> Table:
        table = _as_host(store, table_id, token, browser, seat)
        return seating.vacate(store, table, seat, store.open_as(table_id, token)[1] != seat)

    services.changed(await until_taken(vacate))


@router.post("/rematch/decline", status_code=204)
async def decline_rematch(table_id: str, services: Service, token: Token) -> None:
    store = services.store
    rematch = await until_taken(
        lambda: rematches.decline(store, *_as_player(store, table_id, token))
    )
    services.rooms.changed(table_id)
    services.changed(rematch)


@router.put("/seats/{seat}/bot", status_code=204)
async def hand_to_bot(
    table_id: str, seat: int, request: StandIn, services: Service, token: Token, browser: Browser
) -> None:
    store = services.store
    bot = services.settings.check_bot(request.bot)
    services.workers.check_room(Priority.UNWATCHED)
    table = await until_taken(
        lambda: seating.hand_to_bot(
            store, _as_host(store, table_id, token, browser), seat, bot, request.only_if_free
        )
    )
    services.changed(table)


@router.delete("/seats/{seat}/bot", status_code=204)
async def hand_back(
    table_id: str, seat: int, services: Service, token: Token, browser: Browser
) -> None:
    store = services.store
    table = await until_taken(
        lambda: seating.hand_back(store, _as_host(store, table_id, token, browser, seat), seat)
    )
    services.changed(table)


@router.post("/resign", status_code=204)
async def resign(table_id: str, services: Service, token: Token) -> None:
    store = services.store
    table = await until_taken(lambda: seating.resign(store, *_as_player(store, table_id, token)))
    services.changed(table)


@router.post("/chat", status_code=204)
async def say(table_id: str, request: Say, services: Service, token: Token) -> None:
    store, limits = services.store, services.settings.limits
    text = limits.check_chat(request.text)
    table, seat = await to_thread.run_sync(_as_player, store, table_id, token)
    services.messages.count((table_id, seat))

    def add() -> None:
        with store.database.writing() as connection:
            store.lock(connection, table_id)
            name = table.sitters[seat].name
            chat.say(connection, table_id, seat, name, text, limits.chat_kept, request.key)
            store.database.announce(connection, table_id)

    await to_thread.run_sync(add)
    services.rooms.changed(table_id)
