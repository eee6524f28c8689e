"""Brings together the games that the host's browser holds under this computer's several names.

A browser keeps a cookie for each host name. So it is led to each name in turn, and the last is
given the games of the cookies that were met on the way.
"""

import secrets
from html import escape
from itertools import pairwise
from urllib.parse import urlsplit

from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse
from sqlalchemy import Connection

from black_angel.content.messages import verbatim
from black_angel.server.limits import Limits
from black_angel.server.routes.dependencies import COOKIE, BrowserCookie, Service
from black_angel.server.storage.browsers import copy_games
from black_angel.table.errors import Refusal

WELCOME = "/api/welcome"

# A ticket is used within a moment, so only abandoned ones are dropped.
_MOST_TICKETS = 100


def welcome_router(origins: list[str]) -> APIRouter:
    """Returns the routes that lead a browser through these origins, to the page at the last."""
    router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)
    next_origin = {urlsplit(origin).hostname: after for origin, after in pairwise(origins)}
    # The cookies met so far. Only the browser that showed them is told their ticket.
    met_by_ticket: dict[str, list[str]] = {}

    @router.get(WELCOME)
    async def arrive(request: Request, ticket: str = "") -> str:
        """Makes the browser ask again, since it sends no cookie when it comes from another host."""
        ticket = ticket if ticket in met_by_ticket else ""
        if request.url.hostname in next_origin:
            return _page_leading_to(f"{WELCOME}/collect?ticket={ticket}")
        has_cookies = bool(met_by_ticket.get(ticket))
        return _page_leading_to(f"{WELCOME}/deliver?ticket={ticket}" if has_cookies else "/")

    @router.get(f"{WELCOME}/collect")
    async def collect(request: Request, ticket: str = "") -> str:
        if request.url.hostname not in next_origin:
            return _page_leading_to("/")
        met = met_by_ticket.pop(ticket, [])[: len(origins)]
        if cookie := request.cookies.get(COOKIE):
            met.append(cookie)
        ticket = secrets.token_urlsafe()
        met_by_ticket[ticket] = met
        if len(met_by_ticket) > _MOST_TICKETS:
            del met_by_ticket[next(iter(met_by_ticket))]
        return _page_leading_to(f"{next_origin[request.url.hostname]}{WELCOME}?ticket={ticket}")

    @router.get(f"{WELCOME}/deliver", dependencies=[Depends(_check_that_cookies_came)])
    async def deliver(services: Service, browser: BrowserCookie, ticket: str = "") -> str:
        met, limits = met_by_ticket.pop(ticket, []), services.settings.limits
        await services.write(lambda connection: _gather(connection, met, browser, limits))
        return _page_leading_to("/")

    return router


async def _check_that_cookies_came(request: Request) -> None:
    """Turns back a browser that withheld its cookie, as a new one would lose it its games."""
    if request.headers.get("sec-fetch-site") != "same-origin":
        raise Refusal(303, verbatim("the game is at /"), {"Location": "/"})


def _gather(connection: Connection, met: list[str], browser: str, limits: Limits) -> None:
    for other in met:
        copy_games(connection, other, browser, limits)


def _page_leading_to(address: str) -> str:
    # A redirect would not do: the request after it would still count as coming from elsewhere.
    return (
        '<!doctype html><html lang="en"><title>Black Angel</title>'
        '<meta name="color-scheme" content="dark">'
        f'<meta http-equiv="refresh" content="0; url={escape(address)}">'
        f'<a href="{escape(address)}">Open Black Angel</a></html>'
    )
