"""The parts of a running server, and how a route asks for them and for who is calling."""

import secrets
from collections.abc import Callable
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from black_angel.server import keys
from black_angel.server.answers import Telling
from black_angel.server.bot_turns import BotTurns
from black_angel.server.guards import address_of
from black_angel.server.limits import Rate
from black_angel.server.refusals import Refusal, Stale
from black_angel.server.reviews import Reviews
from black_angel.server.rooms import Rooms
from black_angel.server.settings import Settings
from black_angel.server.store import Store
from black_angel.server.table import Table
from black_angel.server.thinkers import Thinkers

R = TypeVar("R")

COOKIE = "black_angel_maker"
# The longest that browsers keep a cookie. Each visit renews it.
_COOKIE_SECONDS = 400 * 24 * 60 * 60
_MOST_TRIES = 20


class Services:
    def __init__(self, store: Store, settings: Settings) -> None:
        limits = settings.limits
        self.store = store
        self.settings = settings
        self.rooms = Rooms(store, limits)
        self.thinkers = Thinkers(limits)
        self.reviews = Reviews(store, self.thinkers)
        self.bots = BotTurns(
            store, self.thinkers, settings.own_bots, lambda m: self.rooms.moved(Telling.of(m))
        )
        self.new_tables = Rate(limits.tables_per_hour, 3600, "new tables an hour")
        self.pack_checks = Rate(limits.tables_per_hour, 3600, "checks of a pack an hour")
        self.messages = Rate(limits.messages_per_minute, 60, "messages a minute")
        self._passphrases = Rate(limits.passphrases_per_minute, 60, "wrong passphrases a minute")
        self._heavy = CapacityLimiter(1)

    async def run_heavy(self, work: Callable[[], R]) -> R:
        """Reads a file or replays a game, one at a time, so that moves keep their share."""
        if self._heavy.statistics().tasks_waiting >= self.settings.limits.files_waiting:
            raise Refusal(429, "too many files and replays are waiting; try again in a moment")
        return await to_thread.run_sync(work, limiter=self._heavy)

    def changed(self, table: Table) -> None:
        self.rooms.changed(table.id)
        self.wake_bots(table)

    def wake_bots(self, table: Table) -> None:
        if table.bot_to_move:
            self.bots.wake(table.id)

    def check_passphrase(self, offered: str | None, address: str) -> None:
        wanted = self.settings.passphrase
        if wanted is None:
            return
        if not offered:
            raise Refusal(401, "making a table on this server needs its passphrase")
        self._passphrases.check(address)
        if not secrets.compare_digest(keys.digest(offered), keys.digest(wanted)):
            self._passphrases.count(address)
            raise Refusal(401, "that is not this server's passphrase")


async def until_taken(change: Callable[[], R]) -> R:
    """For a change that names no version: if another comes between, it is worked out again."""
    for _ in range(_MOST_TRIES):
        try:
            return await to_thread.run_sync(change)
        except Stale:
            continue
    raise Refusal(503, "the table is changing too fast; try again")


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _browser(request: Request, response: Response) -> str:
    """It renews a cookie but starts none, or a late answer could replace one that holds a table."""
    secret = keys.browser_secret(request.cookies.get(COOKIE))
    return await _keeper(request, response) if secret == request.cookies.get(COOKIE) else secret


async def _keeper(request: Request, response: Response) -> str:
    """For a request that may give the browser a token to keep."""
    # A cookie, since a page's own storage is lost with a change of port, and Safari's after a week.
    secret = keys.browser_secret(request.cookies.get(COOKIE))
    response.set_cookie(
        COOKIE,
        secret,
        _COOKIE_SECONDS,
        path="/api",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return secret


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return None if bearer is None else bearer.credentials


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection.scope)


Service = Annotated[Services, Depends(_services)]
Browser = Annotated[str, Depends(_browser)]
Keeper = Annotated[str, Depends(_keeper)]
Token = Annotated[str | None, Depends(_token)]
Address = Annotated[str, Depends(_address)]
