"""The web application: the routes, the page, and errors as one line each."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from anyio import to_thread
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

from black_angel.server import gallery
from black_angel.server.bot_turns import BotTurns
from black_angel.server.changes import Changes
from black_angel.server.guards import LOCAL_NAMES, Guard
from black_angel.server.refusals import Refusal
from black_angel.server.routes import Services, router
from black_angel.server.store import Store

PAGE = Path(__file__).parent / "page"
NOT_JSON = "the body must be a JSON object, sent as application/json"


def make_app(store: Store, names: tuple[str, ...] | None = LOCAL_NAMES) -> FastAPI:
    """`names` are the host names that it answers to, or None for any."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        changes = Changes()
        bots = BotTurns(store, changes)
        app.state.services = Services(store, changes, bots)
        for table_id in await to_thread.run_sync(store.awaiting_bots):
            bots.wake(table_id)
        yield
        await bots.stop()

    app = FastAPI(
        title="Black Angel",
        version=version("black-angel"),
        lifespan=lifespan,
        # FastAPI's own documentation pages load scripts from other sites.
        docs_url=None,
        redoc_url=None,
        exception_handlers={
            Refusal: _refused,
            RequestValidationError: _malformed,
            400: _undecodable,
        },
    )
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(Guard, names=names)
    app.include_router(router)
    app.include_router(gallery.router)
    app.get("/healthz")(_healthy)
    for path in ("/", "/tables/{table_id}", "/gallery", "/tables/{table_id}/gallery"):
        app.get(path, include_in_schema=False)(_page)
    app.mount("/assets", StaticFiles(directory=PAGE / "assets", check_dir=False))
    return app


async def _healthy() -> dict[str, str]:
    return {"status": "ok"}


def _page() -> Response:
    index = PAGE / "index.html"
    if not index.exists():
        return PlainTextResponse("The page is not built. Run 'npm run build' in web/.", 503)
    return FileResponse(index)


async def _refused(_request: Request, refusal: Refusal) -> Response:
    return JSONResponse({"detail": str(refusal)}, refusal.status)


async def _undecodable(_request: Request, _error: Exception) -> Response:
    return JSONResponse({"detail": NOT_JSON}, 422)


async def _malformed(_request: Request, error: RequestValidationError) -> Response:
    mistake = error.errors()[0]
    if mistake["type"] == "json_invalid" or mistake["loc"] == ("body",):
        detail = NOT_JSON
    else:
        place = ascii(".".join(str(part) for part in mistake["loc"][1:]))[1:-1][:60]
        detail = f"{place}: {mistake['msg'].removeprefix('Value error, ')}"
    return JSONResponse({"detail": detail}, 422)
