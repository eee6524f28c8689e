"""The web application: the routes, the page, and errors as one line each."""

import asyncio
from collections.abc import AsyncIterator, Sized
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, PlainTextResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

from black_angel.content.messages import verbatim
from black_angel.server.errors import response_to, unforeseen
from black_angel.server.garbage import collect_garbage
from black_angel.server.interrupted import AnswerInterrupted
from black_angel.server.middleware import Guard
from black_angel.server.routes import (
    about,
    alerts,
    clocks,
    clubs,
    coaching,
    deals,
    me,
    packs,
    play,
    practice,
    seats,
    seen,
    stored_packs,
    tables,
    trials,
    updates,
)
from black_angel.server.schemas import Problem
from black_angel.server.services import Services
from black_angel.server.settings import Settings
from black_angel.server.storage.store import Store
from black_angel.table.errors import Refusal
from black_angel.table.table import check_id

PAGE = Path(__file__).parent / "page"
PAGES = (
    "/",
    "/clubs/{club_id}",
    "/daily",
    "/deal",
    "/gallery",
    "/me",
    "/progress",
    "/puzzles",
    "/rules",
    "/strategy",
    "/tables/{table_id}",
    "/tables/{table_id}/gallery",
    "/tables/{table_id}/review",
    "/voyage",
)
# A browser must find these at addresses that never change.
ROOT_FILES = ("/service-worker.js", "/manifest.webmanifest")
NOT_JSON = "the body must be a JSON object, sent as application/json"


def make_app(store: Store, settings: Settings, connections: Sized = ()) -> FastAPI:
    """Returns the application. `connections` are those that the server has open."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        services = app.state.services = Services(store, settings)
        await services.timekeeper.start()
        async with asyncio.TaskGroup() as group:
            parts = (services.bots, services.rooms, services.reviews)
            tasks = [
                group.create_task(p.run()) for p in (*parts, services.timekeeper, services.alerts)
            ]
            tasks.append(group.create_task(services.workers.maintain()))
            tasks.append(group.create_task(collect_garbage()))
            yield
            for task in tasks:
                task.cancel()

    app = FastAPI(
        title="Black Angel",
        version=version("black-angel"),
        lifespan=lifespan,
        # FastAPI's own documentation pages load scripts from other sites.
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Problem}},
        exception_handlers={
            Refusal: _refused,
            RequestValidationError: _malformed,
            400: _undecodable,
            500: _failed,
        },
    )
    app.add_middleware(AnswerInterrupted)
    app.add_middleware(GZipMiddleware, minimum_size=4000, compresslevel=1)
    app.add_middleware(Guard, settings=settings, connections=connections)
    for routes in (
        play,
        updates,
        tables,
        deals,
        seats,
        clocks,
        coaching,
        practice,
        seen,
        packs,
        stored_packs,
        trials,
        about,
        me,
        alerts,
        clubs,
    ):
        app.include_router(routes.router)
    for path in PAGES:
        app.get(path, include_in_schema=False)(_page)
    for path in ROOT_FILES:
        app.get(path, include_in_schema=False)(_root_file)
    # Answers are compressed quickly, and these well, as a browser fetches them only once.
    app.mount("/assets", GZipMiddleware(StaticFiles(directory=PAGE / "assets", check_dir=False)))
    return app


def _page(request: Request) -> Response:
    """Serves the page, or sends a link to a deleted game on to its rematch."""
    table_id = request.path_params.get("table_id", "")
    # If the database is away, the page says so, and waits for it.
    with suppress(Refusal):
        check_id(table_id)
        if heir := request.app.state.services.store.forwarded(table_id):
            # A browser keeps the fragment, where the link's secret is.
            return RedirectResponse(f"/tables/{heir}")
    return _built("index.html")


def _root_file(request: Request) -> Response:
    return _built(request.scope["route"].path.lstrip("/"))


def _built(name: str) -> Response:
    if not (PAGE / name).exists():
        return PlainTextResponse("The page is not built. Run 'npm run build' in web/.", 503)
    return FileResponse(PAGE / name)


async def _refused(request: Request, refusal: Refusal) -> Response:
    return response_to(refusal, request.scope)


async def _failed(request: Request, _error: Exception) -> Response:
    return response_to(unforeseen(), request.scope)


async def _undecodable(request: Request, _error: Exception) -> Response:
    return response_to(Refusal(422, verbatim(NOT_JSON)), request.scope)


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    mistake = error.errors()[0]
    if mistake["type"] == "json_invalid" or mistake["loc"] == ("body",):
        detail = NOT_JSON
    else:
        place = ascii(".".join(str(part) for part in mistake["loc"][1:]))[1:-1][:60]
        detail = f"{place}: {mistake['msg'].removeprefix('Value error, ')}"
    return response_to(Refusal(422, verbatim(detail)), request.scope)
