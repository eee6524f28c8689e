"""What a route can ask to be given: the services, and who is calling."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from anyio import to_thread
from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sqlalchemy import Connection

from black_angel.server.errors import wants_messages
from black_angel.server.middleware import address_of
from black_angel.server.services import Services
from black_angel.server.storage import holdings, keys, players
from black_angel.server.storage.database import Database
from black_angel.server.wording import AnyForm, form_for

COOKIE = "black_angel_maker"
# The longest that browsers keep a cookie. Each visit renews it.
_COOKIE_SECONDS = 400 * 24 * 60 * 60


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


class _Visit(NamedTuple):
    """A browser's secret, and whether it is a player's device."""

    browser: str
    is_device: bool


async def _visit(request: Request, response: Response) -> _Visit:
    """Recognises the browser and sets its cookie, for a request that may grant a token."""
    # A cookie, since a page's own storage is lost with a change of port, and Safari's after a week.
    secret, is_device = keys.browser_secret(request.cookies.get(COOKIE)), False
    if secret == request.cookies.get(COOKIE):
        database = (await _services(request)).store.database
        is_device = await to_thread.run_sync(_equip, database, secret)
    response.set_cookie(
        COOKIE,
        secret,
        _COOKIE_SECONDS,
        path="/api",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return _Visit(secret, is_device)


def _equip(database: Database, browser: str) -> bool:
    """Gives a device its tokens for what its player gained elsewhere. Returns whether it is one."""
    with database.reading() as connection:
        player = players.registered(connection, browser)
        if player is None or not holdings.lacking(connection, browser, player):
            return player is not None
    with database.writing() as connection:
        if player := players.locked(connection, browser):
            holdings.equip(connection, browser, player)
    return player is not None


async def _browser(request: Request, response: Response) -> str:
    """Returns the browser's secret, and renews its cookie.

    It starts no cookie, or a late answer could replace one that holds a table.
    """
    secret = keys.browser_secret(request.cookies.get(COOKIE))
    if secret == request.cookies.get(COOKIE):
        await _visit(request, response)
    return secret


async def _browser_cookie(visit: Annotated[_Visit, Depends(_visit)]) -> str:
    return visit.browser


async def _registrar(
    request: Request, visit: Annotated[_Visit, Depends(_visit)]
) -> Callable[[Connection], str]:
    """Returns a function that gives the id of the browser's player, who is made if need be.

    It is called within the request's own transaction, so that a refusal leaves no player behind.
    """
    services = await _services(request)
    if not visit.is_device:
        services.new_players.count(address_of(request.scope))
    return lambda connection: players.register(connection, visit.browser, services.settings.limits)


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return None if bearer is None else bearer.credentials


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection.scope)


async def _form(connection: HTTPConnection) -> AnyForm:
    return form_for(wants_messages(connection.scope))


Service = Annotated[Services, Depends(_services)]
Browser = Annotated[str, Depends(_browser)]
BrowserCookie = Annotated[str, Depends(_browser_cookie)]
Registrar = Annotated[Callable[[Connection], str], Depends(_registrar)]
Token = Annotated[str | None, Depends(_token)]
Address = Annotated[str, Depends(_address)]
Wording = Annotated[AnyForm, Depends(_form)]
