"""Every face of a pack, and the routes under /api/packs."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from black_angel.content.editing.preview import FacePreview
from black_angel.content.face_views import show_pack
from black_angel.content.loading import ShippedName, shipped_pack, shipped_text
from black_angel.server.routes.dependencies import Address, Service, Wording
from black_angel.server.wording import EitherGallery, EitherPackReport, json_answer
from black_angel.table import pack_editing, packs
from black_angel.table.pack_editing import FaceDraft, OpenedPack, PackCopy, PackEdit

router = APIRouter(prefix="/api/packs")


@router.get("/{name}.toml", response_class=PlainTextResponse)
def export_shipped_pack(name: ShippedName) -> str:
    return shipped_text(name)


@router.get("/{name}", response_model=EitherGallery)
def get_shipped_pack(name: ShippedName, form: Wording) -> Response:
    return json_answer(show_pack(shipped_pack(name), form.say))


@router.post("/check", response_model=EitherPackReport)
async def check_pack(
    request: Request, services: Service, address: Address, form: Wording
) -> Response:
    """Reports on a pack file, which is the body as it was saved. Nothing is stored."""
    services.pack_checks.count(address)
    content = await request.body()
    return await services.run_heavy(lambda: json_answer(packs.check_pack(content, form.say)))


@router.post("/copy", response_model=OpenedPack)
async def copy_pack(request: PackCopy, services: Service, address: Address) -> Response:
    services.pack_edits.count(address)
    return await services.run_heavy(lambda: json_answer(pack_editing.copied(request)))


@router.post("/edit", response_model=OpenedPack)
async def edit_pack(request: PackEdit, services: Service, address: Address) -> Response:
    services.pack_edits.count(address)
    return await services.run_heavy(lambda: json_answer(pack_editing.edited(request)))


@router.post("/face", response_model=FacePreview)
async def preview_face(request: FaceDraft, services: Service) -> Response:
    """Checks and shows one face. It comes with every tap, and is small, so it is not counted."""
    return await services.run_heavy(lambda: json_answer(pack_editing.previewed(request)))
