"""Facts about the server, and about a browser's games on it."""

from fastapi import APIRouter
from sqlalchemy import select

from black_angel.server.bodies import ServerFacts, Tally
from black_angel.server.routes.given import Browser, Keeper, Service
from black_angel.server.storage.record import record_of
from black_angel.server.storage.schema import tables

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
        bots=settings.bots,
        name_length=settings.limits.name_length,
        chat_length=settings.limits.chat_length,
    )


@router.post("/api/browser", status_code=204)
async def start_cookie(_browser: Keeper) -> None:
    """Asked before a seat is taken, so that the seat is not lost if that answer is."""


@router.get("/api/record")
def get_record(services: Service, browser: Browser) -> list[Tally]:
    with services.store.database.reading() as connection:
        return record_of(connection, browser)
