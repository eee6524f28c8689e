"""Every face of a pack, and the routes under /api/packs."""

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from black_angel.content.face_views import show_pack
from black_angel.content.loading import standard_pack, standard_text
from black_angel.content.shapes import Gallery
from black_angel.server.routes.dependencies import Address, Service
from black_angel.table import packs
from black_angel.table.packs import PackReport

router = APIRouter(prefix="/api/packs")


@router.get("/standard")
def get_standard_pack() -> Gallery:
    return show_pack(standard_pack())


@router.get("/standard.toml", response_class=PlainTextResponse)
def export_standard_pack() -> str:
    return standard_text()


@router.post("/check")
async def check_pack(request: Request, services: Service, address: Address) -> PackReport:
    """Reports on a pack file, which is the body as it was saved. Nothing is stored."""
    services.pack_checks.count(address)
    content = await request.body()
    return await services.run_heavy(lambda: packs.check_pack(content))
