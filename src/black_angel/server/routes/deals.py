"""The routes for deals that are known in advance: shared ones, daily ones and challenges."""

from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Query
from sqlalchemy import Connection

from black_angel.coach.challenges.voyage import ChallengeView
from black_angel.content.messages import msg
from black_angel.server.club_schemas import DailyScore
from black_angel.server.routes.caller import Caller
from black_angel.server.routes.clubs import Asker
from black_angel.server.routes.dependencies import Address, Browser, BrowserCookie, Service
from black_angel.server.routes.tables import add_table
from black_angel.server.services import Services
from black_angel.server.storage import clubs, keys
from black_angel.server.storage.daily import daily_scores, first_try
from black_angel.server.storage.listing import own_table
from black_angel.server.storage.progress import NotNew
from black_angel.server.workers.worker_pool import Priority
from black_angel.table import challenges, daily, deals
from black_angel.table.challenges import Goals
from black_angel.table.deal_schemas import DailyDeal, NewDeal, PlayedDeal
from black_angel.table.errors import Refusal
from black_angel.table.schemas import OwnTable

router = APIRouter(prefix="/api")

CLUB_DAYS = 7
_PARS_CACHED = 1000

# A par never changes, so every process may keep its own.
_pars: dict[date, int] = {}


@router.post("/deals")
async def start_deal(
    request: NewDeal, services: Service, browser: BrowserCookie, address: Address
) -> OwnTable:
    """Makes a table for a deal, or returns the asker's first try at a daily one that is in play.

    Someone who has a seat or a club here needs no passphrase for a daily deal.
    """
    deal, make = request.deal, partial(deals.started, request, services.settings.policy)
    if not (isinstance(deal, DailyDeal) and await services.read(partial(_is_known, browser))):
        services.check_passphrase(request.passphrase, address)
    if not isinstance(deal, DailyDeal):
        return await add_table(make, services, browser, address)
    if await services.read(partial(_first_try, browser, deal.date)) is None:
        # Another tab or device may begin it meanwhile.
        with suppress(NotNew):
            return await add_table(make, services, browser, address)
    if table := await to_thread.run_sync(_try_in_play, services, browser, deal.date):
        return table
    return await add_table(partial(make, tried=True), services, browser, address)


def _is_known(browser: str, connection: Connection) -> bool:
    player = keys.player_of(connection, browser)
    return keys.holds_a_seat(connection, browser) or bool(clubs.clubs_of(connection, player))


def _first_try(browser: str, day: date, connection: Connection) -> str | None:
    return first_try(connection, keys.player_of(connection, browser), day)


def _try_in_play(services: Services, browser: str, day: date) -> OwnTable | None:
    table_id = services.reader(partial(_first_try, browser, day))()
    try:
        table = own_table(services.store, table_id, browser) if table_id else None
    except Refusal as refusal:
        if refusal.status != 404:
            raise
        return None
    playable = table and not (table.damaged or table.is_over or table.seats[0]["resigned"])
    return table if playable else None


@router.get("/tables/{table_id}/deal")
async def get_deal(services: Service, caller: Caller) -> PlayedDeal:
    return await services.run_heavy(lambda: deals.played_deal(*caller.history()))


@router.get("/daily/{day}/table")
def get_try_in_play(day: date, services: Service, browser: Browser) -> OwnTable | None:
    """Returns the asker's first try at the day's deal, if they can still play it."""
    return _try_in_play(services, browser, day)


@router.get("/daily/{day}/par")
async def get_par(day: date, services: Service, address: Address) -> int:
    if day not in _pars:
        daily.check_has_come(day, datetime.now(UTC))
        services.pars.count(address)
        services.workers.check_room(Priority.VIEWER)
        try:
            par = await services.workers.run(Priority.VIEWER, daily.par, day)
        except TimeoutError:
            raise Refusal(503, msg("refusal-slow-par")) from None
        if len(_pars) >= _PARS_CACHED:
            _pars.clear()
        _pars[day] = par
    return _pars[day]


@router.get("/clubs/{club_id}/daily")
def get_club_scores(
    services: Service, asker: Asker, until: Annotated[date, Query(ge=date(2000, 1, 1))]
) -> list[DailyScore]:
    """Returns the members' first tries at the daily deals of the week that ends on a date."""
    days = [until - timedelta(days=n) for n in range(CLUB_DAYS)]
    with services.store.database.reading() as connection:
        return daily_scores(connection, asker.names, days)


@router.get("/challenges")
def list_challenges() -> list[ChallengeView]:
    return challenges.listed()


@router.get("/tables/{table_id}/goals")
def get_goals(table_id: str, services: Service) -> Goals:
    return challenges.goals_at(services.store.open(table_id))
