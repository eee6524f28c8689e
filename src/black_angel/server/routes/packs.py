"""Every face of a pack, and the routes under /api/packs."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from black_angel.content.face_views import show_pack
from black_angel.content.loading import standard_pack, standard_text
from black_angel.server.routes.dependencies import Address, Service, Wording
from black_angel.server.wording import EitherGallery, EitherPackReport, json_answer
from black_angel.table import packs

router = APIRouter(prefix="/api/packs")


@router.get("/standard", response_model=EitherGallery)
def get_standard_pack(form: Wording) -> Response:
    return json_answer(show_pack(standard_pack(), form.say))


@router.get("/standard.toml", response_class=PlainTextResponse)
def export_standard_pack() -> str:
    return standard_text()


@router.post("/check", response_model=EitherPackReport)
async def check_pack(
    request: Request, services: Service, address: Address, form: Wording
) -> Response:
    """Reports on a pack file, which is the body as it was saved. Nothing is stored."""
    services.pack_checks.count(address)
    content = await request.body()
    return await services.run_heavy(lambda: json_answer(packs.check_pack(content, form.say)))
