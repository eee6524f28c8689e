"""Every face of a pack, and the routes under /api/packs."""

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from black_angel.content import face_views
from black_angel.content.loading import parse_pack, standard_pack, standard_text
from black_angel.content.pack import PackError
from black_angel.content.shapes import Gallery
from black_angel.content.toml_reader import decode
from black_angel.content.translator import translator
from black_angel.content.validation import differences_from_the_box
from black_angel.server.bodies import PackReport
from black_angel.server.routes.given import Address, Service

router = APIRouter(prefix="/api/packs")


@router.get("/standard")
def get_standard_pack() -> Gallery:
    return face_views.show_pack(standard_pack())


@router.get("/standard.toml", response_class=PlainTextResponse)
def export_standard_pack() -> str:
    return standard_text()


@router.post("/check")
async def check_pack(request: Request, services: Service, address: Address) -> PackReport:
    """The body is the file as it was saved. Nothing is stored."""
    services.pack_checks.count(address)
    content = await request.body()
    return await services.run_heavy(lambda: _report(content))


def _report(content: bytes) -> PackReport:
    try:
        text = decode(content)
        pack = parse_pack(text)
    except PackError as error:
        return PackReport(mistakes=list(error.mistakes), warnings=[], text=None, gallery=None)
    warnings = [translator().text(warning) for warning in differences_from_the_box(pack)]
    return PackReport(mistakes=[], warnings=warnings, text=text, gallery=face_views.show_pack(pack))
