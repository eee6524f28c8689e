"""The pack editor, with no server."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor import Editor, open_file
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.slow


def test_a_face_is_entered_kept_exported_and_played(visit):
    phone = visit(PHONE)
    page, editor = phone.page, Editor(phone)
    said = "For each pip of an orange die: pay 1 debris for 9 VP."
    phone.home()
    page.get_by_role("link", name="Gallery").tap()

    editor.open("orange-1")
    editor.tap("Pay 1 debris", "9 VP")
    expect(editor.sentence).to_contain_text(said)
    editor.save()
    page.reload()
    expect(editor.entry("orange-1")).to_contain_text(said)

    open_file(page, editor.download().replace("My box", "Twin").encode("utf-16"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Twin")
    editor.expect_entered(1)
    page.get_by_test_id("play-with-this").tap()
    phone.click_one_of(phone.controls())
    (table,) = phone.ask("tables", 0, 10)
    assert phone.ask("packOf", table["id"])["name"]["args"] == {"text": "Twin"}

    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Twin")
