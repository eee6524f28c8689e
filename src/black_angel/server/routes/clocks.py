"""Pausing a table's clock, and nudging whoever is awaited."""

from fastapi import APIRouter

from black_angel.server.routes.caller import Caller
from black_angel.server.routes.dependencies import Browser
from black_angel.table import commands
from black_angel.table.roles import seat_in

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/pause", status_code=204)
async def pause(caller: Caller) -> None:
    await caller.perform(commands.Pause())


@router.delete("/pause", status_code=204)
async def resume(caller: Caller, browser: Browser) -> None:
    table, role = await caller.open()
    paused_by = table.clock.pause.seat if table.clock and table.clock.pause else seat_in(role)
    await caller.perform_as_host(commands.Resume(), browser, or_seat=paused_by)


@router.post("/nudge", status_code=204)
async def nudge(caller: Caller) -> None:
    await caller.perform(commands.Nudge())
