"""Taking a seat, the host's say over seats, resigning and talking."""

from anyio import to_thread
from fastapi import APIRouter
from sqlalchemy import Connection

from black_angel.server.routes.caller import Caller, TableCaller
from black_angel.server.routes.dependencies import Browser, BrowserCookie, Service
from black_angel.server.schemas import AskInvitation, ChatLine, Claimed, Link, TakeSeat
from black_angel.server.storage import clubs, holdings, keys
from black_angel.server.storage.listing import own_table
from black_angel.table import commands
from black_angel.table.looks import Look
from black_angel.table.roles import HOST, INVITED, require_seat
from black_angel.table.schemas import NewName, OwnTable, StandIn
from black_angel.table.table import Table

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/seats")
async def claim_seat(
    request: TakeSeat, services: Service, caller: Caller, browser: BrowserCookie
) -> Claimed:
    name = services.settings.policy.check_name(request.name)

    def claim(connection: Connection, table: Table) -> commands.Claim:
        held = keys.held(connection, table.id, browser)
        player = keys.player_of(connection, browser)
        is_member = table.options.club and player in clubs.roster(connection, table.options.club)
        return commands.Claim(name, request.seat, held, request.look, player if is_member else None)

    ((seat, token),) = (await caller.perform(claim, browser)).tokens.items()
    own = await to_thread.run_sync(own_table, services.store, caller.table_id, browser)
    return Claimed(**dict(own), seat=seat, token=token)


@router.post("/seats/{seat}/link")
async def reissue_link(seat: int, caller: Caller, browser: Browser) -> Link:
    def replace_link(connection: Connection, table: Table) -> commands.ReplaceLink:
        is_seat = 0 <= seat < len(table.occupants)
        opened = keys.tables_opened(connection, table.id, seat) if is_seat else set()
        return commands.ReplaceLink(seat, opened - {table.id})

    return Link(token=(await caller.perform_as_host(replace_link, browser)).tokens[seat])


@router.post("/host-link")
async def replace_host_link(services: Service, caller: Caller, browser: BrowserCookie) -> OwnTable:
    """Replaces the host's token, and those of the seats that this browser holds beside it."""

    def replace_link(connection: Connection, table: Table) -> commands.ReplaceHostLink:
        held = keys.held(connection, table.id, browser)
        player = keys.player_of(connection, browser)
        others = holdings.held_by_others(connection, table.id, player)
        seats = [
            seat
            for seat, occupant in enumerate(table.occupants)
            if seat in held and HOST in held
            # A guest who once played at this screen keeps their own link.
            if not (seat in others and (occupant.invited or occupant.player not in (None, player)))
        ]
        opened = keys.tables_opened(connection, table.id, HOST)
        return commands.ReplaceHostLink(seats, opened - {table.id})

    await caller.perform_as_host(replace_link, browser)
    return await to_thread.run_sync(own_table, services.store, caller.table_id, browser)


@router.post("/invitation")
async def invite(request: AskInvitation, caller: Caller, browser: BrowserCookie) -> Link:
    invited = await caller.perform_as_host(commands.Invite(request.replace), browser)
    return Link(token=invited.tokens[INVITED])


@router.put("/name", status_code=204)
async def rename(request: NewName, services: Service, caller: Caller) -> None:
    name = services.settings.policy.check_name(request.name)
    # Each new name is a notice, so it counts as a message.
    await _count_message(caller)
    await caller.perform(commands.Rename(name))


@router.put("/look", status_code=204)
async def choose_look(request: Look, caller: Caller) -> None:
    # Each change redraws everyone's table, so it is limited as messages are.
    await _count_message(caller)
    await caller.perform(commands.ChooseLook(request))


@router.delete("/seats/{seat}", status_code=204)
async def vacate_seat(seat: int, caller: Caller, browser: Browser) -> None:
    await caller.perform_as_host(commands.Vacate(seat), browser, or_seat=seat)


@router.put("/seats/{seat}/bot", status_code=204)
async def hand_to_bot(
    seat: int, request: StandIn, services: Service, caller: Caller, browser: Browser
) -> None:
    bot = services.settings.policy.check_bot(request.bot)
    table, _ = await caller.open()
    services.workers.check_room(services.bots.priority_of(table))
    await caller.perform_as_host(commands.HandToBot(seat, bot, request.only_if_free), browser)


@router.delete("/seats/{seat}/bot", status_code=204)
async def hand_back(seat: int, caller: Caller, browser: Browser) -> None:
    await caller.perform_as_host(commands.HandBack(seat), browser, or_seat=seat)


@router.post("/resign", status_code=204)
async def resign(caller: Caller) -> None:
    await caller.perform(commands.Resign())


@router.post("/chat", status_code=204)
async def say(request: ChatLine, services: Service, caller: Caller) -> None:
    text = services.settings.limits.check_chat(request.text)
    await _count_message(caller)
    await caller.perform(commands.Say(text, request.key))


async def _count_message(caller: TableCaller) -> None:
    _, role = await caller.open()
    caller.services.messages.count((caller.table_id, require_seat(role)))
