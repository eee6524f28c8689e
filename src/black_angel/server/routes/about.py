"""Facts about the server, and about a browser's games on it."""

from typing import Annotated

from fastapi import APIRouter, Query
from sqlalchemy import select

from black_angel.server.routes.dependencies import Browser, BrowserCookie, Service
from black_angel.server.schemas import ServerFacts
from black_angel.server.storage.keys import player_of
from black_angel.server.storage.progress import entries_of
from black_angel.server.storage.record import record_of
from black_angel.server.storage.schema import tables
from black_angel.table.progress import ProgressEntry
from black_angel.table.schemas import RecordRow

router = APIRouter()


@router.get("/healthz")
def check_health(services: Service) -> dict[str, str]:
    with services.store.database.reading() as connection:
        connection.execute(select(tables.c.id).limit(1))
    return {"status": "ok"}


@router.get("/api/server")
async def get_server(services: Service) -> ServerFacts:
    settings = services.settings
    return ServerFacts(
        address=settings.address,
        reachable=settings.address is not None or settings.names is None,
        passphrase=settings.passphrase is not None,
        bots=settings.policy.bots,
        levels=settings.policy.levels,
        styles=settings.policy.styles,
        name_length=settings.limits.name_length,
        chat_length=settings.limits.chat_length,
        push_key=services.alerts.public_key,
    )


@router.post("/api/browser", status_code=204)
async def start_cookie(_browser: BrowserCookie) -> None:
    """Sets the cookie. The page asks before it takes a seat, in case that answer is lost."""


@router.get("/api/record")
def get_record(
    services: Service, browser: Browser, without: Annotated[str, Query(pattern="^[0-9a-f]*$")] = ""
) -> list[RecordRow]:
    """Returns the browser's record, or what it would be `without` one table."""
    with services.store.database.reading() as connection:
        return record_of(connection, browser, without)


@router.get("/api/progress")
def get_progress(services: Service, browser: Browser) -> list[ProgressEntry]:
    """Returns the progress of the browser's player, oldest first."""
    with services.store.database.reading() as connection:
        return entries_of(connection, player_of(connection, browser))
