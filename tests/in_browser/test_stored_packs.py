"""What becomes of a backup's packs."""

import json
import re
from datetime import datetime

import pytest

from black_angel.browser.stored_packs import restored
from tests.support.fixtures import fixture_text

PACK = json.loads(fixture_text("site-backup-3.json"))["packs"][0]


def test_a_pack_of_format_3_is_restored_as_it_was():
    assert restored(PACK) == PACK


@pytest.mark.parametrize("pack", [None, [], {}, PACK | {"file": 7}, PACK | {"file": "[["}])
def test_a_pack_with_no_sound_file_is_left_out(pack):
    assert restored(pack) is None


@pytest.mark.parametrize("wrong", [None, True, -1, "../x", "0001-01-01T00:00:00+23:00"])
def test_a_sound_file_is_kept_whatever_else_is_damaged(wrong):
    mended = restored(dict.fromkeys(PACK, wrong) | {"file": PACK["file"]})
    assert re.fullmatch(r"[0-9a-f]{32}", mended["id"])
    assert datetime.fromisoformat(mended["changed"]).year > 2000
    assert mended | {"id": PACK["id"], "changed": PACK["changed"]} == PACK | {"version": 1}
