"""A player's name, settings, link and devices."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path
from sqlalchemy import Connection

from black_angel.server import identity
from black_angel.server.player_schemas import AskLink, ChangeMe, LinkOwner, Me, PlayerLink
from black_angel.server.routes.dependencies import Browser, BrowserCookie, Registrar, Service
from black_angel.server.services import Services
from black_angel.server.storage import clubs, holdings, keys, players
from black_angel.table.changes import Change
from black_angel.table.departures import departure
from black_angel.table.errors import Refusal
from black_angel.table.names import clean_name

router = APIRouter(prefix="/api/me")


@router.get("")
async def get_me(services: Service, browser: Browser) -> Me:
    shown = await services.read(partial(players.me, browser=browser))
    if players.needs_seeing(shown):
        await services.write(partial(players.update_device, browser=browser))
    return shown


@router.patch("")
async def change_me(
    request: ChangeMe, services: Service, browser: BrowserCookie, register: Registrar
) -> Me:
    policy, limits = services.settings.policy, services.settings.limits
    name = None if request.name is None else clean_name(policy.check_name(request.name))

    def change(connection: Connection) -> Me:
        player = register(connection)
        if name is not None:
            players.rename(connection, player, name)
            clubs.rename_member(connection, player, name)
        if request.device is not None:
            players.update_device(connection, browser, label=clean_name(request.device))
        players.change_settings(connection, player, request.settings, limits)
        return players.me(connection, browser)

    return await services.write(change)


@router.post("/link")
async def make_link(
    request: AskLink, services: Service, browser: BrowserCookie, register: Registrar
) -> Me:
    """Gives the player a link if they have none, or a new one in its place."""

    def make(connection: Connection) -> Me:
        player = register(connection)
        if request.replace or not players.me(connection, browser).has_link:
            players.new_link(connection, browser, player)
        return players.me(connection, browser)

    return await services.write(make)


@router.post("/link/owner")
async def find_owner(request: PlayerLink, services: Service, browser: Browser) -> LinkOwner:
    """Says whose link this is, and changes nothing, so that the page can ask before it joins."""
    return await services.read(partial(identity.owner_of, browser=browser, link=request.link))


@router.post("/devices")
async def join(request: PlayerLink, services: Service, browser: BrowserCookie) -> Me:
    """Makes this browser a device of the link's player, who gains all that it had."""
    limits = services.settings.limits
    await services.commit_directly(
        partial(identity.join, browser=browser, link=request.link, limits=limits)
    )
    return await services.read(partial(players.me, browser=browser))


@router.delete("/devices/{device_id}", status_code=204)
async def sign_out(
    device_id: Annotated[str, Path(pattern="^[0-9a-f]+$")], services: Service, browser: Browser
) -> None:
    await services.commit_directly(partial(identity.sign_out, browser=browser, device_id=device_id))


@router.delete("", status_code=204)
async def delete_me(services: Service, browser: Browser) -> None:
    """Leaves each of the player's tables, and then erases the player. It can be repeated."""

    def held_alone(connection: Connection) -> dict[str, set[int]]:
        # A role that someone else holds too may be theirs, and is theirs from now on.
        player = keys.player_of(connection, browser)
        return {
            table_id: roles - holdings.held_by_others(connection, table_id, player)
            for table_id, roles in holdings.roles_of(connection, player).items()
        }

    for table_id, roles in (await services.read(held_alone)).items():
        await _leave(services, table_id, roles)
    await services.commit_directly(partial(identity.erase, browser=browser))


async def _leave(services: Services, table_id: str, roles: set[int]) -> None:
    def decide() -> Change:
        try:
            return departure(services.store.open(table_id), roles)
        except Refusal as refusal:
            # A table that is gone or damaged must not keep its player from leaving.
            if refusal.status in (404, 500):
                return Change()
            raise

    # Each change gives up one seat, and a shared screen has several.
    while (await services.commit(decide)).change.writes:
        pass
