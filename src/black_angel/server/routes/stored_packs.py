"""The packs that the browser's player keeps, which nobody else can read."""

from functools import partial

from fastapi import APIRouter
from sqlalchemy import Connection

from black_angel.content.messages import msg
from black_angel.server.pack_schemas import AddPack, StoredPack, StoredPackFile, WritePack
from black_angel.server.routes.dependencies import Address, Browser, Registrar, Service
from black_angel.server.services import Services
from black_angel.server.storage import player_packs, players
from black_angel.server.storage.keys import player_of
from black_angel.table.errors import Refusal
from black_angel.table.packs import PackSummary, summary_of

router = APIRouter(prefix="/api/my-packs")


@router.get("")
async def list_stored_packs(services: Service, browser: Browser) -> list[StoredPack]:
    return await services.read(lambda c: player_packs.packs_of(c, player_of(c, browser)))


@router.get("/{pack_id}")
async def read_stored_pack(pack_id: str, services: Service, browser: Browser) -> StoredPackFile:
    return await services.read(lambda c: player_packs.read(c, player_of(c, browser), pack_id))


@router.post("")
async def add_stored_pack(
    request: AddPack, services: Service, register: Registrar, address: Address
) -> StoredPack:
    services.check_passphrase(request.passphrase, address, msg("refusal-pack-needs-passphrase"))
    summary = await _checked(request.file, services, address)
    limits = services.settings.limits
    return await services.write(
        lambda c: player_packs.add(c, register(c), request.file, summary, limits)
    )


@router.put("/{pack_id}")
async def write_stored_pack(
    pack_id: str, request: WritePack, services: Service, browser: Browser, address: Address
) -> StoredPack:
    """Replaces the pack's file. Whatever the version, a file that is stored already succeeds."""
    summary = await _checked(request.file, services, address)

    def write(connection: Connection) -> StoredPack:
        player = players.locked_or_own(connection, browser)
        return player_packs.write(
            connection, player, pack_id, request.version, request.file, summary
        )

    return await services.write(write)


@router.delete("/{pack_id}", status_code=204)
async def remove_stored_pack(pack_id: str, services: Service, browser: Browser) -> None:
    """Deletes the pack, if the player has it. Tables that are played with it keep their own."""
    await services.write(
        lambda c: player_packs.remove(c, players.locked_or_own(c, browser), pack_id)
    )


async def _checked(file: str, services: Services, address: str) -> PackSummary:
    most = services.settings.limits.pack_bytes
    if len(file.encode()) > most:
        raise Refusal(413, msg("refusal-large-pack", most=most))
    services.pack_writes.count(address)
    return await services.run_heavy(partial(summary_of, file))
