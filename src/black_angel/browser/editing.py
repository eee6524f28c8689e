"""The pack editor's requests."""

from typing import Any

from black_angel.table import pack_editing


def copy(request: Any) -> object:
    return pack_editing.copied(pack_editing.PackCopy.model_validate(request))


def edit(request: Any) -> object:
    return pack_editing.edited(pack_editing.PackEdit.model_validate(request))


def preview(request: Any) -> object:
    return pack_editing.previewed(pack_editing.FaceDraft.model_validate(request))
